'use client';

import type { Preview } from '../../../classroom/enrolment/import-roster.ts';
import { describeFormat, FIELD_LABELS } from '../../../classroom/rosters/describe.ts';
import type { RosterField } from '../../../classroom/rosters/headers.ts';
import type { Reading } from '../../../classroom/rosters/read-roster.ts';
import { Field, Select } from '../../kit/field.tsx';
import { Card, Section } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import styles from './roster.module.css';

interface ImportMappingProps {
  preview: Preview;
  reading: Reading;
  onChange(reading: Reading): void;
}

export function ImportMapping({ preview, reading, onChange }: ImportMappingProps) {
  const { columns, sheets = [] } = preview;
  const mapping = reading.mapping ?? preview.mapping;

  function map(field: RosterField, column: string) {
    const { [field]: _before, ...rest } = mapping;
    // A whole name would otherwise win over the part that was just chosen.
    if (column && (field === 'firstName' || field === 'lastName')) delete (rest as typeof mapping).name;
    onChange({ ...reading, mapping: column ? { ...rest, [field]: Number(column) } : rest });
  }

  const options = columns.map(({ title }, column) => ({ column, title: title || `Column ${column + 1}` }));
  return (
    <Card>
      <Section title="Columns" lead={describeFormat(preview)}>
        {preview.guessed && <Note tone="warn">The columns were told apart by their content. Check each one.</Note>}
        <div className={styles.mapping}>
          {(Object.entries(FIELD_LABELS) as [RosterField, string][]).map(([field, label]) => (
            <Select
              key={field}
              label={label}
              value={mapping[field] ?? ''}
              hint={columns[mapping[field] ?? -1]?.example}
              onChange={({ target }) => map(field, target.value)}
            >
              <option value="">Not used</option>
              {options.map(({ column, title }) => (
                <option key={column} value={column}>
                  {title}
                </option>
              ))}
            </Select>
          ))}
          <Field
            key={preview.sheet}
            label="Row of column titles"
            type="number"
            min={0}
            defaultValue={preview.headerRow}
            hint="0 if there is none."
            onChange={({ target }) =>
              target.value && onChange({ sheet: reading.sheet, headerRow: Number(target.value) })
            }
          />
          {sheets.length > 1 && (
            <Select
              label="Sheet"
              value={reading.sheet ?? preview.sheet}
              onChange={({ target }) => onChange({ sheet: target.value })}
            >
              {sheets.map((sheet) => (
                <option key={sheet} value={sheet}>
                  {sheet}
                </option>
              ))}
            </Select>
          )}
        </div>
      </Section>
    </Card>
  );
}
