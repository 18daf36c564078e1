'use client';

import { ApiButton, ApiForm } from '../../kit/api-form.tsx';
import { Field } from '../../kit/field.tsx';
import { Card, Row, Section } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import styles from './classes.module.css';

interface Subject {
  thing: 'class' | 'assignment';
  /** Its own, under /api. */
  path: string;
}

/** The students' work and scores that it holds, in words. Empty if it holds none. */
type WithWork = Subject & { work: string };

const WHILE_ARCHIVED = {
  class: 'Students cannot open it or join it. Staff can read it, export its grades and copy it.',
  assignment: 'Students cannot open it, and it is in no total or export. Staff can still read its results.',
};

export function ArchivedNote({ thing, path, canRestore }: Subject & { canRestore: boolean }) {
  return (
    <Note tone="warn">
      <Row className={styles.archived}>
        <p>
          <strong>This {thing} is archived.</strong> {WHILE_ARCHIVED[thing]}
        </p>
        {canRestore && (
          <ApiButton method="PUT" path={`${path}/archive`} body={{ isArchived: false }} size="small">
            Restore this {thing}
          </ApiButton>
        )}
      </Row>
    </Note>
  );
}

/** `afterwards` is the page to open, where this one is not shown for what is archived. */
export function ArchiveSection({ thing, path, work, afterwards }: WithWork & { afterwards?: string }) {
  const confirm = {
    title: `Archive this ${thing}?`,
    text: `${WHILE_ARCHIVED[thing]} Anyone who is working on it is stopped, and what they have saved is kept. It stops hiding the solutions of practice labs.`,
    action: 'Archive it',
    isDangerous: false,
  };
  const kept = work ? `It has ${work}, so it can be deleted only after it is archived. ` : '';
  return (
    <Card>
      <Section title="Archive" lead={`${kept}Archiving loses nothing, and you can restore the ${thing} at any time.`}>
        <Row>
          <ApiButton
            method="PUT"
            path={`${path}/archive`}
            body={{ isArchived: true }}
            confirm={confirm}
            goTo={afterwards ? () => afterwards : undefined}
          >
            Archive this {thing}…
          </ApiButton>
        </Row>
      </Section>
    </Card>
  );
}

export function DeleteSection({
  thing,
  path,
  work,
  title,
  afterwards,
}: WithWork & { title: string; afterwards: string }) {
  const request = { method: 'DELETE', path, goTo: () => afterwards } as const;
  const lead = [
    work ? `This destroys its ${work}.` : 'It has no attempts and no scores.',
    thing === 'class' && 'Its roster, assignments and audit trail go with it.',
    'Deleting cannot be undone.',
  ];
  const confirm = { title: 'Delete this assignment?', text: 'Its link will stop working.', action: 'Delete it' };
  return (
    <Card>
      <Section title={`Delete this ${thing}`} lead={lead.filter(Boolean).join(' ')}>
        {work || thing === 'class' ? (
          <ApiForm {...request} label="Delete for good" variant="danger" inline>
            <Field label={`Type “${title}” to confirm`} name="title" autoComplete="off" required />
          </ApiForm>
        ) : (
          <Row>
            <ApiButton {...request} body={{}} confirm={confirm}>
              Delete this assignment…
            </ApiButton>
          </Row>
        )}
      </Section>
    </Card>
  );
}
