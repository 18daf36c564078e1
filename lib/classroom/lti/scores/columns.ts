// Which columns of the LMS's gradebook are Warren's. Warren never deletes one.
import { z } from 'zod';
import { database } from '../../../db/database.ts';
import type { LtiColumn } from '../../../db/generated/client.ts';
import { found, Refusal } from '../../../words/refusal.ts';
import { tidied } from '../../accounts/claims.ts';
import { assignmentsOf } from '../../assignments/schedule.ts';
import type { Dates } from '../../assignments/terms.ts';
import type { StaffAccess } from '../../classes/access.ts';
import { audit } from '../../classes/audit.ts';
import { columnOf } from '../../gradebook/book.ts';
import { categoriesOf } from '../../gradebook/categories.ts';
import { courseOf, type LinkedCourse, updateCourse } from '../courses.ts';
import { categoryReference, isReference, referenceTo, TOTAL } from '../references.ts';
import {
  createLineItem,
  isAllowed,
  type LineItem,
  readLineItems,
  replaceLineItem,
  resourceIdOf,
} from '../services/grades.ts';
import { lmsErrorOnly } from '../services/request.ts';
import { wakeSync } from '../sync/wake.ts';
import { queued } from './states.ts';

export const TAG = 'warren';
export const PERCENT = 100;

const EVERY_MS = 3_600_000;
const WHILE_PLACING_MS = 10_000;
const AFTER_FAILURE_MS = 5 * 60_000;

export const deadlineFor = ({ dueAt, closesAt }: Dates) => dueAt ?? closesAt;

/** Resolves to whether that is news. */
export async function noteColumn(
  { id: courseId }: LinkedCourse,
  { url, source, label = '' }: Pick<LtiColumn, 'url' | 'source'> & { label?: string },
) {
  const db = await database();
  const where = { courseId_url: { courseId, url } };
  if ((await db.ltiColumn.findUnique({ where }))?.source === source) return false;
  await db.$transaction(async (tx) => {
    // Moodle's roster has been waiting for a column.
    const isFirst = (await tx.ltiColumn.count({ where: { courseId } })) === 0;
    if (isFirst) await tx.ltiCourse.update({ where: { id: courseId }, data: { rosterDueAt: new Date() } });
    await tx.ltiColumn.upsert({ where, create: { courseId, url, source, label }, update: { source } });
  });
  return true;
}

async function readColumns(course: LinkedCourse, url: string): Promise<LineItem[]> {
  const db = await database();
  const before = await db.ltiColumn.findMany({ where: { courseId: course.id } });
  const items = await readLineItems(course.platform, url, isAllowed(course, 'readColumns') ? 'readColumns' : 'columns');
  const isPlacing = course.placingUntil !== null && course.placingUntil > new Date();
  for (const item of items) {
    const [source, label] = [resourceIdOf(item), tidied(item.label)];
    const known = before.find((column) => column.url === item.id);
    // What a launch said of a column stands, unless its content has just been selected again.
    if (isReference(source) && (!known || isPlacing)) await noteColumn(course, { url: item.id, source, label });
    if (known && known.label !== label) await db.ltiColumn.updateMany({ where: { id: known.id }, data: { label } });
  }
  const gone = before.filter((column) => !items.some(({ id }) => id === column.url));
  if (gone.length > 0) await db.ltiColumn.deleteMany({ where: { id: { in: gone.map(({ id }) => id) } } });
  return items;
}

/** The columns whose assignment has other points or another due date than the LMS was told. */
export async function outdatedColumns({ id: courseId, classId }: LinkedCourse) {
  const columns = await (await database()).ltiColumn.findMany({ where: { courseId } });
  if (columns.length === 0) return [];
  const assignments = await Promise.all((await assignmentsOf(classId, 'planned')).map(columnOf));
  return columns.flatMap((column) => {
    const assignment = assignments.find((each) => referenceTo(each) === column.source);
    const now = assignment && { maxPoints: assignment.maxPoints, dueAt: deadlineFor(assignment) };
    return now && (now.maxPoints !== column.maxPoints || now.dueAt?.getTime() !== column.dueAt?.getTime())
      ? { column, now }
      : [];
  });
}

