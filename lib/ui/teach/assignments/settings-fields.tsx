// The settings of an assignment as a form's fields, and back.
import { useState } from 'react';
import type { Settings } from '../../../classroom/assignments/settings.ts';
import type { Dates } from '../../../classroom/assignments/terms.ts';
import { COUNTS, PARTS, PENALTY_PERIODS, RELEASES } from '../../../classroom/assignments/wording.ts';
import { Field, Select, SelectOptions } from '../../kit/field.tsx';
import { InstantField } from '../../kit/instant-field.tsx';
import { Card, Columns, Muted, Section } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import styles from '../../learn/assignments/assignments.module.css';

const numberIn = (text: string | undefined) => (text ? Number(text) : null);

export function settingsFrom(fields: Record<string, string>, sections: string[]) {
  const dates = (prefix: string) => ({
    opensAt: fields[`${prefix}opensAt`] || null,
    dueAt: fields[`${prefix}dueAt`] || null,
    closesAt: fields[`${prefix}closesAt`] || null,
  });
  const { title, counts, per, scores, answers, solutions } = fields;
  return {
    title,
    ...dates(''),
    weight: numberIn(fields.weight),
    sectionDates: sections.map((section, index) => ({ section, ...dates(`${index}.`) })),
    rules: {
      timeLimitMinutes: numberIn(fields.timeLimitMinutes),
      attempts: numberIn(fields.attempts),
      counts,
      latePenalty: { percent: numberIn(fields.percent) ?? 0, per },
      release: { scores, answers, solutions },
      startCode: fields.startCode?.trim() || null,
    },
  };
}

const PART_HINTS = {
  scores: 'The total, and your comments.',
  answers: 'Keys, feedback and server-only goals.',
  solutions: 'Lab solutions and worked answers.',
};

export interface SettingsProps {
  settings: Omit<Settings, 'title'>;
  zone: string;
  /** On the roster, or with dates already. */
  sections: string[];
}

function SectionDates({ settings: { sectionDates }, zone, sections }: SettingsProps) {
  const names: Record<keyof Dates, string> = { opensAt: 'Opens', dueAt: 'Due', closesAt: 'Closes' };
  return (
    <details className={styles.sections} open={sectionDates.length > 0}>
      <summary>Other dates for a section</summary>
      <Muted>Where one is left empty, the date above stands.</Muted>
      {sections.map((section, index) => (
        <fieldset key={section}>
          <legend>{section}</legend>
          <Columns>
            {Object.entries(names).map(([key, label]) => (
              <InstantField
                key={key}
                label={label}
                zone={zone}
                name={`${index}.${key}`}
                defaultValue={sectionDates.find((dates) => dates.section === section)?.[key as keyof Dates]}
              />
            ))}
          </Columns>
        </fieldset>
      ))}
    </details>
  );
}

type WithRules = Pick<Settings, 'rules'>;

function RuleFields({ rules, attempts, onAttempts }: WithRules & { attempts: string; onAttempts(text: string): void }) {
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
            defaultValue={rules.timeLimitMinutes ?? ''}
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
          <Select label="What counts" name="counts" defaultValue={rules.counts}>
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
            defaultValue={rules.latePenalty.percent}
          />
          <Select label="Taken off" name="per" defaultValue={rules.latePenalty.per}>
            <SelectOptions texts={PENALTY_PERIODS} />
          </Select>
          <Field
            label="Start code"
            hint="To give out in the room. Empty for none."
            name="startCode"
            maxLength={40}
            autoComplete="off"
            defaultValue={rules.startCode ?? ''}
          />
        </Columns>
      </Section>
    </Card>
  );
}

const isEarly = (when: string) => ['submitted', 'finished', 'released'].includes(when);

function ReleaseFields({ rules, closes, hasRetries }: WithRules & { closes: boolean; hasRetries: boolean }) {
  const [release, setRelease] = useState(rules.release);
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
  const { settings, zone, sections } = props;
  const [closes, setCloses] = useState(settings.closesAt !== null);
  const [attempts, setAttempts] = useState(`${settings.rules.attempts ?? ''}`);
  return (
    <>
      <Card>
        <Section title="Dates" lead="Each is optional. Work that arrives between the due and closing times is late.">
          <Columns>
            <InstantField label="Opens" name="opensAt" zone={zone} defaultValue={settings.opensAt} />
            <InstantField label="Due" name="dueAt" zone={zone} defaultValue={settings.dueAt} />
            <InstantField
              label="Closes"
              name="closesAt"
              zone={zone}
              defaultValue={settings.closesAt}
              onChange={(at) => setCloses(at !== null)}
            />
          </Columns>
          {sections.length > 0 && <SectionDates {...props} />}
        </Section>
      </Card>
      <RuleFields rules={settings.rules} attempts={attempts} onAttempts={setAttempts} />
      <ReleaseFields rules={settings.rules} closes={closes} hasRetries={attempts !== '1'} />
    </>
  );
}

export function WeightField({ weight }: { weight: number }) {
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
      defaultValue={weight}
    />
  );
}
