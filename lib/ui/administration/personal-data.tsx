'use client';

import { useState } from 'react';
import { Button } from '../primitives/button.tsx';
import { Field } from '../primitives/field.tsx';
import { Muted, Row, Stack } from '../primitives/page.tsx';
import { saveFile } from '../primitives/save-file.ts';
import { ErrorLine } from '../primitives/status.tsx';
import { useApi, withFields } from '../primitives/use-api.ts';

const PATH = 'administration/people';

export function PersonalData() {
  const api = useApi();
  const [done, setDone] = useState('');

  const download = withFields(async ({ who }) => {
    setDone('');
    const data = await api.send<{ person: string }>('POST', `${PATH}/export`, { who });
    if (!data) return;
    saveFile(`warren-${who}.json`, new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
    setDone(`Exported the data of ${data.person}.`);
  });

  async function erase(form: HTMLFormElement | null) {
    if (!form?.reportValidity()) return;
    const who = new FormData(form).get('who');
    if (!window.confirm(`Erase “${who}”, with their seats, work and scores in every class? This cannot be undone.`))
      return;
    setDone('');
    const reply = await api.send<{ summary: string }>('POST', `${PATH}/erase`, { who });
    if (!reply) return;
    form.reset();
    setDone(reply.summary);
  }

  return (
    <form method="post" onSubmit={download}>
      <Stack>
        <Field
          label="Whose data"
          hint="Their login name or, if they have no account, their email address on a roster."
          name="who"
          autoCapitalize="none"
          autoComplete="off"
          required
        />
        <ErrorLine error={api.error} />
        <Row>
          <Button type="submit" {...api.button}>
            Export
          </Button>
          <Button type="button" {...api.button} onClick={({ currentTarget }) => erase(currentTarget.form)}>
            Erase…
          </Button>
          <Muted role="status">{done}</Muted>
        </Row>
      </Stack>
    </form>
  );
}
