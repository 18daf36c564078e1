import type { CohortPreview } from '../../../classroom/personal-data/cohort.ts';
import { counted } from '../../../words/counted.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Card, Muted, Page, PageHeading, Row, Section } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import styles from './administration.module.css';
import { EraseCohortForm } from './erase-cohort-form.tsx';

function WhatGoes(cohort: CohortPreview) {
  const { accounts } = cohort;
  return (
    <Section title="What goes">
      <ul className={styles.list}>
        <li>
          The class, with {counted(cohort.assignments, 'assignment')} and {counted(cohort.seats, 'seat')} on its roster.
        </li>
        <li>
          {counted(cohort.attempts, 'attempt')}, with all answers and marks, and {counted(cohort.overrides, 'score')}{' '}
          set by hand.
        </li>
        <li>
          Its students’ runs of labs, {counted(cohort.comments, 'comment')} on them, and{' '}
          {counted(cohort.auditEntries, 'entry', 'entries')} of its audit trail.
        </li>
        <li>
          The account of each student who is in no other class, with its progress and code:{' '}
          {accounts.length.toLocaleString('en')} in all.
        </li>
      </ul>
      {accounts.length > 0 && (
        <details>
          <summary>Show whose accounts go</summary>
          <ul className={styles.people}>
            {accounts.map(({ id, name, login }) => (
              <li key={id}>
                {name} <Muted>{login}</Muted>
              </li>
            ))}
          </ul>
        </details>
      )}
    </Section>
  );
}

export function CohortPage({ cohort }: { cohort: CohortPreview }) {
  const { id, title, archivedAt, erasingSince, lastWorkAt, accounts, accountsKept, hasLms } = cohort;
  const path = `administration/classes/${id}`;
  const lead = lastWorkAt ? (
    <>
      A student last saved work in it on <Time at={lastWorkAt} zone="UTC" />.
    </>
  ) : (
    'It holds no saved work.'
  );
  return (
    <Page narrow>
      <PageHeading
        title={`Erase “${title}”`}
        lead={lead}
        back={{ href: '/administration/classes', label: 'All classes' }}
      />
      {erasingSince && (
        <Note tone="warn">
          Erasing began on <Time at={erasingSince} zone="UTC" />, and has not finished. This is what is left. It is safe
          to erase it again.
        </Note>
      )}
      <Card>
        <WhatGoes {...cohort} />
      </Card>
      <Card>
        <Section title="What stays">
          <ul className={styles.list}>
            {accountsKept > 0 && (
              <li>
                The account of each student who is in another class, or is staff or an author:{' '}
                {accountsKept.toLocaleString('en')} in all.
              </li>
            )}
            <li>The accounts of its staff, their question banks, and the course.</li>
            {hasLms && <li>Every grade in its LMS. The class is unlinked first, and nothing is sent.</li>}
            <li>Backups, and files that were exported.</li>
          </ul>
        </Section>
      </Card>
      <Card>
        {archivedAt ? (
          <Section
            title="Erase it"
            lead="This cannot be undone. If its grades must be kept, have an instructor export them first."
          >
            <EraseCohortForm path={path} accounts={accounts.length} />
          </Section>
        ) : (
          <Section
            title="Archive it first"
            lead="Its students can still use this class. Archiving takes it from them and loses nothing, and an instructor can restore it."
          >
            <Row>
              <ApiButton method="PATCH" path={path} body={{ isArchived: true }}>
                Archive the class
              </ApiButton>
            </Row>
          </Section>
        )}
      </Card>
    </Page>
  );
}
