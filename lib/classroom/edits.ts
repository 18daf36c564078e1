// Saves what a staff form changed, and never what it merely showed.

import { z } from 'zod';
import { database } from '../db/database.ts';
import { changesIn, clashesWith, type Edit, type EditReply, type Values, valueAt } from '../sync/edit.ts';
import { Refusal, refusesRequest } from '../words/refusal.ts';
import type { Transaction } from './transaction.ts';

const valuesSchema = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

export const editSchema = z.object({ base: valuesSchema, values: valuesSchema });

interface Editable<Row> {
  read(tx: Transaction): Promise<Row>;
  valuesOf(row: Row): Values;
  /** Says which fields exist besides those that `valuesOf` gives. */
  isField?(field: string): boolean;
  /** Checks and stores the fields that are to differ from the row's. */
  write(tx: Transaction, row: Row, changes: Values): Promise<void>;
}

/** All or nothing, in one transaction. */
export async function saveEdit<Row>(edit: Edit, { read, valuesOf, isField, write }: Editable<Row>): Promise<EditReply> {
  let theirs = edit.base;
  try {
    return await (await database()).$transaction(async (tx): Promise<EditReply> => {
      const row = await read(tx);
      const stored = valuesOf(row);
      const unknown = Object.keys(edit.values).find((field) => !Object.hasOwn(stored, field) && !isField?.(field));
      if (unknown !== undefined) throw new Refusal(400, `There is no “${unknown}” to change.`);
      theirs = stored;
      if (clashesWith(edit, theirs).length > 0) return { saved: false, theirs };
      const changes = changesIn({ base: theirs, values: changesIn(edit) });
      if (Object.keys(changes).length === 0) return { saved: true, values: theirs };
      await write(tx, row, changes);
      return { saved: true, values: valuesOf(await read(tx)) };
    });
  } catch (error) {
    // A change can be wrong only beside a newer value, such as a due time after a closing time that was moved.
    const isStale = Object.entries(edit.base).some(([field, value]) => value !== valueAt(theirs, field));
    if (refusesRequest(error, 400) && isStale) return { saved: false, theirs };
    throw error;
  }
}
