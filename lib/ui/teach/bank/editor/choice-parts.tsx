// The parts of the form for types whose answer is picked.
import { useId } from 'react';
import { Checkbox, Field, Select } from '../../../kit/field.tsx';
import { Columns } from '../../../kit/page.tsx';
import type { PartProps, Row } from './draft.ts';
import styles from './editor.module.css';
import { Line, Rows, typing } from './rows.tsx';

interface CellProps {
  row: Row;
  edit(fields: Partial<Row>): void;
  name: string;
}

export function TextCell({ row, edit, name, isLocked }: CellProps & { isLocked?: boolean }) {
  const field = { label: name, placeholder: name, value: row.text, onChange: typing((text) => edit({ text })) };
  return <Line hideLabel readOnly={isLocked} className={styles.main} {...field} />;
}

export function FeedbackCell({ row, edit, name, when }: CellProps & { when: string }) {
  const field = { value: row.feedback, onChange: typing((feedback) => edit({ feedback })) };
  return (
    <Line hideLabel label={`${name}: feedback`} placeholder={`Feedback ${when}`} className={styles.aside} {...field} />
  );
}

export function CreditCell({ row, edit, name }: CellProps) {
  const field = { value: row.credit, onChange: typing((credit) => edit({ credit })) };
  const label = `${name}: credit in per cent`;
  return (
    <Field hideLabel label={label} placeholder="Credit %" inputMode="decimal" className={styles.small} {...field} />
  );
}

const HINTS = {
  one: 'Mark the right one. Another can earn part of the points, or with 100% all of them.',
  many: 'Tick each right one. Wrong choices count against right ones, down to zero.',
  printed: 'Exactly one must be what the program prints, for every set of values.',
};

export function Options({ draft, change, keysOnly, right }: PartProps & { right: keyof typeof HINTS }) {
  const { options } = draft;
  const group = useId();
  const only = (id: string) => change({ options: options.map((row) => ({ ...row, correct: row.id === id })) });
  return (
    <>
      <Rows
        {...{
          legend: 'Options',
          hint: HINTS[right],
          noun: 'option',
          atLeast: 2,
          canMove: !keysOnly,
          isFixed: keysOnly,
        }}
        rows={options}
        onChange={(rows) => change({ options: rows })}
      >
        {(row, edit, name) => (
          <>
            {right !== 'printed' && (
              <Checkbox
                hideLabel
                className={styles.key}
                label={`${name} is right`}
                type={right === 'one' ? 'radio' : 'checkbox'}
                name={group}
                checked={row.correct}
                onChange={({ target }) => (right === 'one' ? only(row.id) : edit({ correct: target.checked }))}
              />
            )}
            <TextCell {...{ row, edit, name }} isLocked={keysOnly} />
            <FeedbackCell {...{ row, edit, name }} when="if chosen" />
            {(right === 'printed' || (right === 'one' && !row.correct)) && <CreditCell {...{ row, edit, name }} />}
          </>
        )}
      </Rows>
      {!keysOnly && (
        <Checkbox
          label="Never shuffle these options"
          checked={draft.shuffle === false}
          onChange={({ target }) => change({ shuffle: target.checked ? false : undefined })}
        />
      )}
    </>
  );
}

export function TrueOrFalse({ draft, change }: PartProps) {
  return (
    <Columns>
      <Select
        label="Right answer"
        value={String(draft.truth)}
        onChange={typing((is) => change({ truth: is === 'true' }))}
      >
        <option value="true">True</option>
        <option value="false">False</option>
      </Select>
      <Line label="Feedback for “true”" value={draft.ifTrue} onChange={typing((ifTrue) => change({ ifTrue }))} />
      <Line label="Feedback for “false”" value={draft.ifFalse} onChange={typing((ifFalse) => change({ ifFalse }))} />
    </Columns>
  );
}

export function Items({ draft, change, keysOnly, areMatched: isMatching }: PartProps & { areMatched?: boolean }) {
  const list = { atLeast: 2, isFixed: keysOnly };
  return (
    <>
      {isMatching && (
        <Rows
          {...{ ...list, legend: 'Options', noun: 'option', rows: draft.options }}
          hint="What students choose from. One may match several items, or none."
          onChange={(options) => change({ options })}
        >
          {(row, edit, name) => <TextCell {...{ row, edit, name }} isLocked={keysOnly} />}
        </Rows>
      )}
      <Rows
        {...{ ...list, noun: 'item', rows: draft.items, canMove: !(isMatching && keysOnly) }}
        legend={isMatching ? 'Items to match' : 'Items, in the right order'}
        onChange={(items) => change({ items })}
      >
        {(row, edit, name) => (
          <>
            <TextCell {...{ row, edit, name }} isLocked={keysOnly} />
            {isMatching && (
              <Select
                hideLabel
                label={`${name} matches`}
                className={styles.aside}
                value={row.value}
                onChange={typing((value) => edit({ value }))}
              >
                <option value="">Matches…</option>
                {draft.options.map(({ id, text }, index) => (
                  <option key={id} value={id}>
                    {text || `Option ${index + 1}`}
                  </option>
                ))}
              </Select>
            )}
            <FeedbackCell {...{ row, edit, name }} when="if misplaced" />
          </>
        )}
      </Rows>
    </>
  );
}
