// People whom another system vouches for. Only its own id for a person counts, never a name or an email address.
import { randomInt, randomUUID } from 'node:crypto';
import { database } from '../../db/database.ts';
import type { Viewer } from '../records.ts';
import { isDuplicate } from '../transaction.ts';
import { login as loginSchema } from './accounts.ts';
import { auth } from './auth.ts';
import { toViewer, VIEWER_FIELDS } from './session.ts';

/** A row of `Account`, which only one user can have. */
export interface Identity {
  providerId: string;
  accountId: string;
}

const LONGEST_STEM = 40;
const LONGEST_NAME = 100;

export async function ownerOf(identity: Identity): Promise<Viewer | null> {
  const where = { providerId_accountId: identity };
  const account = await (await database()).account.findUnique({ where, select: { user: { select: VIEWER_FIELDS } } });
  return account && toViewer(account.user);
}

export async function hasIdentityAt(userId: string, providerId: string): Promise<boolean> {
  return (await (await database()).account.count({ where: { userId, providerId } })) > 0;
}

export const hasPassword = (userId: string) => hasIdentityAt(userId, 'credential');

const cut = (text: string, length: number) => [...text].slice(0, length).join('');

/** An account with no password. It gets the login name that is suggested, with a number added if someone has that. */
export async function createAccountFor(identity: Identity, name: string, suggestedLogin: string): Promise<Viewer> {
  const db = await database();
  const stem = loginSchema.safeParse(cut(suggestedLogin.trim().replace(/\s+/g, '.'), LONGEST_STEM)).data ?? 'person';
  for (let username = stem; ; username = `${stem}-${randomInt(1000, 1_000_000)}`) {
    const id = randomUUID();
    const accounts = { create: { id: randomUUID(), ...identity } };
    const data = { id, username, name: cut(name, LONGEST_NAME), email: `${id}@warren.invalid`, accounts };
    try {
      return toViewer(await db.user.create({ data, select: VIEWER_FIELDS }));
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      // Another of their tabs may have been quicker.
      const owner = await ownerOf(identity);
      if (owner) return owner;
    }
  }
}

/** Asks for no proof, so the caller must have it. Resolves to `reply`, with the session's cookie added. */
export async function startSession({ id: userId }: { id: string }, reply = new Headers()): Promise<Headers> {
  const { headers } = await (await auth()).api.signInVouched({ body: { userId }, returnHeaders: true });
  for (const cookie of headers.getSetCookie()) reply.append('Set-Cookie', cookie);
  return reply;
}
