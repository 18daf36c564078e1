// Two markers may have the same thing open. Each save names the revision that it began from, and a stale one is refused.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { isDuplicate, type Transaction } from '../transaction.ts';

export const MAX_COMMENT = 5000;

/** 0 when nobody had said anything yet. */
export const revisionSchema = z.int().min(0).max(1e9);

export const commentSchema = z
  .string()
  .trim()
  .max(MAX_COMMENT, `A comment can be at most ${MAX_COMMENT.toLocaleString('en')} characters long.`)
  .regex(/^[\P{Cc}\t\r\n]*$/u, 'A comment cannot hold control characters.');

/** When it was not saved, `current` is what someone else wrote meanwhile. */
export interface Saved<State> {
  saved: boolean;
  current: State | null;
}

interface Write {
  create(tx: Transaction): Promise<unknown>;
  /** Must match only the row at the given revision. */
  update(tx: Transaction): Promise<{ count: number }>;
  afterwards(tx: Transaction): Promise<unknown>;
}

export async function writeIfUnchanged(revision: number, { create, update, afterwards }: Write): Promise<boolean> {
  try {
    return await (await database()).$transaction(async (tx) => {
      if (revision === 0) await create(tx);
      else if ((await update(tx)).count === 0) return false;
      await afterwards(tx);
      return true;
    });
  } catch (error) {
    if (isDuplicate(error)) return false;
    throw error;
  }
}

/** For the audit trail. Empty if the comment stays. */
export function commentChange(
  before: { comment: string } | null | undefined,
  { comment }: { comment: string },
): string {
  const old = before?.comment ?? '';
  if (old === comment) return '';
  if (!comment) return `Removed the comment “${old}”.`;
  return old ? `Changed the comment “${old}” to “${comment}”.` : `Commented “${comment}”.`;
}
