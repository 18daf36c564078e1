'use client';

import { useState } from 'react';
import type { PlatformView } from '../../../classroom/lti/platforms/platforms.ts';
import { counted } from '../../../words/counted.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { EditForm } from '../../kit/edit-form.tsx';
import { Card, Section } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import styles from './lms.module.css';
import { LABELS, StoredFields } from './platform-fields.tsx';

const WORDING = { name: (field: string) => LABELS[field] ?? field };

export function PlatformCard({ platform }: { platform: PlatformView }) {
  const { id, name, issuer, courses, refusal, refusedAt, untracedRefusal, untracedAt, values } = platform;
  const [isEditing, setEditing] = useState(false);
  const [path, close] = [`administration/lms/platforms/${id}`, () => setEditing(false)];
  const actions = (
    <>
      <Button
        size="small"
        aria-label={`Settings of ${name}`}
        disabled={!useHydrated()}
        onClick={() => setEditing(true)}
      >
        Settings
      </Button>
      <ApiButton
        method="DELETE"
        path={path}
        size="small"
        variant="ghost"
        aria-label={`Remove ${name}`}
        confirm={{
          title: `Remove ${name}?`,
          text: `This unlinks ${counted(courses, 'course')}. Accounts, classes and work stay, but its teachers cannot teach, and those who have no password cannot sign in, until you register this LMS again.`,
          action: 'Remove',
        }}
      >
        Remove
      </ApiButton>
    </>
  );
  return (
    <Card className={styles.wrapping}>
      <Section
        title={name}
        lead={`${counted(courses, 'linked course')}. Issuer ${issuer}, client id ${values.clientId}.`}
        actions={actions}
      >
        {refusedAt && (
          <Note tone="warn">
            A launch was refused on <Time at={refusedAt} zone="UTC" />. {refusal}
          </Note>
        )}
        {untracedAt && (
          <Note>
            On <Time at={untracedAt} zone="UTC" />, Warren refused a launch that this LMS had not signed for it. Anyone
            can send one, so act only if people cannot get in. {untracedRefusal}
          </Note>
        )}
      </Section>
      <Dialog open={isEditing} onClose={close} title={name} shape="wide">
        <EditForm path={path} stored={values} wording={WORDING} label="Save" onDone={close} onCancel={close}>
          {(shown) => <StoredFields values={shown} />}
        </EditForm>
      </Dialog>
    </Card>
  );
}
