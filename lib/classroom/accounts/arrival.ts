import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Viewer } from '../records.ts';
import { createAccount, signUpSchema } from './accounts.ts';

/** A guest who follows a link or gives a code makes an account in the same step. */
export const arrivalSchema = z.object({ account: signUpSchema.optional() });

export interface Arrival extends z.infer<typeof arrivalSchema> {
  viewer: Viewer | null;
}

export interface Arrived {
  /** The page to go to. */
  next: string;
  /** They set the session's cookie. */
  headers?: Headers;
}

/** Runs `enter` as the viewer, or else as a new account, which is taken back if `enter` fails. */
export async function arrive(
  { viewer, account }: Arrival,
  createdInClass: string | null,
  enter: (viewer: Viewer) => Promise<string>,
): Promise<Arrived> {
  if (viewer && !account) return { next: await enter(viewer) };
  if (!account) throw new Refusal(401, 'Sign in first, or choose a login name and a password.');
  const db = await database();
  const made = await createAccount(account);
  const where = { id: made.viewer.id };
  try {
    await db.user.update({ where, data: { createdInClass } });
    return { next: await enter(made.viewer), headers: made.headers };
  } catch (error) {
    await db.user.delete({ where });
    throw error;
  }
}
