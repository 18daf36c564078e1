// Joins an outside identity to an account that is already here. Only the account's owner can, by giving its password:
// being signed in is not enough, since on a shared computer that may be the last person's session.
import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { database } from '../../db/database.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { described, type signInSchema, WRONG_PASSWORD } from './accounts.ts';
import { auth } from './auth.ts';
import { guessTarget } from './devices.ts';
import { limitingGuesses } from './guesses.ts';
import type { Identity } from './identities.ts';
import { toViewer, VIEWER_FIELDS } from './session.ts';

/** Counts as a guess at the password, as signing in does, but starts no session. */
export async function provenOwner({ login, password, unlockCode }: z.infer<typeof signInSchema>, request: Headers) {
  return limitingGuesses(await guessTarget(login, request, unlockCode), async () => {
    const account = await (await database()).account.findFirst({
      where: { providerId: 'credential', user: { username: login } },
      select: { password: true, user: { select: VIEWER_FIELDS } },
    });
    const { verify } = (await (await auth()).$context).password;
    if (account?.password && (await verify({ hash: account.password, password }))) return toViewer(account.user);
    throw new Refusal(401, WRONG_PASSWORD);
  });
}

/** `owner` must come from `provenOwner`. `provider` is the other system's name. */
export async function linkIdentity(owner: Viewer, identity: Identity, provider: string): Promise<void> {
  const { providerId, accountId } = identity;
  await (await database()).$transaction(async (tx) => {
    const clash = await tx.account.findFirst({ where: { providerId, OR: [{ accountId }, { userId: owner.id }] } });
    if (clash?.accountId === accountId && clash.userId === owner.id) return;
    if (clash?.accountId === accountId) throw new Refusal(409, `You already have another account for ${provider}.`);
    if (clash) throw new Refusal(409, `That account is already linked to someone else in ${provider}.`);
    await tx.account.create({ data: { id: randomUUID(), userId: owner.id, ...identity } });
    const summary = `${described(owner)} linked their account to ${provider}.`;
    await audit(tx, { viewer: owner }, { action: 'account.link', summary });
  });
}
