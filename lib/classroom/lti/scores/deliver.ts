// Sends one score of the outbox, and records how that went.
import { database } from '../../../db/database.ts';
import type { LtiScore } from '../../../db/generated/client.ts';
import type { LinkedCourse } from '../courses.ts';
import { isAllowed, postScore, type Result, readResult } from '../services/grades.ts';
import { type LmsError, lmsErrorOnly } from '../services/request.ts';
import { differenceText, isSameShare, shareOf } from './states.ts';

export type Outgoing = LtiScore & { column: { url: string }; member: { subject: string } };

/** Moodle counts in whole seconds, and refuses a score whose stamp is not later than the last. */
const STAMPS_APART_MS = 1000;

const ADVICE: Record<number, string> = {
  400: 'They may not be a student of the course there.',
  404: 'The column may have been deleted there.',
  409: 'It has a later grade for this student.',
  422: 'The assignment may be unpublished there or allow no more attempts, or they may not be a student of the course.',
};

/** Doubles with each try. What the LMS has refused waits longer, as someone must usually put something right first. */
function retryMs(tries: number, { isAboutRequest, status }: LmsError): number {
  const [first, longest] = isAboutRequest && status !== 409 ? [60_000, 3_600_000] : [1000, 600_000];
  return Math.min(first * 2 ** tries, longest);
}

/** A zero for missing work, or a clearing, could wipe out a grade that someone typed into the LMS. */
const couldErase = ({ points, isMissing, state }: Outgoing) => (points === null || isMissing) && state !== 'differs';

function isSomeoneElses(result: Result | undefined, row: Outgoing): boolean {
  const theirs = shareOf(result?.grade);
  return theirs !== null && ![row.sentShare, row.triedShare, shareOf(row)].some((ours) => isSameShare(theirs, ours));
}

/** Resolves to the LMS's error, if there was one. `mayGo` is asked at the last moment. */
export async function deliver(
  course: LinkedCourse,
  row: Outgoing,
  mayGo: () => Promise<boolean>,
): Promise<LmsError | undefined> {
  const { ltiScore } = await database();
  const { platform } = course;
  const { columnId, memberId, column, member } = row;
  const update = (data: Partial<LtiScore>) => ltiScore.updateMany({ where: { columnId, memberId }, data });
  const read = async () =>
    isAllowed(course, 'results') ? readResult(platform, column.url, member.subject) : undefined;
  const share = shareOf(row);
  try {
    // These two erase a teacher's comment unless the score repeats it.
    const keepsComment = platform.product === 'moodle' || platform.product === 'blackboard';
    const before = keepsComment || couldErase(row) ? await read() : undefined;
    if (couldErase(row) && isSomeoneElses(before, row)) {
      await update({
        state: 'differs',
        dueAt: null,
        problem: differenceText(before?.grade),
      });
      return undefined;
    }
    if (!(await mayGo())) return undefined;
    // Every try has a later stamp, so a request that hung and arrives late cannot undo a newer score.
    const stamp = new Date(Math.max(Date.now(), (row.triedAt?.getTime() ?? 0) + STAMPS_APART_MS));
    if ((await update({ triedAt: stamp, triedShare: share })).count === 0) return undefined;
    const score = { ...row, comment: keepsComment ? before?.comment : undefined };
    await postScore(platform, column.url, member.subject, stamp, score).catch(async (error) => {
      const isThere =
        lmsErrorOnly(error).status === 409 &&
        isAllowed(course, 'results') &&
        isSameShare(shareOf((await read())?.grade), share);
      if (!isThere) throw error;
    });
    await update({ state: 'sent', sentAt: new Date(), sentShare: share, dueAt: null, problem: null, tries: 0 });
    return undefined;
  } catch (thrown) {
    const error = lmsErrorOnly(thrown);
    const problem = [error.message, ADVICE[error.status ?? 0]].filter(Boolean).join(' ');
    await update({
      state: 'failed',
      problem,
      tries: row.tries + 1,
      dueAt: new Date(Date.now() + retryMs(row.tries, error)),
    });
    return error;
  }
}
