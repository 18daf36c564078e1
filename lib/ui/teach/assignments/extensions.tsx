'use client';

import { useState } from 'react';
import { extensionValues, fieldWording } from '../../../classroom/assignments/fields.ts';
import type { Extension, Terms } from '../../../classroom/assignments/terms.ts';
import { spanText } from '../../../classroom/assignments/wording.ts';
import { searchFor } from '../../../classroom/classes/search.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { EditForm } from '../../kit/edit-form.tsx';
import { Checkbox, Field } from '../../kit/field.tsx';
import { InstantField } from '../../kit/instant-field.tsx';
import { Columns, Muted, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, EmptyState } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { Time } from '../../kit/time.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import styles from '../../learn/assignments/assignments.module.css';
import { ExtraTimeBadge } from '../roster/extra-time-badge.tsx';
import { newDatesPath } from './late-joiners-note.tsx';

interface StudentTerms {
  seat: { id: string; name: string; section: string | null; extraTime: number };
  extension: Extension | null;
  terms: Terms;
}

interface Setting {
  classId: string;
  /** The assignment's, under /api. */
  path: string;
  zone: string;
}

const SHOWN = 100;

function ExtensionForm({
  student: { seat, extension },
  classId,
  path,
  zone,
  onDone,
}: Setting & { student: StudentTerms; onDone(): void }) {
  return (
    <EditForm
      path={`${path}/extensions/${seat.id}`}
      stored={extensionValues(extension)}
      wording={fieldWording(zone)}
      label="Save extension"
      reset={extension ? { label: 'Remove it', values: extensionValues(null) } : undefined}
      onDone={onDone}
      onCancel={onDone}
    >
      {({ dueAt, closesAt, extraMinutes, extraAttempts }) => (
        <>
          <Columns>
            <InstantField
              label="Due"
              hint="It stays open at least until then."
              name="dueAt"
              zone={zone}
              defaultValue={dueAt}
            />
            <InstantField label="Closes" name="closesAt" zone={zone} defaultValue={closesAt} />
          </Columns>
          <Columns className={styles.pair}>
            <Field
              label="Extra minutes"
              hint="On the timer, and the due and closing times."
              name="extraMinutes"
              type="number"
              min={0}
              required
              defaultValue={extraMinutes ?? 0}
            />
            <Field
              label="Extra attempts"
              name="extraAttempts"
              type="number"
              min={0}
              max={100}
              required
              defaultValue={extraAttempts ?? 0}
            />
          </Columns>
          <Muted>
            A date left empty stays as it is for their section. An attempt that has ended is not reopened by this: give
            an extra attempt, or reopen it from the Live tab. For a late joiner,{' '}
            <PageLink href={newDatesPath(classId, seat.id)}>give new dates for all their work</PageLink>.
          </Muted>
        </>
      )}
    </EditForm>
  );
}

export function Extensions({ students, ...setting }: Setting & { students: StudentTerms[] }) {
  const hydrated = useHydrated();
  const [search, setSearch] = useState('');
  const [onlyExtended, setOnlyExtended] = useState(false);
  const [editing, setEditing] = useState<StudentTerms>();
  const isFound = searchFor(search);
  const matches = students.filter(
    ({ seat, extension }) => isFound([seat.name, seat.section]) && (!onlyExtended || extension || seat.extraTime !== 1),
  );
  const time = (at: Date | null) => (at ? <Time at={at} zone={setting.zone} /> : <Muted>None</Muted>);
  if (students.length === 0)
    return <EmptyState title="The roster is empty">Add students under Roster first.</EmptyState>;
  return (
    <>
      <Row className={styles.filters}>
        <Field
          hideLabel
          label="Find a student"
          placeholder="Find a student or section"
          type="search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Checkbox
          label="Only those with an extension or extra time"
          checked={onlyExtended}
          onChange={({ target }) => setOnlyExtended(target.checked)}
        />
      </Row>
      <Table label="Each student’s terms" className={styles.table}>
        <thead>
          <tr>
            {['Student', 'Due', 'Closes', 'Time limit', 'Attempts'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <th scope="col">
              <span className="visually-hidden">Change</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {matches.slice(0, SHOWN).map((student) => {
            const { seat, extension, terms } = student;
            return (
              <tr key={seat.id}>
                <th scope="row">
                  {seat.name} <Muted>{seat.section}</Muted> <ExtraTimeBadge factor={seat.extraTime} />{' '}
                  {extension && <Badge tone="accent">Extension</Badge>}
                </th>
                <td>{time(terms.dueAt)}</td>
                <td>{time(terms.closesAt)}</td>
                <td>{terms.timeLimitMs ? spanText(terms.timeLimitMs) : <Muted>None</Muted>}</td>
                <td>{terms.attempts ?? 'Any number'}</td>
                <td data-actions>
                  <Button
                    size="small"
                    disabled={!hydrated}
                    aria-label={`${extension ? 'Change' : 'Extend'} for ${seat.name}`}
                    onClick={() => setEditing(student)}
                  >
                    {extension ? 'Change' : 'Extend'}
                  </Button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      <Muted role="status">
        {matches.length === 0 && 'No student matches.'}
        {matches.length > SHOWN && `These are the first ${SHOWN} of ${matches.length}. Search to find the others.`}
      </Muted>
      <Dialog
        open={editing !== undefined}
        onClose={() => setEditing(undefined)}
        title={`Extension for ${editing?.seat.name}`}
      >
        {editing && <ExtensionForm {...setting} student={editing} onDone={() => setEditing(undefined)} />}
      </Dialog>
    </>
  );
}
