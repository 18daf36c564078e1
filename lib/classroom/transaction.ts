import 'server-only';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Prisma } from '../db/generated/client.ts';

/** The database, or the client that `$transaction` gives. */
export type Transaction = Prisma.TransactionClient;

/** Whether a write lost a race for a unique key. */
export const isDuplicate = (error: unknown) => (error as { code?: string } | null)?.code === 'P2002';

/** For a transaction that may have to write a different value into every seat of the largest class. */
export const WHOLE_CLASS = { timeout: 120_000 };

const WRITTEN_AT_ONCE = 200;

/** Lets the thread serve others during a long write. Unlike `inBatches` it waits for no lull, so a transaction may use it. */
export async function writeInParts<Item>(items: Item[], write: (part: Item[]) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += WRITTEN_AT_ONCE) {
    await nextTurn();
    await write(items.slice(start, start + WRITTEN_AT_ONCE));
  }
}

/** Thrown to undo a transaction when another request got there first. */
export class Overtaken extends Error {}
