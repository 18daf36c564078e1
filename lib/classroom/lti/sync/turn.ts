// One turn of syncing a course: its columns, its roster, and then its scores. With nothing to do, it only reads.
import { findCourseWhere, type LinkedCourse } from '../courses.ts';
import { syncRoster } from '../roster/sync.ts';
import { countChanges, staleColumns } from '../scores/changes.ts';
import { checkGrades } from '../scores/check.ts';
import { canListColumns, outdatedColumns, syncColumns } from '../scores/columns.ts';
import { compareColumns } from '../scores/compare.ts';
import { nextDue, sendDue } from '../scores/send.ts';
import { withLease } from './lease.ts';
import { isSyncPaused } from './pause.ts';

export const REST_MS = { usual: 10_000, longest: 120_000 };
/** A course rests this many times as long as its gradebook took to read, so a large class or a busy site is read less often. */
const REST_FACTOR = 30;
/** While another process has the course, or staff keep changing it. */
const SOON_MS = 1000;

const load = (id: string) => findCourseWhere({ id, class: { archivedAt: null } });

const isPaused = ({ pausedUntil }: LinkedCourse) => pausedUntil !== null && pausedUntil > new Date();

const isRosterDue = ({ rosterUrl, rosterDueAt }: LinkedCourse) => rosterUrl !== null && rosterDueAt <= new Date();

async function areColumnsDue(course: LinkedCourse): Promise<boolean> {
  if (!canListColumns(course)) return false;
  return course.columnsDueAt <= new Date() || (!course.columnsProblem && (await outdatedColumns(course)).length > 0);
}

/** In how long a score can next be sent. */
async function untilSending(course: LinkedCourse): Promise<number> {
  const due = await nextDue(course);
  return due ? Math.max(+due, course.pausedUntil?.getTime() ?? 0) - Date.now() : Infinity;
}

async function hasWork(course: LinkedCourse): Promise<boolean> {
  const hasCalls = async () => course.needsCheck || isRosterDue(course) || (await areColumnsDue(course));
  if ((await untilSending(course)) <= 0 || (!isPaused(course) && (await hasCalls()))) return true;
  return (await staleColumns(course, new Date())).stale.length > 0;
}

/** The course is loaded again for each step, as the step before may have given it work. */
async function callForNews(id: string): Promise<LinkedCourse | null> {
  let course = await load(id);
  if (!course || isPaused(course)) return course;
  if (canListColumns(course) && (await areColumnsDue(course))) await syncColumns(course);
  course = await load(id);
  if (course?.rosterUrl && isRosterDue(course)) await syncRoster(course, course.rosterUrl);
  if (course?.needsCheck) await checkGrades(course);
  return course;
}

/** Resolves to how long the course may rest. */
export async function takeTurn(id: string, isStopping = () => false): Promise<number> {
  const first = await load(id);
  if (!first || (await isSyncPaused())) return REST_MS.usual;
  let started = performance.now();
  const isBusy = await hasWork(first);
  let [readingMs, atLeastMs] = [performance.now() - started, 0];

  async function work(isHeld: () => boolean): Promise<void> {
    const course = await callForNews(id);
    if (!course || !isHeld()) return;
    started = performance.now();
    const now = new Date();
    const { changes, stale } = await staleColumns(course, now);
    await compareColumns(course, stale, now);
    readingMs += performance.now() - started;
    // What staff have just done may be to hold these very scores.
    const isCurrent = async () => (await countChanges(course.classId)) === changes;
    if (!isPaused(course)) await sendDue(course, async () => (await isCurrent()) && isHeld() && !isStopping());
    if (!(await isCurrent())) atLeastMs = Math.max(SOON_MS, readingMs);
  }
  if (isBusy && !(await withLease(id, work))) atLeastMs = SOON_MS;

  const rest = Math.min(Math.max(REST_MS.usual, readingMs * REST_FACTOR), REST_MS.longest);
  const after = await load(id);
  return Math.max(atLeastMs, Math.min(rest, after ? await untilSending(after) : rest));
}
