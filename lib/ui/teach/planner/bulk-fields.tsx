// What the dialogs for several assignments ask and say.
import { type ReactNode, useState } from 'react';
import { shiftedValues } from '../../../classroom/assignments/shift.ts';
import { whatStudentsMeet } from '../../../classroom/assignments/summary.ts';
import { PART_NAMES } from '../../../classroom/assignments/wording.ts';
import { Checkbox, Field, Select } from '../../kit/field.tsx';
import { Columns, Muted, Stack } from '../../kit/page.tsx';
import { Time } from '../../kit/time.tsx';
import * as fields from '../assignments/settings-fields.tsx';
import { type Dated, datesText } from './calendar.ts';
import type { Planned } from './planned.ts';
import styles from './planner.module.css';

interface Chosen {
  chosen: Planned[];
  zone: string;
}

const MOST_DAYS = 3660;

/** The form's field is `days`, which is negative for earlier. */
export function ShiftFields({ chosen, zone, least }: Chosen & { least: number }) {
  const [count, setCount] = useState('7');
  const [sign, setSign] = useState(1);
  const days = sign * Number(count);
  const dated = chosen.filter(({ opensAt, dueAt, closesAt }) => opensAt || dueAt || closesAt);
  const ends = Number.isInteger(days) && Math.abs(days) <= MOST_DAYS ? new Set([dated[0], dated.at(-1)]) : [];
  return (
    <>
      <div className={styles.pair}>
        <Field
          label="Days"
          type="number"
          min={least}
          max={MOST_DAYS}
          required
          data-autofocus
          value={count}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setCount(target.value)}
        />
        <Select label="Direction" hideLabel value={sign} onChange={({ target }) => setSign(Number(target.value))}>
          <option value={1}>later</option>
          <option value={-1}>earlier</option>
        </Select>
      </div>
      <input type="hidden" name="days" value={days} />
      <Stack aria-live="polite">
        {dated.length > 0 && <Muted>The new dates{dated.length > 2 && ' of the first and the last'}:</Muted>}
        {[...ends].map(
          (each) =>
            each && (
              <p key={each.id}>
                <strong>{each.title}</strong>
                <br />
                {datesText({ ...each, ...(shiftedValues(each.values, days, zone) as Partial<Dated>) }, zone)}
              </p>
            ),
        )}
      </Stack>
    </>
  );
}

export function PublishText({ chosen, zone }: Chosen) {
  const [only] = chosen;
  const later = chosen.flatMap(({ opensAt }) => (opensAt && new Date(opensAt) > new Date() ? opensAt : [])).sort();
  const atOnce =
    chosen.length - later.length - chosen.filter(({ closesAt }) => closesAt && new Date(closesAt) <= new Date()).length;
  return (
    <>
      {only && chosen.length === 1 ? (
        <p>{whatStudentsMeet(only.kind, only.values, zone)}</p>
      ) : (
        <p>
          Students will see their titles and dates now. {atOnce > 0 && `They can start ${atOnce} of them at once. `}
          {later[0] && (
            <>
              The {atOnce > 0 ? 'next' : 'first'} opens on <Time at={later[0]} zone={zone} />.
            </>
          )}
        </p>
      )}
      {chosen.some(({ kind }) => kind !== 'quiz') && (
        <Muted>From now on, your students cannot see a lab’s solution until its assignment releases it.</Muted>
      )}
    </>
  );
}

function Setting({ label, children }: { label: string; children: ReactNode }) {
  const [isOn, setOn] = useState(false);
  return (
    <div className={styles.setting}>
      <Checkbox label={label} checked={isOn} onChange={({ target }) => setOn(target.checked)} />
      {isOn && <Stack>{children}</Stack>}
    </div>
  );
}

/** Only the settings that are ticked have fields, so only those are sent. They start from the first assignment's. */
export function EditFields({ chosen, zone, categories }: Chosen & Pick<fields.SettingsProps, 'categories'>) {
  const values = chosen[0]?.values ?? {};
  const closes = chosen.every(({ closesAt }) => closesAt);
  const hasRetries = chosen.some((each) => each.values.attempts !== 1);
  return (
    <fieldset className={styles.group}>
      <legend className="visually-hidden">What to change</legend>
      <Muted>Tick what to change. The rest stays as each assignment has it.</Muted>
      <Setting label="Dates">
        <fields.DateFields {...{ values, zone }} />
      </Setting>
      <Setting label="Late work">
        <Field
          label="Days for late work"
          hint="Each closes so many days after it is due."
          name="lateDays"
          type="number"
          min={0}
          max={365}
          required
          defaultValue={2}
        />
        <Columns>
          <fields.PenaltyFields values={values} />
        </Columns>
      </Setting>
      <Setting label="Time limit">
        <fields.TimeLimitField values={values} />
      </Setting>
      <Setting label="Number of attempts">
        <fields.AttemptFields values={values} />
      </Setting>
      <Setting label="Code to start">
        <fields.StartCodeField values={values} />
      </Setting>
      <Setting label="Weight in the total">
        <fields.WeightField {...{ values, categories }} />
      </Setting>
      {categories.length > 0 && (
        <Setting label="Category in the total">
          <fields.CategoryField {...{ values, categories }} />
        </Setting>
      )}
      {PART_NAMES.map((part) => (
        <Setting key={part} label={`Release of ${part}`}>
          <fields.ReleaseFields parts={[part]} {...{ values, zone, closes, hasRetries }} />
        </Setting>
      ))}
    </fieldset>
  );
}
