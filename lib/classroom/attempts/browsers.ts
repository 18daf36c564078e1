// The browsers that an attempt is open in. One that was let in stays in, so that it can send the answers which it holds.
import { database } from '../../db/database.ts';
import type { Attempt } from '../../db/generated/client.ts';
import { Refusal } from '../../words/refusal.ts';
import { loadAssignment } from '../assignments/schedule.ts';
import { hashOf } from '../assignments/snapshots.ts';
import { isDuplicate, type Transaction } from '../transaction.ts';
import { checkCode } from './start-code.ts';

type AttemptRef = Pick<Attempt, 'id' | 'assignmentId' | 'seatId'>;

export const hashIn = (attemptId: string, browser: string) => hashOf(`${attemptId} ${browser}`);

export const addBrowser = (tx: Transaction, attemptId: string, browser: string, enteredAt: Date) =>
  tx.attemptBrowser.createMany({ data: { attemptId, hash: hashIn(attemptId, browser), enteredAt } });

/** For a browser that has given the code, or needs none. Two of its tabs may ask at once. */
export async function letIn(attemptId: string, browser: string, now: Date): Promise<void> {
  await addBrowser(await database(), attemptId, browser, now).catch((error) => {
    if (!isDuplicate(error)) throw error;
  });
}

/** Whether the browser must give the start code before it gets anything of this running attempt. */
export async function needsCode({ id, assignmentId }: AttemptRef, browser: string | undefined): Promise<boolean> {
  const known = await (await database()).attemptBrowser.findMany({ where: { attemptId: id }, select: { hash: true } });
  // An attempt that release 0.1.0 started knows no browser, and goes on in the first that asks.
  if (known.length === 0 || (browser && known.some(({ hash }) => hash === hashIn(id, browser)))) return false;
  return (await loadAssignment(assignmentId)).rules.startCode !== null;
}

export const codeWanted = () => new Refusal(423, 'Enter the start code to continue this attempt in this browser.');

/** The code is the assignment's as it is now, and wrong ones count with those given at the start. */
export async function enterWithCode(attempt: AttemptRef, browser: string, code: string | undefined, now = new Date()) {
  if (await needsCode(attempt, browser))
    await checkCode(await loadAssignment(attempt.assignmentId), attempt.seatId, code);
  await letIn(attempt.id, browser, now);
}

/** When each browser was let in, from the first. */
export async function browserTimes(attemptId: string): Promise<Date[]> {
  const rows = await (await database()).attemptBrowser.findMany({
    where: { attemptId },
    orderBy: { enteredAt: 'asc' },
  });
  return rows.map(({ enteredAt }) => enteredAt);
}

/** By attempt, for those of an assignment that had more than one: how many, and when the last was let in. */
export async function severalBrowsers(assignmentId: string) {
  const rows = await (await database()).attemptBrowser.groupBy({
    by: ['attemptId'],
    where: { attempt: { assignmentId } },
    having: { attemptId: { _count: { gt: 1 } } },
    _count: true,
    _max: { enteredAt: true },
  });
  return new Map(rows.map((row) => [row.attemptId, { count: row._count, lastAt: Number(row._max.enteredAt) }]));
}
