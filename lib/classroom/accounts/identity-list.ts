// The outside identities of an account, as its owner sees them, and taking them away.
import { database } from '../../db/database.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import type { Transaction } from '../transaction.ts';
import { described } from './accounts.ts';
import { hasPassword } from './identities.ts';
import { issuerOf, membersKnownAs } from './lms-providers.ts';
import { renewLmsRoles } from './lms-role.ts';
import { providerName, refuseIfPasswordsAreOff } from './sso-mode.ts';

export async function identitiesOf({ id: userId }: Viewer) {
  const db = await database();
  const accounts = await db.account.findMany({ where: { userId, providerId: { not: 'credential' } } });
  const platforms = await db.ltiPlatform.findMany({ select: { issuer: true, name: true }, orderBy: { id: 'asc' } });
  return accounts.map(({ id, providerId }) => {
    const lms = issuerOf(providerId);
    const name = platforms.find(({ issuer }) => issuer === lms)?.name ?? lms ?? providerName(providerId);
    return { id, name, isLms: lms !== null };
  });
}

export type ListedIdentity = Awaited<ReturnType<typeof identitiesOf>>[number];

export async function unlinkIdentity(viewer: Viewer, id: string): Promise<void> {
  const { name } = found(
    (await identitiesOf(viewer)).find((each) => each.id === id),
    'linked account',
  );
  refuseIfPasswordsAreOff();
  if (!(await hasPassword(viewer.id))) {
    throw new Refusal(409, 'Your account has no password, so you could not sign in to it again.');
  }
  await (await database()).$transaction(async (tx) => {
    const { count } = await tx.account.deleteMany({ where: { id } });
    const summary = `${described(viewer)} unlinked their account from ${name}.`;
    if (count > 0) await audit(tx, { viewer }, { action: 'account.unlink', subjectId: viewer.id, summary });
    await renewLmsRoles(tx, [viewer.id]);
  });
}

/**
 * For a reset: whoever knew the old password could have linked an identity of their own. The one that the account was
 * made with is older than any password, and stays. Resolves to how many went.
 */
export async function unlinkThoseLinkedByPassword(tx: Transaction, userId: string): Promise<number> {
  const password = await tx.account.findFirst({ where: { userId, providerId: 'credential' } });
  if (!password) return 0;
  const where = { userId, id: { not: password.id }, createdAt: { gte: password.createdAt } };
  const linked = await tx.account.findMany({ where });
  await tx.account.deleteMany({ where });
  // Or the seat's scores would go on being sent as the intruder's. The owner settles it by linking again.
  await tx.ltiMember.updateMany({
    where: { ...membersKnownAs(linked), seat: { userId } },
    data: { userId: null, isDoubtful: true },
  });
  await renewLmsRoles(tx, [userId]);
  return linked.length;
}
