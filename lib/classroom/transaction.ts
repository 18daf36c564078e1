import 'server-only';
import type { Prisma } from '../db/generated/client.ts';

/** The database, or the client that `$transaction` gives. */
export type Transaction = Prisma.TransactionClient;

/** Whether a write lost a race for a unique key. */
export const isDuplicate = (error: unknown) => (error as { code?: string } | null)?.code === 'P2002';

/** For a transaction that may have to write a different value into every seat of the largest class. */
export const WHOLE_CLASS = { timeout: 120_000 };

/** Thrown to undo a transaction when another request got there first. */
export class Overtaken extends Error {}
