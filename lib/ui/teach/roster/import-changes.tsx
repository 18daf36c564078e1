'use client';

import type { Preview } from '../../../classroom/enrolment/import-roster.ts';
import { FIELD_LABELS } from '../../../classroom/rosters/describe.ts';
import type { LeftOut } from '../../../classroom/rosters/read-roster.ts';
import { counted } from '../../../words/counted.ts';
import { Checkbox } from '../../kit/field.tsx';
import { Section, Stack } from '../../kit/page.tsx';
import { PagedTable } from './paged.tsx';
import styles from './roster.module.css';

const FIRST = 8;
const FIELDS = ['name', 'externalId', 'login', 'email', 'section'] as const;

function LeftOutRows({ label, rows }: { label: string; rows: LeftOut[] }) {
  return (
    <PagedTable label={label} titles={['Row', 'Holds', 'Why']} items={rows} first={FIRST}>
      {({ row, text, reason }) => (
        <tr key={row}>
          <th scope="row">{row}</th>
          <td>{text}</td>
          <td>{reason}</td>
        </tr>
      )}
    </PagedTable>
  );
}

interface ImportChangesProps {
  preview: Preview;
  removing: string[];
  onRemoving(ids: string[]): void;
}

export function ImportChanges({
  preview: { added, changed, missing, bad, skipped },
  removing,
  onRemoving,
}: ImportChangesProps) {
  const fields = FIELDS.filter((field) => added.some((student) => student[field]));
  return (
    <>
      {bad.length > 0 && (
        <Section
          title={counted(bad.length, 'bad row')}
          lead="These are left out. Mend the file or the columns above, or save the rest and import again later."
        >
          <LeftOutRows label="Bad rows" rows={bad} />
        </Section>
      )}
      {added.length > 0 && (
        <Section title={counted(added.length, 'new student')}>
          <PagedTable
            label="New students"
            titles={fields.map((field) => FIELD_LABELS[field])}
            items={added}
            first={FIRST}
            className={styles.oneLine}
          >
            {(student) => (
              <tr key={JSON.stringify(student)}>
                {fields.map((field) => (
                  <td key={field}>{student[field]}</td>
                ))}
              </tr>
            )}
          </PagedTable>
        </Section>
      )}
      {changed.length > 0 && (
        <Section title={`${changed.length} changed`}>
          <PagedTable label="Changed students" titles={['Name', 'Change']} items={changed} first={FIRST}>
            {({ id, name, comesBack, changes }) => (
              <tr key={id}>
                <th scope="row">{name}</th>
                <td>
                  {comesBack && 'Comes back, with their work. '}
                  {changes && `Changes ${changes}.`}
                </td>
              </tr>
            )}
          </PagedTable>
        </Section>
      )}
      {missing.length > 0 && (
        <Section
          title={`${missing.length} not in this file`}
          lead="They stay unless you tick them. A removed student's work is kept."
        >
          <Checkbox
            label="Remove all of these"
            checked={removing.length === missing.length}
            onChange={({ target }) => onRemoving(target.checked ? missing.map(({ id }) => id) : [])}
          />
          <PagedTable label="Students not in this file" titles={['Remove', 'Section']} items={missing} first={FIRST}>
            {({ id, name, section }) => (
              <tr key={id}>
                <td>
                  <Checkbox
                    label={name}
                    checked={removing.includes(id)}
                    onChange={({ target }) =>
                      onRemoving(target.checked ? [...removing, id] : removing.filter((each) => each !== id))
                    }
                  />
                </td>
                <td>{section}</td>
              </tr>
            )}
          </PagedTable>
        </Section>
      )}
      {skipped.length > 0 && (
        <details className={styles.fold}>
          <summary>{counted(skipped.length, 'other row')} passed over</summary>
          <Stack>
            <LeftOutRows label="Rows passed over" rows={skipped} />
          </Stack>
        </details>
      )}
    </>
  );
}
