// A class for next term: the same work and lessons on later dates, with none of the people.
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { dropQuestion } from '../../quiz/corrections.ts';
import { counted } from '../../words/counted.ts';
import { rulesForNextTerm } from '../assignments/rules.ts';
import { loadSnapshot, storeSnapshot } from '../assignments/snapshots.ts';
import { copyCategories } from '../gradebook/categories.ts';
import type { Class, StaffAccess } from './access.ts';
import { audit } from './audit.ts';
import { classSchema, insertClass } from './classes.ts';

const DAYS_RULE = 'Dates can move by whole days, up to ten years.';

export const copySchema = classSchema.pick({ title: true }).extend({
  days: z.int(DAYS_RULE).min(-3660, DAYS_RULE).max(3660, DAYS_RULE),
});

/** By the clock on the wall, so that 09:00 stays 09:00 across a change to summer time. A skipped hour moves later. */
function shifted(at: Date | null, days: number, timeZone: string): Date | null {
  if (!at) return null;
  const zoned = Temporal.Instant.fromEpochMilliseconds(at.getTime()).toZonedDateTimeISO(timeZone);
  return new Date(zoned.add({ days }).epochMilliseconds);
}

type Dates = Record<'opensAt' | 'dueAt' | 'closesAt', Date | null>;

export function shiftedDates(dates: Dates, days: number, timeZone: string): Dates {
  const [opensAt = null, dueAt = null, closesAt = null] = [dates.opensAt, dates.dueAt, dates.closesAt].map((at) =>
    shifted(at, days, timeZone),
  );
  // Around a change of the clocks, a later time can land before an earlier one. It then keeps its distance.
  const after = (moved: Date | null, original: Date | null, earlier: Date | null, earlierOriginal: Date | null) =>
    moved && original && earlier && earlierOriginal && moved <= earlier
      ? new Date(+earlier + (+original - +earlierOriginal))
      : moved;
  const due = after(dueAt, dates.dueAt, opensAt, dates.opensAt);
  return {
    opensAt,
    dueAt: due,
    closesAt: after(closesAt, dates.closesAt, due ?? opensAt, dates.dueAt ?? dates.opensAt),
  };
}

/** The earliest date that a copy would move, if there is any. */
export async function firstDateOf({ class: { id: classId } }: StaffAccess): Promise<Date | null> {
  const db = await database();
  const _min = { opensAt: true, dueAt: true, closesAt: true } as const;
  const assignment = { classId, archivedAt: null };
  const { _min: work } = await db.assignment.aggregate({ where: assignment, _min });
  const { _min: sections } = await db.sectionDates.aggregate({ where: { assignment }, _min });
  const { _min: lessons } = await db.lessonRule.aggregate({ where: { classId }, _min: { opensAt: true } });
  const dates = [...Object.values(work), ...Object.values(sections), lessons.opensAt].filter((date) => date !== null);
  return dates.sort((a, b) => +a - +b)[0] ?? null;
}

/** Points that everyone was given made up for one sitting. Corrected keys and weights, and dropped questions, stay. */
async function snapshotForNextTerm(hash: string): Promise<string> {
  const snapshot = await loadSnapshot(hash);
  const given = snapshot.quiz.questions.filter(({ dropped }) => dropped === 'full-credit');
  if (given.length === 0) return hash;
  return storeSnapshot({
    ...snapshot,
    quiz: given.reduce((quiz, { id }) => dropQuestion(quiz, id, undefined), snapshot.quiz),
  });
}

export async function copyClass(staff: StaffAccess, { title, days }: z.infer<typeof copySchema>): Promise<Class> {
  const { id: classId, course, timeZone, isSample } = staff.class;
  const db = await database();
  const assignments = await db.assignment.findMany({
    where: { classId, archivedAt: null },
    include: { sectionDates: true },
    orderBy: { id: 'asc' },
  });
  for (const each of assignments) each.snapshot = await snapshotForNextTerm(each.snapshot);
  return db.$transaction(async (tx) => {
    const copy = await insertClass(tx, staff.viewer, { title, course, timeZone, isSample });
    const rules = await tx.lessonRule.findMany({ where: { classId } });
    await tx.lessonRule.createMany({
      data: rules.map((rule) => ({ ...rule, classId: copy.id, opensAt: shifted(rule.opensAt, days, timeZone) })),
    });
    const copyOf = await copyCategories(tx, classId, copy.id);
    for (const { title, source, snapshot, weight, categoryId, isDraft, rules, sectionDates, ...dates } of assignments) {
      const create = sectionDates.map((each) => ({ section: each.section, ...shiftedDates(each, days, timeZone) }));
      await tx.assignment.create({
        data: {
          ...{ classId: copy.id, title, source, snapshot, weight, isDraft, rules: rulesForNextTerm(rules) },
          ...shiftedDates(dates, days, timeZone),
          categoryId: copyOf(categoryId),
          originId: dates.originId ?? dates.id,
          sectionDates: { create },
        },
      });
    }
    const moved = `${counted(Math.abs(days), 'day')} ${days < 0 ? 'earlier' : 'later'}`;
    const summary = `Copied “${staff.class.title}” as “${title}”, with its dates ${moved}.`;
    for (const each of [staff.class, copy])
      await audit(tx, { ...staff, class: each }, { action: 'class.copy', summary });
    return copy;
  });
}
