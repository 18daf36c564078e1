// Works through the scores that are due, and leaves an LMS alone while it is down or busy.
import pLimit from 'p-limit';
import { database } from '../../../db/database.ts';
import { giveWay } from '../../../hosts/node/give-way.ts';
import { type LinkedCourse, updateCourse } from '../courses.ts';
import type { LmsError } from '../services/request.ts';
import { deliver } from './deliver.ts';

const AT_ONCE = 4;
const IN_ONE_TURN = 200;
/** With this many failures in a row, it is the LMS that is at fault, and not one score. */
const DOWN_AFTER = 4;
const PAUSE_MS = { first: 1000, longest: 5 * 60_000, asked: 3_600_000 };

const dueIn = ({ id }: LinkedCourse, by?: Date) => ({ dueAt: { not: null, lte: by }, column: { courseId: id } });

/** When the first score is due, if any is waiting. */
export async function nextDue(course: LinkedCourse): Promise<Date | undefined> {
  const first = await (await database()).ltiScore.findFirst({ where: dueIn(course), orderBy: { dueAt: 'asc' } });
  return first?.dueAt ?? undefined;
}

/** `mayGo` says whether what was compared still holds. Once it says no, nothing more is sent in this turn. */
export async function sendDue(course: LinkedCourse, mayGo: () => Promise<boolean>): Promise<void> {
  const rows = await (await database()).ltiScore.findMany({
    where: dueIn(course, new Date()),
    include: { column: { select: { url: true } }, member: { select: { subject: true } } },
    orderBy: { dueAt: 'asc' },
    take: IN_ONE_TURN,
  });
  const run: { failures: number; inARow: number; isOver: boolean; down?: LmsError; isColumnGone?: boolean } = {
    failures: course.failures,
    inARow: 0,
    isOver: false,
  };
  async function isStillTrue() {
    run.isOver ||= !(await mayGo());
    return !run.isOver;
  }
  const limit = pLimit(AT_ONCE);
  const sending = rows.map((row) =>
    limit(async () => {
      if (run.down || run.isOver) return;
      await giveWay();
      const error = await deliver(course, row, isStillTrue);
      run.isColumnGone ||= error?.status === 404;
      if (!error || error.isAboutRequest) Object.assign(run, { failures: 0, inARow: 0 });
      else if (error.isThrottling || error.waitMs > 0 || ++run.inARow >= DOWN_AFTER) run.down ??= error;
    }),
  );
  // All must end before the turn does, or one could overlap with the next turn's.
  const fault = (await Promise.allSettled(sending)).find((outcome) => outcome.status === 'rejected');
  if (fault) throw fault.reason;

  if (run.isColumnGone) await updateCourse(course, { columnsDueAt: new Date() });
  if (run.down) {
    const backOff = Math.min(PAUSE_MS.first * 2 ** run.failures, PAUSE_MS.longest);
    const pausedUntil = new Date(Date.now() + Math.max(backOff, Math.min(run.down.waitMs, PAUSE_MS.asked)));
    await updateCourse(course, { failures: run.failures + 1, pausedUntil });
  } else if (run.failures !== course.failures) await updateCourse(course, { failures: run.failures });
}
