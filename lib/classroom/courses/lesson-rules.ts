// Lessons that a class hides or dates. This paces its students; it keeps no secret from the course's audience.
import { z } from 'zod';
import { type Course, withOnly } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import type { Edit } from '../../sync/edit.ts';
import { found } from '../../words/refusal.ts';
import { checked } from '../checked.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { instant } from '../classes/fields.ts';
import { lessonRuleText } from '../classes/wording.ts';
import { saveEdit } from '../edits.ts';
import type { Viewer } from '../records.ts';
import type { Transaction } from '../transaction.ts';
import { findReadableCourse } from './access.ts';

const RULE = 'A lesson is "open", "hidden", or opens at a time such as 2027-03-08T14:30:00Z.';

const rulesSchema = z.record(z.string(), z.union([z.enum(['open', 'hidden']), instant], RULE));

/** For each lesson of the course: `open`, `hidden`, or the time at which it opens. */
export async function lessonRulesOf({ class: { id: classId } }: StaffAccess, { lessons }: Course, tx?: Transaction) {
  const rows = await (tx ?? (await database())).lessonRule.findMany({ where: { classId } });
  const rules = new Map(rows.map((row) => [row.lesson, row.hidden ? 'hidden' : row.opensAt?.toISOString()]));
  return Object.fromEntries(lessons.map(({ id }) => [id, rules.get(id) ?? 'open']));
}

export async function editLessonRules(staff: StaffAccess, edit: Edit) {
  const { id: classId, timeZone } = staff.class;
  const course = found(await findReadableCourse(staff.viewer, staff.class.course), 'course');
  return saveEdit(edit, {
    read: (tx) => lessonRulesOf(staff, course, tx),
    valuesOf: (rules) => rules,
    async write(tx, before, changes) {
      const wanted = Object.entries(checked(rulesSchema, changes));
      await tx.lessonRule.deleteMany({ where: { classId, lesson: { in: Object.keys(changes) } } });
      await tx.lessonRule.createMany({
        data: wanted.flatMap(([lesson, rule]) =>
          rule === 'open' ? [] : { classId, lesson, ...(rule === 'hidden' ? { hidden: true } : { opensAt: rule }) },
        ),
      });
      const lines = wanted.map(([lesson, rule]) => {
        const [from, to] = [before[lesson] ?? 'open', rule].map((each) => lessonRuleText(each, timeZone));
        const title = course.lessons.find(({ id }) => id === lesson)?.title;
        return { action: 'lesson.rule', summary: `Changed the lesson “${title}” from ${from} to ${to}.` };
      });
      await audit(tx, staff, lines);
    },
  });
}

export interface ClosedLesson {
  /** Null while it is hidden. */
  opensAt: Date | null;
  timeZone: string;
}

/** By `course/lesson`. Someone in two classes of a course sees what either shows, and its staff see everything. */
export async function closedLessons(
  viewer: Pick<Viewer, 'id'> | null,
  now = new Date(),
): Promise<Map<string, ClosedLesson>> {
  const closed = new Map<string, ClosedLesson>();
  if (!viewer) return closed;
  const userId = viewer.id;
  const classes = await (await database()).class.findMany({
    where: {
      archivedAt: null,
      OR: [{ seats: { some: { userId, removedAt: null } } }, { staff: { some: { userId } } }],
    },
    include: {
      lessonRules: { where: { OR: [{ hidden: true }, { opensAt: { gt: now } }] } },
      staff: { where: { userId } },
    },
  });
  for (const { course, timeZone, lessonRules } of classes) {
    const ofCourse = classes.filter((each) => each.course === course);
    for (const { lesson, hidden, opensAt } of lessonRules) {
      const isShown = ofCourse.some(
        (each) => each.staff.length > 0 || !each.lessonRules.some((rule) => rule.lesson === lesson),
      );
      const [key, opens] = [`${course}/${lesson}`, hidden ? null : opensAt];
      const known = closed.get(key)?.opensAt;
      if (!isShown && (!known || (opens && opens < known))) closed.set(key, { opensAt: opens, timeZone });
    }
  }
  return closed;
}

export const withoutClosed = (course: Course, closed: Map<string, ClosedLesson>) =>
  withOnly(course, ({ id }) => !closed.has(`${course.id}/${id}`));
