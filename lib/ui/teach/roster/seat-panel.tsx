'use client';

import { useState } from 'react';
import type { SeatView } from '../../../classroom/enrolment/seats.ts';
import { ApiButton, ApiForm } from '../../kit/api-form.tsx';
import { buttonClass } from '../../kit/button.tsx';
import { Field } from '../../kit/field.tsx';
import { LinkBox } from '../../kit/link-box.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Note } from '../../kit/status.tsx';
import { newDatesPath } from '../assignments/late-joiners-note.tsx';
import styles from './roster.module.css';
import { SeatForm } from './seat-form.tsx';

interface SeatPanelProps {
  classId: string;
  seat: SeatView;
  isInstructor: boolean;
  onClose(): void;
}

const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

function SeatAccount({
  path,
  seat: { account, name, isRemoved },
  isInstructor,
}: Pick<SeatPanelProps, 'seat' | 'isInstructor'> & { path: string }) {
  const [link, setLink] = useState<string>();
  const [code, setCode] = useState<string | null>();
  const show = (reply: { link: string }) => setLink(reply.link);
  if (account) {
    return (
      <>
        <p>
          Held by {account.name} (<code>{account.login}</code>).
        </p>
        <Row>
          <ApiButton
            method="DELETE"
            path={`${path}/account`}
            body={{ holder: account.login }}
            confirm={{
              title: `Unlink ${account.login}?`,
              text: `The work stays with the seat “${name}”, which gets a new personal link.`,
              action: 'Unlink',
            }}
          >
            Unlink
          </ApiButton>
          {!isRemoved && (
            <ApiButton
              method="POST"
              path={`${path}/unlock`}
              onDone={(reply: { code: string | null }) => setCode(reply.code)}
            >
              Unlock signing in
            </ApiButton>
          )}
          {isInstructor && account.canReset && (
            <ApiButton method="POST" path={`${path}/reset-link`} onDone={show}>
              Make a password reset link
            </ApiButton>
          )}
        </Row>
        {code && (
          <div ref={bringIntoView}>
            <Note tone="good" role="status">
              Unlocked. If they are refused again, someone is still trying wrong passwords. Then they sign in with their
              password and the unlock code <code>{code}</code>, which works for 15 minutes.
            </Note>
          </div>
        )}
        {code === null && (
          <Note tone="good" role="status">
            Their wrong start codes are forgotten. They have no password, and sign in from the LMS or by single sign-on.
          </Note>
        )}
        {link && <LinkBox label="Reset link, good once and for two days" link={link} />}
        {isInstructor && !account.canReset && (
          <Muted>You cannot reset its password: that is only for student accounts created through this class.</Muted>
        )}
      </>
    );
  }
  if (isRemoved) return <Muted>Nobody holds this seat.</Muted>;
  return (
    <>
      {link && <LinkBox label="Personal link" link={link} />}
      {isInstructor && (
        <Row>
          {link ? (
            <ApiButton
              method="DELETE"
              path={`${path}/account`}
              body={{ holder: null }}
              confirm={{ title: 'Replace the link?', text: 'The old one stops working.', action: 'Replace it' }}
              onDone={() => setLink(undefined)}
            >
              Replace this link
            </ApiButton>
          ) : (
            <ApiButton method="GET" path={`${path}/link`} onDone={show}>
              Show the personal link
            </ApiButton>
          )}
        </Row>
      )}
      <ApiForm method="PUT" path={`${path}/account`} label="Link" inline>
        <Field label="Link an account" name="login" placeholder="Its login name" autoCapitalize="none" required />
      </ApiForm>
    </>
  );
}

export function SeatPanel({ classId, seat, isInstructor, onClose }: SeatPanelProps) {
  const path = `classes/${classId}/seats/${seat.id}`;
  return (
    <Stack>
      {seat.isRemoved && <Note>This student was removed from the roster. Their work is kept.</Note>}
      <SeatForm classId={classId} seat={seat} canEdit={isInstructor} onDone={onClose} />
      <Stack className={styles.part}>
        <h3>Account</h3>
        <SeatAccount key={seat.account?.login} path={path} seat={seat} isInstructor={isInstructor} />
      </Stack>
      <Row className={styles.part}>
        <PageLink href={`/teach/${classId}/gradebook/${seat.id}`} className={buttonClass()}>
          See their work
        </PageLink>
        {!seat.isRemoved && (
          <PageLink href={newDatesPath(classId, seat.id)} className={buttonClass()}>
            Give new dates
          </PageLink>
        )}
        {isInstructor && (
          <ApiButton
            method={seat.isRemoved ? 'POST' : 'DELETE'}
            path={seat.isRemoved ? `${path}/restore` : path}
            variant="ghost"
          >
            {seat.isRemoved ? 'Put back on the roster' : 'Remove from the roster'}
          </ApiButton>
        )}
      </Row>
    </Stack>
  );
}
