import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Transaction } from '../transaction.ts';

const MAX_PASSWORD_GUESSES = 10;
const WINDOW_MS = 60_000;

/** How many of something are allowed in a minute, and what to say after that. */
export interface Allowance {
  target: string;
  max: number;
  tooMany: string;
}

export const forgetOldGuesses = (tx: Transaction) =>
  tx.guesses.deleteMany({ where: { resetsAt: { lte: new Date() } } });

export function addGuess(tx: Transaction, target: string) {
  const create = { target, count: 1, resetsAt: new Date(Date.now() + WINDOW_MS) };
  return tx.guesses.upsert({ where: { target }, create, update: { count: { increment: 1 } } });
}

/** Counted before the guess is tried, so that a burst cannot slip by. */
export async function countGuess(target: string, max: number, tooMany: string): Promise<void> {
  const { count } = await (await database()).$transaction(async (tx) => {
    await forgetOldGuesses(tx);
    return addGuess(tx, target);
  });
  if (count > max) throw new Refusal(429, tooMany);
}

/** For a secret that has many right answers. A right one is not counted, but it forgives no wrong ones. */
export async function takeBackGuess(targets: string[]): Promise<void> {
  await (await database()).guesses.updateMany({
    where: { target: { in: targets } },
    data: { count: { decrement: 1 } },
  });
}

/** Runs a guess at a password, unless too many at the same target have failed lately. */
export async function limitingGuesses<Result>(target: string, guess: () => Promise<Result>): Promise<Result> {
  await countGuess(target, MAX_PASSWORD_GUESSES, 'Too many wrong passwords for this login name. Wait a minute.');
  const result = await guess();
  await (await database()).guesses.deleteMany({ where: { target } });
  return result;
}
