// A student's own attempts. To anyone else they do not exist.
import { database } from '../../db/database.ts';
import type { Attempt } from '../../db/generated/client.ts';
import { afterPromises, batched } from '../../hosts/node/batched.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { findAssignment } from '../assignments/schedule.ts';
import { findSeatFor, IN_USE } from '../classes/access.ts';
import type { Viewer } from '../records.ts';
import { codeWanted, hashIn, letIn, needsCode } from './browsers.ts';
import { arrivedInTime, isEndedByClock, isOverdue, isRunning } from './states.ts';

export async function ownAssignment(viewer: Viewer, id: string) {
  const assignment = found(await findAssignment(id), 'assignment');
  return { ...found(await findSeatFor(viewer, assignment), 'assignment'), assignment };
}

export const REMOVED =
  'Staff have removed you from this class’s roster, so you cannot go on with this attempt. The answers that you had saved are kept. If this is a mistake, tell them now.';

const ARCHIVED =
  'Staff have archived this work, so you cannot go on with it unless they restore it. The answers that you had saved are kept.';

/** Whoever asks. Every save and poll needs this. */
const attemptInUse = batched(async (ids: string[]) => {
  const rows = await (await database()).attempt.findMany({
    where: { id: { in: ids }, assignment: IN_USE },
    include: { seat: { select: { userId: true, removedAt: true } }, browsers: { select: { hash: true } } },
  });
  return ids.map((id) => rows.find((row) => row.id === id));
}, afterPromises);

async function ownWithBrowsers(viewer: Viewer, id: string) {
  const row = await attemptInUse(id);
  const own = row?.seat.userId === viewer.id && !row.seat.removedAt ? row : undefined;
  if (!own && (await wasRemovedDuring(viewer, { id }))) throw new Refusal(403, REMOVED);
  const running = { id, state: 'running', seat: { userId: viewer.id, removedAt: null } } as const;
  if (!own && (await (await database()).attempt.count({ where: running })) > 0) throw new Refusal(403, ARCHIVED);
  const { seat: _, browsers, ...attempt } = found(own, 'attempt');
  return { attempt, browsers };
}

/** In any browser, so nothing of a running one may be sent on the strength of this. */
export const ownAttempt = async (viewer: Viewer, id: string): Promise<Attempt> =>
  (await ownWithBrowsers(viewer, id)).attempt;

/**
 * Null while the browser has yet to give the start code. One that needs none is let in. A change gives the time at
 * which it arrived, as the attempt takes it even if it has ended since.
 */
export async function findAttemptInBrowser(browser: string, viewer: Viewer, id: string, arrivedAt?: Date) {
  const { attempt, browsers } = await ownWithBrowsers(viewer, id);
  if (browsers.some(({ hash }) => hash === hashIn(id, browser))) return attempt;
  if (!isRunning(attempt) && !(arrivedAt && arrivedInTime(attempt, arrivedAt))) return attempt;
  if (await needsCode(attempt, browser)) return null;
  await letIn(id, browser, new Date());
  return attempt;
}

export async function attemptInBrowser(...asked: Parameters<typeof findAttemptInBrowser>): Promise<Attempt> {
  const attempt = await findAttemptInBrowser(...asked);
  if (!attempt) throw codeWanted();
  return attempt;
}

/** Whether the viewer was taken off the roster while they were in such an attempt. */
export async function wasRemovedDuring({ id: userId }: Viewer, which: { id: string } | { assignmentId: string }) {
  const attempts = await (await database()).attempt.findMany({
    where: { ...which, seat: { userId, removedAt: { not: null } }, assignment: IN_USE },
    include: { seat: true },
  });
  return attempts.some(
    ({ seat: { removedAt }, ...attempt }) =>
      isRunning(attempt) || (removedAt && isEndedByClock(attempt) && !isOverdue(attempt, removedAt)),
  );
}
