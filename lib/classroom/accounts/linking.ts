// Joins an outside identity to an account that is already here. Only its owner can, with proof such as its password:
// being signed in is not enough, since on a shared computer that may be the last person's session.
import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { described, type signInSchema, WRONG_PASSWORD } from './accounts.ts';
import { auth } from './auth.ts';
import { guessTarget } from './devices.ts';
import { refuseIfDisabled } from './disabled.ts';
import { limitingGuesses } from './guesses.ts';
import type { Identity } from './identities.ts';
import { toViewer, VIEWER_FIELDS } from './session.ts';
import { arePasswordsOff, providerOf, requiredSso } from './sso-mode.ts';

/** Counts as a guess at the password, as signing in does, but starts no session. */
export async function provenOwner({ login, password, unlockCode }: z.infer<typeof signInSchema>, request: Headers) {
  return limitingGuesses(await guessTarget(login, request, unlockCode), async () => {
    // Where passwords are off, one is still good for moving its account to single sign-on, and for nothing after that.
    const unmoved = arePasswordsOff() && { accounts: { none: { providerId: providerOf(requiredSso()) } } };
    const account = await (await database()).account.findFirst({
      where: { providerId: 'credential', user: { username: login, ...unmoved } },
      select: { password: true, user: { select: VIEWER_FIELDS } },
    });
    const { verify } = (await (await auth()).$context).password;
    if (!account?.password || !(await verify({ hash: account.password, password })))
      throw new Refusal(401, WRONG_PASSWORD);
    await refuseIfDisabled(account.user);
    return toViewer(account.user);
  });
}

/** The caller must have proof that `owner` is asking. `provider` is the other system's name. */
export async function linkIdentity(owner: Viewer, identity: Identity, provider: string, { mayReplace = false } = {}) {
  const { providerId, accountId } = identity;
  await (await database()).$transaction(async (tx) => {
    if (mayReplace && (await tx.account.deleteMany({ where: { providerId, userId: owner.id } })).count > 0) {
      await tx.session.deleteMany({ where: { userId: owner.id } });
    }
    const clash = await tx.account.findFirst({ where: { providerId, OR: [{ accountId }, { userId: owner.id }] } });
    if (clash?.accountId === accountId && clash.userId === owner.id) return;
    if (clash?.accountId === accountId) throw new Refusal(409, `You already have another account for ${provider}.`);
    if (clash) throw new Refusal(409, `That account is already linked to someone else in ${provider}.`);
    await tx.account.create({ data: { id: randomUUID(), userId: owner.id, ...identity } });
    const summary = `${described(owner)} linked their account to ${provider}.`;
    await audit(tx, { viewer: owner }, { action: 'account.link', subjectId: owner.id, summary });
  });
}