async function updateColumns(course: LinkedCourse, items: LineItem[]): Promise<void> {
  const db = await database();
  for (const { column, now } of await outdatedColumns(course)) {
    const item = items.find(({ id }) => id === column.url);
    // A maximum that someone has changed in the LMS stays, and the LMS scales the scores to it.
    // Moodle turns every empty grade into 0 when its maximum changes, so there it stays too.
    const isRescaled =
      course.platform.product !== 'moodle' &&
      item?.scoreMaximum === column.maxPoints &&
      now.maxPoints !== column.maxPoints &&
      now.maxPoints > 0;
    // A column that is new to Warren may have come, with last term's date, from a copied course.
    const listed = typeof item?.endDateTime === 'string' ? new Date(item.endDateTime) : now.dueAt;
    const isMoved = now.dueAt?.getTime() !== (column.maxPoints === null ? listed : column.dueAt)?.getTime();
    if (item && isAllowed(course, 'columns') && (isRescaled || isMoved)) {
      await replaceLineItem(course.platform, {
        ...item,
        ...(isRescaled && { scoreMaximum: now.maxPoints }),
        ...(isMoved && { endDateTime: now.dueAt?.toISOString() ?? null }),
      });
    }
    await db.$transaction(async (tx) => {
      // LMSs differ on what a new maximum does to the grades that they have.
      if (isRescaled)
        await tx.ltiScore.updateMany({
          where: { columnId: column.id, state: 'sent', points: { not: null } },
          data: queued(),
        });
      await tx.ltiColumn.updateMany({ where: { id: column.id }, data: { ...now, digest: '' } });
    });
  }
}

export const canListColumns = (course: LinkedCourse): course is LinkedCourse & { columnsUrl: string } =>
  course.columnsUrl !== null && (isAllowed(course, 'readColumns') || isAllowed(course, 'columns'));

export async function syncColumns(course: LinkedCourse & { columnsUrl: string }): Promise<void> {
  const isPlacing = course.placingUntil !== null && course.placingUntil > new Date();
  const after = (ms: number) => new Date(Date.now() + (isPlacing ? WHILE_PLACING_MS : ms));
  await updateCourse(course, { columnsDueAt: after(EVERY_MS) });
  try {
    await updateColumns(course, await readColumns(course, course.columnsUrl));
    if (course.columnsProblem) await updateCourse(course, { columnsProblem: null });
  } catch (error) {
    const columnsProblem = `The LMS’s columns could not be read or updated. ${lmsErrorOnly(error).message}`;
    await updateCourse(course, { columnsProblem, columnsDueAt: after(AFTER_FAILURE_MS) });
  }
}

/** What staff can send besides assignments, by reference. */
export async function totalsOf(classId: string): Promise<Map<string, string>> {
  const categories = (await categoriesOf(classId)).map(({ id, name }) => [categoryReference(id), name] as const);
  return new Map([[TOTAL, 'Total'], ...categories]);
}

export const totalColumnSchema = z.object({ source: z.string() });

/** Makes a column for the total or a category, unless the LMS has one. */
export async function addTotalColumn(staff: StaffAccess, source: string): Promise<void> {
  const course = await courseOf(staff);
  const label = `Warren: ${found((await totalsOf(course.classId)).get(source), 'category')}`;
  if (!canListColumns(course) || !isAllowed(course, 'columns')) {
    throw new Refusal(
      409,
      'The LMS does not let Warren make columns. Its administrator can allow that in the tool’s settings.',
    );
  }
  try {
    const existing = (await readColumns(course, course.columnsUrl)).find((item) => resourceIdOf(item) === source);
    const body = { label, scoreMaximum: PERCENT, resourceId: source, tag: TAG };
    const { id: url } = existing ?? (await createLineItem(course.platform, course.columnsUrl, body));
    await noteColumn(course, { url, source, label });
  } catch (error) {
    throw new Refusal(409, `The column could not be made. ${lmsErrorOnly(error).message}`);
  }
  await audit(await database(), staff, {
    action: 'lms.column',
    summary: `Began to send “${label}” to ${course.platform.name}.`,
  });
  wakeSync(course);
}
