import { database } from '../../db/database.ts';
import { Refusal } from '../refusal.ts';

const MAX_GUESSES = 10;
const WINDOW_MS = 60_000;

/** Runs `guess`, unless too many at the same target have failed lately. Counted first, so that a burst cannot slip by. */
export async function limitingGuesses<Result>(target: string, guess: () => Promise<Result>): Promise<Result> {
  const db = await database();
  const { count } = await db.$transaction(async (tx) => {
    await tx.guesses.deleteMany({ where: { resetsAt: { lte: new Date() } } });
    const create = { target, count: 1, resetsAt: new Date(Date.now() + WINDOW_MS) };
    return tx.guesses.upsert({ where: { target }, create, update: { count: { increment: 1 } } });
  });
  if (count > MAX_GUESSES) throw new Refusal(429, 'Too many wrong passwords for this login name. Wait a minute.');
  const result = await guess();
  await db.guesses.deleteMany({ where: { target } });
  return result;
}
