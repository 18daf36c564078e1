'use client';

import { useState } from 'react';
import type { Notices } from '../../../classroom/accounts/site-notices.ts';
import { ApiForm } from '../../kit/api-form.tsx';
import { TextArea } from '../../kit/field.tsx';
import { DoneLine } from '../../kit/status.tsx';

export function NoticesForm({ privacy, contact }: Notices) {
  const [done, setDone] = useState('');
  const onChange = () => setDone('');
  return (
    <ApiForm
      method="PUT"
      path="administration/notices"
      label="Save both"
      variant="secondary"
      onDone={() => setDone('Saved.')}
    >
      <TextArea
        label="Privacy notice"
        name="privacy"
        rows={4}
        defaultValue={privacy}
        onChange={onChange}
        hint="Your own words, or the address of your institution’s notice. Below it, the page always says what Warren stores."
      />
      <TextArea
        label="Contact"
        name="contact"
        rows={2}
        defaultValue={contact}
        onChange={onChange}
        hint="Whom to ask about accounts, data and accessibility. Anyone can read it."
      />
      <DoneLine text={done} />
    </ApiForm>
  );
}
