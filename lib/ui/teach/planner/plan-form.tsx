'use client';

import { useState } from 'react';
import type { NamedCategory } from '../../../classroom/assignments/fields.ts';
import { ROLES } from '../../../classroom/assignments/wording.ts';
import type { PlanRequest } from '../../../classroom/teaching/plan.ts';
import {
  layOut,
  type Moment,
  type Plannable,
  type Role,
  type Syllabus,
} from '../../../classroom/teaching/plan-layout.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox, Field, Select } from '../../kit/field.tsx';
import { Card, Muted, SaveBar, Stack } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState, ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { CategoryOptions } from '../assignments/category-options.tsx';
import { dayOn, namesOfDay } from './calendar.ts';
import styles from './planner.module.css';
import { Timeline } from './timeline.tsx';

interface PlanFormProps {
  classId: string;
  syllabus: Syllabus & { version: string; hiddenCount: number };
  zone: string;
  now: number;
  /** The one to suggest. */
  firstDay: string;
  categories: NamedCategory[];
  canAddCategories: boolean;
}

const ROLE_NAMES = Object.keys(ROLES) as Role[];
const MOST_WEEKS = 52;

const toggled = <Item,>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

function contentsText(items: Plannable[]): string {
  const counts = ROLE_NAMES.map((role) => [role, items.filter((item) => item.role === role).length] as const);
  return new Intl.ListFormat('en-GB').format(counts.flatMap(([role, count]) => (count ? counted(count, role) : [])));
}

const toAdd = (lessons: Plannable[][]) => lessons.flat().filter(({ isAssigned }) => !isAssigned);

function firstPlan({ syllabus, firstDay }: PlanFormProps) {
  const week = (day: number) => ({ opens: { day, time: '09:00' }, due: { day: 6, time: '23:59' } });
  return {
    modules: syllabus.modules.flatMap(({ optional, lessons }, index) =>
      !optional && toAdd(lessons).length > 0 ? index : [],
    ),
    exams: toAdd([syllabus.exams]).map(({ id }) => id),
    ...{ firstDay, freeWeeks: [] as number[], lessons: week(0), tests: week(4), hasTests: true },
  };
}

function MomentFields(props: { label: string; moment: Moment; firstDay: number; onChange(moment: Moment): void }) {
  const { label, moment, firstDay, onChange } = props;
  return (
    <div className={styles.pair}>
      <Select label={label} value={moment.day} onChange={({ target }) => onChange({ ...moment, day: +target.value })}>
        {[0, 1, 2, 3, 4, 5, 6].map((day) => (
          <option key={day} value={day}>
            {namesOfDay(firstDay + day).weekday}
          </option>
        ))}
      </Select>
      <Field
        label={`${label} at`}
        hideLabel
        type="time"
        required
        value={moment.time}
        onChange={({ target }) => onChange({ ...moment, time: target.value })}
      />
    </div>
  );
}

/** Its fields are read when the form is sent. */
function CategoryFields({ categories, canAddCategories, roles }: PlanFormProps & { roles: Role[] }) {
  const [isWanted, setWanted] = useState(true);
  if (roles.length === 0 || (!canAddCategories && categories.length === 0)) return null;
  return (
    <Card>
      <fieldset className={styles.group}>
        <legend>Final grade</legend>
        {canAddCategories && (
          <Checkbox label="Weigh by category" checked={isWanted} onChange={({ target }) => setWanted(target.checked)} />
        )}
        <div className={canAddCategories ? styles.triple : styles.group}>
          {(isWanted ? roles : []).map((role) => {
            const { category, share, looksLike } = ROLES[role];
            const likely = categories.find(({ name }) => looksLike.test(name));
            return canAddCategories ? (
              <Field
                key={role}
                label={`${category}, %`}
                name={`share:${role}`}
                type="number"
                min={0}
                max={100}
                step="any"
                required
                defaultValue={share}
              />
            ) : (
              <Select key={role} label={`${category} go in`} name={`in:${role}`} required defaultValue={likely?.id}>
                <option value="">Choose…</option>
                <CategoryOptions categories={categories} />
              </Select>
            );
          })}
        </div>
      </fieldset>
    </Card>
  );
}

