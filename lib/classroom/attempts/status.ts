// What an attempt's page asks every few seconds. A whole hall does, so those that ask together share their queries.
import { database } from '../../db/database.ts';
import type { Attempt } from '../../db/generated/client.ts';
import { afterPromises, batched } from '../../hosts/node/batched.ts';
import { withTerms } from './clock.ts';
import type { AttemptStatus } from './records.ts';
import { isHandedIn, isRunning, needsSubmit } from './states.ts';

const idsOf = (attempts: Attempt[]) => ({ in: attempts.map(({ id }) => id) });

const whileRunning = batched(async (attempts: Attempt[]) => {
  const db = await database();
  const [timed, answers, notices] = await Promise.all([
    withTerms(attempts),
    db.attemptAnswer.findMany({
      where: { attemptId: idsOf(attempts) },
      select: { attemptId: true, question: true, revision: true },
    }),
    db.notice.findMany({
      where: { assignmentId: { in: [...new Set(attempts.map(({ assignmentId }) => assignmentId))] } },
      orderBy: { postedAt: 'asc' },
    }),
  ]);
  return attempts.map((attempt) => {
    const running = timed.find(({ id }) => id === attempt.id);
    const own = answers.filter(({ attemptId }) => attemptId === attempt.id);
    return (
      running && {
        endsAt: running.endsAt?.getTime() ?? null,
        // A reopened attempt is as late as it was the first time.
        dueAt: (running.receivedAt ? null : running.terms.dueAt?.getTime()) ?? null,
        ended: false,
        needsSubmit: needsSubmit(attempt, running.assignment.rules),
        revisions: Object.fromEntries(own.map(({ question, revision }) => [question, revision])),
        notices: notices
          .filter(({ assignmentId }) => assignmentId === attempt.assignmentId)
          .map(({ id, text, postedAt }) => ({ id, text, postedAt: postedAt.getTime() })),
      }
    );
  });
}, afterPromises);

async function hasQueuedLab({ id: attemptId }: Attempt): Promise<boolean> {
  const where = { attemptId, status: 'grading' } as const;
  return (await (await database()).submission.findFirst({ where, select: { id: true } })) !== null;
}

export async function attemptStatus(attempt: Attempt, now = new Date()): Promise<AttemptStatus> {
  const running = isRunning(attempt) && (await whileRunning(attempt));
  if (running) return { now: now.getTime(), ...running };
  // A lab that was dropped or marked by hand is still graded, though the score does not wait for it.
  const isGrading = isHandedIn(attempt) && (attempt.points === null || (await hasQueuedLab(attempt)));
  const over = { ended: true, lapsed: attempt.state === 'lapsed', isGrading };
  return { now: now.getTime(), endsAt: null, dueAt: null, ...over, revisions: {}, notices: [] };
}
