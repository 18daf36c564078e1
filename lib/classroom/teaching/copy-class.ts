// A class for next term: the same work and lessons on later dates, with none of the people.
import type { z } from 'zod';
import { database } from '../../db/database.ts';
import { counted } from '../../words/counted.ts';
import { toAssignment } from '../assignments/schedule.ts';
import { shifted } from '../assignments/shift.ts';
import { isTest } from '../assignments/terms.ts';
import type { Class, StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { copyCategories } from '../gradebook/categories.ts';
import { copiedSettings, copiedSnapshot, daysSchema } from './copies.ts';
import { classSchema, insertClass } from './create-class.ts';
import { rowOf } from './store.ts';

export const copySchema = classSchema.pick({ title: true }).extend({ days: daysSchema });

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

export async function copyClass(staff: StaffAccess, { title, days }: z.infer<typeof copySchema>): Promise<Class> {
  const { id: classId, course, timeZone, isSample } = staff.class;
  const db = await database();
  const assignments = await db.assignment.findMany({
    where: { classId, archivedAt: null },
    include: { sectionDates: true },
    orderBy: { id: 'asc' },
  });
  for (const each of assignments) each.snapshot = await copiedSnapshot(each.snapshot);
  return db.$transaction(async (tx) => {
    const copy = await insertClass(tx, staff.viewer, { title, course, timeZone, isSample });
    const rules = await tx.lessonRule.findMany({ where: { classId } });
    await tx.lessonRule.createMany({
      data: rules.map((rule) => ({
        ...rule,
        classId: copy.id,
        opensAt: rule.opensAt && shifted(rule.opensAt, days, timeZone),
      })),
    });
    const copyOf = await copyCategories(tx, classId, copy.id);
    for (const original of assignments.map(toAssignment)) {
      const { source, snapshot, opensAt, categoryId } = original;
      const settings = { ...copiedSettings(original, days, timeZone), categoryId: copyOf(categoryId) };
      // Opening a test “now” was meant for the old term.
      const isDraft = original.isDraft || (!opensAt && isTest(source.kind, original.rules));
      const originId = original.originId ?? original.id;
      await tx.assignment.create({ data: { ...rowOf(copy.id, { source, snapshot, settings, isDraft }), originId } });
    }
    const moved = `${counted(Math.abs(days), 'day')} ${days < 0 ? 'earlier' : 'later'}`;
    const summary = `Copied “${staff.class.title}” as “${title}”, with its dates ${moved}.`;
    for (const each of [staff.class, copy])
      await audit(tx, { ...staff, class: each }, { action: 'class.copy', summary });
    return copy;
  });
}