export function PlanForm(props: PlanFormProps) {
  const { classId, syllabus, zone, now } = props;
  const api = useApi({ refresh: false });
  const [plan, setPlan] = useState(() => firstPlan(props));
  const [ownWeeks, setWeeks] = useState<string>();
  const [prepared, setPrepared] = useState<number>();
  const change = (changes: Partial<typeof plan>) => setPlan({ ...plan, ...changes });

  const weeksText = ownWeeks ?? String(Math.min(MOST_WEEKS, Math.max(1, plan.modules.length)));
  const rhythm = { ...plan, weeks: Number(weeksText) };
  const hasDay = /^2\d{3}-/.test(plan.firstDay);
  const hasTimes = [plan.lessons, plan.tests].every(({ opens, due }) => opens.time && due.time);
  const isComplete = hasDay && hasTimes && Number.isInteger(rhythm.weeks) && rhythm.weeks >= 1;
  const weeks = isComplete ? layOut(syllabus, rhythm, zone) : [];
  const drafts = weeks.flatMap(({ items }) => items);
  const firstDay = dayOn(hasDay ? plan.firstDay : props.firstDay);
  const hasTests = syllabus.modules.some(({ lessons }) => lessons.flat().some(({ role }) => role === 'test'));
  const offered = [...syllabus.modules.flatMap(({ lessons }) => toAdd(lessons)), ...toAdd([syllabus.exams])];

  async function send(body: PlanRequest) {
    for (const [count, item] of drafts.entries()) {
      setPrepared(count);
      if (!(await api.send('POST', `classes/${classId}/plan/content`, item))) return;
    }
    if (await api.send('POST', `classes/${classId}/plan`, body)) api.goTo(`/teach/${classId}/plan`);
  }

  const isBusy = api.busy || prepared !== undefined;
  const isLocked = api.button.disabled || isBusy;
  const create = withFields(async (fields) => {
    if (isBusy) return;
    const choiceFor = (role: Role) =>
      fields[`share:${role}`] ? Number(fields[`share:${role}`]) : fields[`in:${role}`] || null;
    const categories = { lesson: choiceFor('lesson'), test: choiceFor('test'), exam: choiceFor('exam') };
    await send({ ...rhythm, version: syllabus.version, categories });
    setPrepared(undefined);
  });

  const windowFields = (which: 'lessons' | 'tests', noun: string) =>
    (['opens', 'due'] as const).map((end) => (
      <MomentFields
        key={end}
        label={`${noun} ${end === 'opens' ? 'open' : 'are due'}`}
        moment={plan[which][end]}
        firstDay={firstDay}
        onChange={(moment) => change({ [which]: { ...plan[which], [end]: moment } })}
      />
    ));

  const leftOut = syllabus.hiddenCount > 0 && (
    <>
      The plan leaves out {counted(syllabus.hiddenCount, 'lesson')} that you hid under{' '}
      <PageLink href={`/teach/${classId}/lessons`}>Lessons</PageLink>.
    </>
  );

  if (offered.length === 0) {
    return (
      <EmptyState title="There is nothing left to plan">
        This class already has every lesson and test of its course that can be scored. {leftOut}
      </EmptyState>
    );
  }
  return (
    <form method="post" onSubmit={create} className={styles.setup}>
      <Stack>
        <Card>
          <fieldset className={styles.group} disabled={isLocked}>
            <legend>When</legend>
            <div className={styles.pair}>
              <Field
                label="First day"
                type="date"
                min="2000-01-01"
                max="2999-12-31"
                required
                value={plan.firstDay}
                onChange={({ target }) => change({ firstDay: target.value })}
              />
              <Field
                label="Weeks of lessons"
                type="number"
                min={1}
                max={MOST_WEEKS}
                required
                value={weeksText}
                onChange={({ target }) => setWeeks(target.value)}
              />
            </div>
            {windowFields('lessons', 'Lessons')}
            {(hasTests || syllabus.exams.length > 0) && windowFields('tests', 'Tests')}
            <Muted>{zone.replaceAll('_', ' ')} time, also after the clocks change.</Muted>
          </fieldset>
        </Card>
        <Card>
          <fieldset className={styles.group} disabled={isLocked}>
            <legend>What</legend>
            {syllabus.modules.map(
              ({ title, optional, lessons }, index) =>
                lessons.length > 0 && (
                  <Checkbox
                    key={lessons[0]?.[0]?.key}
                    label={optional ? `${title} (optional)` : title}
                    hint={contentsText(toAdd(lessons)) || 'Already in this class'}
                    disabled={toAdd(lessons).length === 0}
                    checked={plan.modules.includes(index)}
                    onChange={() => change({ modules: toggled(plan.modules, index) })}
                  />
                ),
            )}
            {hasTests && (
              <Checkbox
                label="With the modules’ tests"
                checked={plan.hasTests}
                onChange={({ target }) => change({ hasTests: target.checked })}
              />
            )}
            {syllabus.exams.map(({ id, title, isAssigned }) => (
              <Checkbox
                key={id}
                label={title}
                hint={isAssigned ? 'Already in this class' : 'In the week after the lessons'}
                disabled={isAssigned}
                checked={plan.exams.includes(id)}
                onChange={() => change({ exams: toggled(plan.exams, id) })}
              />
            ))}
            {leftOut && <Muted>{leftOut}</Muted>}
          </fieldset>
        </Card>
        <CategoryFields {...props} roles={ROLE_NAMES.filter((role) => offered.some((item) => item.role === role))} />
      </Stack>
      {drafts.length > 0 ? (
        <Timeline
          isNarrow
          {...{ zone, now }}
          weeks={weeks.map(({ start, items }) => ({
            start: dayOn(start),
            items: items.map((item) => ({
              ...item,
              closesAt: item.dueAt,
              look: item.role === 'lesson' ? ('lesson' as const) : ('test' as const),
              detail: item.role === 'lesson' ? '' : item.minutes ? `${item.minutes} min` : 'No time limit',
              isDraft: true,
            })),
          }))}
          afterWeek={({ start }, name) => {
            const index = (Number(start) - firstDay) / 7;
            return (
              <Checkbox
                label="Free"
                aria-label={`${name} is free`}
                disabled={isLocked}
                checked={plan.freeWeeks.includes(index)}
                onChange={() => change({ freeWeeks: toggled(plan.freeWeeks, index) })}
              />
            );
          }}
        />
      ) : (
        <EmptyState title="The term will show here">
          {isComplete ? 'Choose at least one module.' : 'Fill in the first day, the weeks and the times.'}
        </EmptyState>
      )}
      <SaveBar>
        <Button type="submit" variant="primary" {...api.button} disabled={api.button.disabled || drafts.length === 0}>
          {isBusy ? 'Making drafts…' : `Make ${counted(drafts.length, 'draft')}`}
        </Button>
        {prepared !== undefined && <progress aria-label="Drafts prepared" value={prepared} max={drafts.length} />}
        <Muted role="status">
          {drafts.length > 0 &&
            `${contentsText(drafts)}, in ${counted(weeks.length, 'week')}. Students see nothing until you publish.`}
        </Muted>
        <ErrorLine error={api.error} />
      </SaveBar>
    </form>
  );
}
