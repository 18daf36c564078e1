// Makes a whole term's drafts from a course and a weekly rhythm.

import { z } from 'zod';
import { allQuizzes } from '../../content/assessments.ts';
import { type Lesson, readCourse } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import { idSchema } from '../../quiz/fields.ts';
import { Refusal, refusesRequest } from '../../words/refusal.ts';
import { wholeNumber } from '../assignments/rules.ts';
import { MAX_TITLE, settingsSchema } from '../assignments/settings.ts';
import { zoned } from '../assignments/shift.ts';
import { hashOf } from '../assignments/snapshots.ts';
import { ROLES } from '../assignments/wording.ts';
import { checked } from '../checked.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { isOpenToClasses } from '../courses/access.ts';
import { lessonRulesOf } from '../courses/lesson-rules.ts';
import { mustBeCategoryOf } from '../gradebook/categories.ts';
import { parseStored } from '../stored.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { freezeSource } from './assignments.ts';
import { layOut, type Plannable, type Role, type Syllabus } from './plan-layout.ts';
import { courseOf, type Source, sourceSchema } from './source.ts';
import { insertAssignment } from './store.ts';

const keyOf = (source: Source) => `${source.kind === 'quiz' ? source.from : `whole ${source.kind}`}:${source.id}`;

const sourceOf = ({ role, id }: Pick<Plannable, 'role' | 'id'>) =>
  sourceSchema.parse(role === 'lesson' ? { kind: 'lesson', id } : { kind: 'quiz', from: 'assessment', id });

async function keysAssigned(tx: Transaction, classId: string) {
  const rows = await tx.assignment.findMany({ where: { classId, archivedAt: null }, select: { source: true } });
  return new Set(rows.map(({ source }) => keyOf(parseStored(sourceSchema, source))));
}

/**
 * What the class's students can read: no lesson that is hidden from them or unpublished, no test of a module that has
 * only those, and nothing of a course that is closed to classes. `version` changes with that outline, by whose places a
 * request names modules.
 */
export async function syllabusOf(staff: StaffAccess): Promise<Syllabus & { version: string; hiddenCount: number }> {
  const course = await courseOf(staff);
  if (!isOpenToClasses(course)) {
    throw new Refusal(409, 'Students cannot read this class’s course, so it cannot be planned yet.');
  }
  const [assigned, rules] = [await keysAssigned(await database(), staff.class.id), await lessonRulesOf(staff, course)];
  const plannable = (role: Role, { id, title, minutes }: { id: string; title: string; minutes?: number }) => {
    const key = keyOf(sourceOf({ role, id }));
    return { key, role, id, title, minutes: minutes ?? null, isAssigned: assigned.has(key) };
  };
  const assessments = allQuizzes(course).flatMap(({ kind, quiz }) => (kind === 'assessment' ? quiz : []));
  const isShown = ({ id, status }: Lesson) => status === 'published' && rules[id] !== 'hidden';
  // With its unpublished lessons, since a test that follows one of them is no exam.
  const whole = readCourse(course.dir);
  const modules = whole.modules
    .filter(({ lessons }) => lessons.some(isShown))
    .map(({ title, optional, lessons }) => ({
      title,
      optional,
      lessons: lessons
        .map((lesson) => [
          ...(isShown(lesson) && (lesson.labIds.length > 0 || lesson.quiz)
            ? [plannable('lesson', { id: lesson.id, title: lesson.title })]
            : []),
          ...assessments.filter(({ after }) => after === lesson.id).map((test) => plannable('test', test)),
        ])
        .filter((items) => items.length > 0),
    }));
  const exams = assessments
    .filter(({ after }) => !whole.lessons.some(({ id }) => id === after))
    .map((exam) => plannable('exam', exam));
  const outline = [...modules.map(({ lessons }) => lessons.flat()), exams].map((items) => items.map(({ key }) => key));
  const hiddenCount = course.lessons.filter((lesson) => !isShown(lesson)).length;
  return { modules, exams, hiddenCount, version: hashOf(JSON.stringify(outline)) };
}

/** The first Monday after today, and after the last deadline that the class has. */
export async function suggestedFirstDay({ class: { id, timeZone } }: StaffAccess, now = new Date()): Promise<string> {
  const where = { classId: id, archivedAt: null };
  const { _max } = await (await database()).assignment.aggregate({ where, _max: { dueAt: true } });
  const last = zoned(_max.dueAt && _max.dueAt > now ? _max.dueAt : now, timeZone).toPlainDate();
  return last.add({ days: 8 - last.dayOfWeek }).toString();
}

const moment = z.object({
  day: wholeNumber('A day of the week', 0, 6),
  time: z.iso.time({ precision: -1, error: 'A time of day is written as 09:00.' }),
});
const windowSchema = z.object({ opens: moment, due: moment });
const WEIGHT = 'A category’s weight is a percentage from 0 to 100.';

