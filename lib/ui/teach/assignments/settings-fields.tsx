// The settings of an assignment as a form's fields.

import { useState } from 'react';
import { dateField, dateIn, type NamedCategory } from '../../../classroom/assignments/fields.ts';
import type { Part } from '../../../classroom/assignments/rules.ts';
import { COUNTS, PART_NAMES, PARTS, PENALTY_PERIODS, RELEASES } from '../../../classroom/assignments/wording.ts';
import type { Values } from '../../../sync/edit.ts';
import { Field, Select, SelectOptions } from '../../kit/field.tsx';
import { InstantField } from '../../kit/instant-field.tsx';
import { Card, Columns, Muted, Section, Stack } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import styles from '../../learn/assignments/assignments.module.css';
import { CategoryOptions } from './category-options.tsx';

const PART_HINTS = {
  scores: 'The total, and your comments.',
  answers: 'Keys, feedback and server-only goals.',
  solutions: 'Lab solutions and worked answers.',
};

export interface SettingsProps {
  values: Values;
  zone: string;
  /** On the roster. */
  sections: string[];
  categories: NamedCategory[];
}

const DATES = { opensAt: 'Opens', dueAt: 'Due', closesAt: 'Closes' };

export function DateFields({
  values,
  zone,
  section,
  onCloses,
}: Pick<SettingsProps, 'values' | 'zone'> & { section?: string; onCloses?(at: string | null): void }) {
  return (
    <Columns>
      {Object.entries(DATES).map(([date, label]) => (
        <InstantField
          key={date}
          label={label}
          zone={zone}
          name={dateField(date, section)}
          defaultValue={values[dateField(date, section)]}
          onChange={date === 'closesAt' ? onCloses : undefined}
        />
      ))}
    </Columns>
  );
}

function SectionDates({ values, zone, sections }: SettingsProps) {
  const dated = Object.entries(values).flatMap(([field, at]) => (at && dateIn(field)?.section) || []);
  const all = [...new Set([...sections, ...dated])];
  if (all.length === 0) return null;
  return (
    <details className={styles.sections} open={dated.length > 0}>
      <summary>Other dates for a section</summary>
      <Muted>Where one is left empty, the date above stands.</Muted>
      {all.map((section) => (
        <fieldset key={section}>
          <legend>{section}</legend>
          <DateFields {...{ values, zone, section }} />
        </fieldset>
      ))}
    </details>
  );
}

type WithValues = Pick<SettingsProps, 'values'>;

/** It follows `suggested` until it is typed in. */
export function TimeLimitField({ values, suggested }: WithValues & { suggested?: number }) {
  const [own, setOwn] = useState<string>();
  return (
    <Field
      label="Time limit in minutes"
      hint={`Empty for none.${suggested ? ` Its author suggests ${suggested}.` : ''}`}
      name="timeLimitMinutes"
      type="number"
      min={1}
      value={own ?? suggested ?? values.timeLimitMinutes ?? ''}
      onChange={({ target }) => setOwn(target.value)}
    />
  );
}

export function AttemptFields({ values, onAttempts }: WithValues & { onAttempts?(text: string): void }) {
  return (
    <>
      <Field
        label="Attempts"
        hint="Empty for any number."
        name="attempts"
        type="number"
        min={1}
        max={100}
        defaultValue={values.attempts ?? ''}
        onChange={({ target }) => onAttempts?.(target.value)}
      />
      <Select label="What counts" name="counts" defaultValue={values.counts ?? ''}>
        <SelectOptions texts={COUNTS} />
      </Select>
    </>
  );
}

export function PenaltyFields({ values }: WithValues) {
  return (
    <>
      <Field
        label="Late penalty in percent"
        hint="Of the points earned."
        name="percent"
        type="number"
        min={0}
        max={100}
        step="any"
        required
        defaultValue={values.percent ?? 0}
      />
      <Select label="Taken off" name="per" defaultValue={values.per ?? ''}>
        <SelectOptions texts={PENALTY_PERIODS} />
      </Select>
    </>
  );
}

export function StartCodeField({ values }: WithValues) {
  return (
    <Field
      label="Start code"
      hint="To give out in the room. A second browser needs it again. Empty for none."
      name="startCode"
      maxLength={40}
      autoComplete="off"
      defaultValue={values.startCode ?? ''}
    />
  );
}

