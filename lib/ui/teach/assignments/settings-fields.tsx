// The settings of an assignment as a form's fields.
import { useState } from 'react';
import { dateField, dateIn } from '../../../classroom/assignments/fields.ts';
import { COUNTS, PARTS, PENALTY_PERIODS, RELEASES } from '../../../classroom/assignments/wording.ts';
import type { Values } from '../../../sync/edit.ts';
import { Field, Select, SelectOptions } from '../../kit/field.tsx';
import { InstantField } from '../../kit/instant-field.tsx';
import { Card, Columns, Muted, Section } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import styles from '../../learn/assignments/assignments.module.css';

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
}

const DATES = { opensAt: 'Opens', dueAt: 'Due', closesAt: 'Closes' };

function DateFields({
  values,
  zone,
  section,
  onCloses,
}: Omit<SettingsProps, 'sections'> & { section?: string; onCloses?(at: string | null): void }) {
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

function RuleFields({
  values,
  attempts,
  onAttempts,
}: WithValues & { attempts: string; onAttempts(text: string): void }) {
  return (
    <Card>
      <Section title="Rules">
        <Columns>
          <Field
            label="Time limit in minutes"
            hint="Empty for none."
            name="timeLimitMinutes"
            type="number"
            min={1}
            defaultValue={values.timeLimitMinutes ?? ''}
          />
          <Field
            label="Attempts"
            hint="Empty for any number."
            name="attempts"
            type="number"
            min={1}
            max={100}
            value={attempts}
            onChange={({ target }) => onAttempts(target.value)}
          />
          <Select label="What counts" name="counts" defaultValue={values.counts ?? ''}>
            <SelectOptions texts={COUNTS} />
          </Select>
        </Columns>
        <Columns>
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
          <Field
            label="Start code"
            hint="To give out in the room. Empty for none."
            name="startCode"
            maxLength={40}
            autoComplete="off"
            defaultValue={values.startCode ?? ''}
          />
        </Columns>
      </Section>
    </Card>
  );
}

const isEarly = (when: string) => ['submitted', 'finished', 'released'].includes(when);

function ReleaseFields({ values, closes, hasRetries }: WithValues & { closes: boolean; hasRetries: boolean }) {
  const [release, setRelease] = useState({
    scores: `${values.scores}`,
    answers: `${values.answers}`,
    solutions: `${values.solutions}`,
  });
  const keysBeforeRetry =
    hasRetries && [release.answers, release.solutions].some((when) => isEarly(when) && when !== 'finished');
  return (
    <Card>
      <Section title="When students see">
        <Columns>
          {(['scores', 'answers', 'solutions'] as const).map((part) => (
            <Select
              key={part}
              label={PARTS[part]}
              hint={PART_HINTS[part]}
              name={part}
              value={release[part]}
              onChange={({ target }) => setRelease({ ...release, [part]: target.value })}
            >
              <SelectOptions texts={RELEASES} />
            </Select>
          ))}
        </Columns>
        {!closes && Object.values(release).includes('closed') && (
          <Note>With no closing time, what waits for it appears only when you release it.</Note>
        )}
        {keysBeforeRetry ? (
          <Note tone="warn">Students will see answers or solutions before their next attempt.</Note>
        ) : (
          [release.answers, release.solutions].some(isEarly) && (
            <Note tone="warn">Those who finish first could pass answers on to the rest.</Note>
          )
        )}
      </Section>
    </Card>
  );
}

export function SettingsFields(props: SettingsProps) {
  const { values, zone } = props;
  const [closes, setCloses] = useState(values.closesAt !== null);
  const [attempts, setAttempts] = useState(`${values.attempts ?? ''}`);
  return (
    <>
      <Card>
        <Section title="Dates" lead="Each is optional. Work that arrives between the due and closing times is late.">
          <DateFields values={values} zone={zone} onCloses={(at) => setCloses(at !== null)} />
          <SectionDates {...props} />
        </Section>
      </Card>
      <RuleFields values={values} attempts={attempts} onAttempts={setAttempts} />
      <ReleaseFields values={values} closes={closes} hasRetries={attempts !== '1'} />
    </>
  );
}

export function WeightField({ values }: WithValues) {
  return (
    <Field
      label="Weight"
      hint="In the class’s total, whatever its points. 0 leaves it out."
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
