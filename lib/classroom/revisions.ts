// Saving a row that two people, or two tabs, may have open. Each save names the revision that it began from.
import { z } from 'zod';
import { database } from '../db/database.ts';
import { replyWithoutWriting, type SaveReply } from '../sync/conflict-rule.ts';
import type { Transaction } from './transaction.ts';

/** 0 when nothing was stored yet. */
export const revisionSchema = z.int().min(0).max(1e9);

interface RevisedRow<Stored> {
  read(tx: Transaction): Promise<Stored | null>;
  /** The part of what is stored that a save replaces, in the same form as the save's `content`. */
  contentOf(stored: Stored): unknown;
  write(tx: Transaction, revision: number): Promise<unknown>;
}

/** Writes, in one transaction, unless the conflict rule says otherwise. `isWritten` is false for a repeated save too. */
export async function saveRevision<Stored extends { revision: number }>(
  { base, content }: { base: number; content: unknown },
  { read, contentOf, write }: RevisedRow<Stored>,
): Promise<{ reply: SaveReply<Stored>; isWritten: boolean }> {
  const revision = base + 1;
  return (await database()).$transaction(async (tx) => {
    const describe = (stored: Stored) => ({ content: contentOf(stored) });
    const reply = replyWithoutWriting(await read(tx), describe, { base, content, revision });
    if (!reply) await write(tx, revision);
    return { reply: reply ?? { saved: true, revision }, isWritten: !reply };
  });
}