const isEarly = (when: string) => ['submitted', 'finished', 'released'].includes(when);

type ReleaseProps = Pick<SettingsProps, 'values' | 'zone'> & { closes: boolean; hasRetries: boolean };

export function ReleaseFields({ parts = PART_NAMES, ...props }: ReleaseProps & { parts?: readonly Part[] }) {
  const { values, zone, closes, hasRetries } = props;
  const [release, setRelease] = useState(Object.fromEntries(parts.map((part) => [part, `${values[part]}`])));
  const keys = parts.flatMap((part) => (part === 'scores' ? [] : (release[part] ?? [])));
  const keysBeforeRetry = hasRetries && keys.some((when) => isEarly(when) && when !== 'finished');
  return (
    <>
      <Columns>
        {parts.map((part) => (
          <Stack key={part}>
            <Select
              label={PARTS[part]}
              hint={PART_HINTS[part]}
              name={part}
              value={release[part]}
              onChange={({ target }) => setRelease({ ...release, [part]: target.value })}
            >
              <SelectOptions texts={RELEASES} />
            </Select>
            {release[part] === 'dated' && (
              <InstantField
                label={`Date for ${part}`}
                name={`${part}At`}
                zone={zone}
                required
                defaultValue={values[`${part}At`]}
              />
            )}
          </Stack>
        ))}
      </Columns>
      {!closes && Object.values(release).includes('closed') && (
        <Note>With no closing time, what waits for it appears only when you release it.</Note>
      )}
      {keys.includes('dated') && (
        <Note>
          Answers and solutions wait past their date until it has closed for everyone, so they need a closing time.
        </Note>
      )}
      {keysBeforeRetry ? (
        <Note tone="warn">Students will see answers or solutions before their next attempt.</Note>
      ) : (
        keys.some(isEarly) && <Note tone="warn">Those who finish first could pass answers on to the rest.</Note>
      )}
    </>
  );
}

export function SettingsFields({ suggestedMinutes, ...props }: SettingsProps & { suggestedMinutes?: number }) {
  const { values, zone } = props;
  const [closes, setCloses] = useState(values.closesAt !== null);
  const [attempts, setAttempts] = useState(`${values.attempts ?? ''}`);
  return (
    <>
      <Card>
        <Section
          title="Dates"
          lead="A test needs an opening time, and the rest are optional. Work that arrives between the due and closing times is late."
        >
          <DateFields values={values} zone={zone} onCloses={(at) => setCloses(at !== null)} />
          <SectionDates {...props} />
        </Section>
      </Card>
      <Card>
        <Section title="Rules">
          <Columns>
            <TimeLimitField values={values} suggested={suggestedMinutes} />
            <AttemptFields values={values} onAttempts={setAttempts} />
          </Columns>
          <Columns>
            <PenaltyFields values={values} />
            <StartCodeField values={values} />
          </Columns>
        </Section>
      </Card>
      <Card>
        <Section title="When students see">
          <ReleaseFields {...{ values, zone, closes }} hasRetries={attempts !== '1'} />
        </Section>
      </Card>
    </>
  );
}

/** `mustChoose` starts with nothing chosen, since work in no category may count for nothing. */
export function CategoryField(props: Pick<SettingsProps, 'values' | 'categories'> & { mustChoose?: boolean }) {
  const { values, categories, mustChoose } = props;
  if (categories.length === 0) return null;
  return (
    <Select
      label="Category"
      hint="Work in none shares what the categories leave of 100%."
      name="categoryId"
      required={mustChoose}
      defaultValue={mustChoose ? undefined : (values.categoryId ?? '')}
    >
      {mustChoose && <option value="">Choose…</option>}
      <CategoryOptions categories={categories} />
    </Select>
  );
}

export function WeightField({ values, categories }: Pick<SettingsProps, 'values' | 'categories'>) {
  return (
    <Field
      label="Weight"
      hint={`In ${categories.length > 0 ? 'its category' : 'the class’s total'}, whatever its points. 0 leaves it out.`}
      name="weight"
      type="number"
      min={0}
      max={1000}
      step="any"
      required
      defaultValue={values.weight ?? 1}
    />
  );
}