/** One that the class has, a new one of this weight, or none. */
const categorySchema = z.union([z.string().max(64), z.number().min(0, WEIGHT).max(100, WEIGHT)]).nullable();

export const planSchema = z.object({
  version: z.string(),
  modules: z.array(z.int()).max(1000),
  exams: z.array(z.string()).max(1000),
  firstDay: z.iso.date('The first day is written as 2027-03-08.').regex(/^2/, 'The first day’s year is not right.'),
  weeks: wholeNumber('The number of weeks', 1, 52),
  freeWeeks: z.array(z.int()).max(52, 'At most 52 weeks can be free.'),
  lessons: windowSchema,
  tests: windowSchema,
  hasTests: z.boolean(),
  categories: z.object({ lesson: categorySchema, test: categorySchema, exam: categorySchema }),
});

export type PlanRequest = z.infer<typeof planSchema>;

/** New categories would change the totals of work that the class has already. */
export async function canAddCategories(classId: string, tx?: Transaction): Promise<boolean> {
  const db = tx ?? (await database());
  const where = { classId };
  return (await db.category.count({ where })) + (await db.assignment.count({ where })) === 0;
}

async function categoriesFor(tx: Transaction, staff: StaffAccess, wanted: PlanRequest['categories'], roles: Role[]) {
  const classId = staff.class.id;
  const canAdd = await canAddCategories(classId, tx);
  const ids = new Map<Role, string | null>();
  for (const [position, role] of roles.entries()) {
    const choice = wanted[role];
    if (typeof choice !== 'number') {
      await mustBeCategoryOf(tx, classId, choice);
      ids.set(role, choice);
      continue;
    }
    if (!canAdd) throw new Refusal(409, 'Someone has just added work or categories to this class. Reload the page.');
    const { category: name } = ROLES[role];
    ids.set(role, (await tx.category.create({ data: { classId, name, weight: choice, position } })).id);
    const summary = `Added the category “${name}”, which weighs ${choice}%.`;
    await audit(tx, staff, { action: 'category.change', summary });
  }
  return ids;
}

export const itemSchema = z.object({ role: z.enum(['lesson', 'test', 'exam']), id: idSchema, title: z.string() });

/**
 * Bundles an item's labs and plays its questions, which is slow only the first time. The form asks for each item in turn
 * before it sends the plan, so that it can show progress and no request is long.
 */
export const prepare = (staff: StaffAccess, item: z.infer<typeof itemSchema>) =>
  freezeSource(staff, sourceOf(item)).catch((error) => {
    throw refusesRequest(error) ? new Refusal(error.status, `“${item.title}”: ${error.message}`) : error;
  });

/** What the class has already is left out, so planning twice adds nothing. */
export async function planTerm(staff: StaffAccess, request: PlanRequest): Promise<{ added: number }> {
  const syllabus = await syllabusOf(staff);
  if (syllabus.version !== request.version) {
    throw new Refusal(
      409,
      'The course or its hidden lessons have changed since this page was opened. Reload the page.',
    );
  }
  const drafts = [];
  for (const item of layOut(syllabus, request, staff.class.timeZone).flatMap(({ items }) => items)) {
    drafts.push({ ...item, source: sourceOf(item), snapshot: await prepare(staff, item) });
  }
  return insertDrafts(staff, drafts, request.categories);
}

type Draft = Plannable & { opensAt: string; dueAt: string; source: Source; snapshot: string };

async function insertDrafts(staff: StaffAccess, drafts: Draft[], wanted: PlanRequest['categories']) {
  return (await database()).$transaction(async (tx) => {
    const assigned = await keysAssigned(tx, staff.class.id);
    const fresh = drafts.filter(({ key }) => !assigned.has(key));
    const roles = (Object.keys(ROLES) as Role[]).filter((role) => fresh.some((draft) => draft.role === role));
    const categories = await categoriesFor(tx, staff, wanted, roles);
    for (const { role, title, minutes, opensAt, dueAt, source, snapshot } of fresh) {
      const categoryId = categories.get(role);
      const settings = checked(settingsSchema, {
        ...{ title: title.slice(0, MAX_TITLE), opensAt, dueAt, closesAt: dueAt, categoryId },
        weight: categoryId ? 1 : ROLES[role].weight,
        rules: { timeLimitMinutes: minutes },
      });
      const summary = `Planned the ${source.kind} “${settings.title}” as a draft.`;
      await insertAssignment(tx, staff, { source, snapshot, settings, isDraft: true }, summary);
    }
    return { added: fresh.length };
  }, WHOLE_CLASS);
}
