// The LMSs through which an account signs in. A person's id there is unique within an issuer.
import { database } from '../../db/database.ts';
import type { Transaction } from '../transaction.ts';

const PREFIX = 'lti:';

export const providerAt = ({ issuer }: { issuer: string }) => PREFIX + issuer;

/** Null for an identity that is not from an LMS. */
export const issuerOf = (providerId: string) =>
  providerId.startsWith(PREFIX) ? providerId.slice(PREFIX.length) : null;

export async function isAnyLmsRegistered(): Promise<boolean> {
  return (await (await database()).ltiPlatform.count()) > 0;
}

/** Finds the members of any course whom these identities stand for. */
export const membersKnownAs = (identities: { providerId: string; accountId: string }[]) => ({
  subject: { in: identities.map(({ accountId }) => accountId) },
  OR: identities.flatMap(({ providerId, accountId: subject }) => {
    const issuer = issuerOf(providerId);
    return issuer ? { subject, course: { platform: { issuer } } } : [];
  }),
});

/** Finds the members whom this account's own identities stand for, even in courses that it has never opened. */
export async function membersFor(tx: Transaction, userId: string) {
  return membersKnownAs(
    await tx.account.findMany({ where: { userId }, select: { providerId: true, accountId: true } }),
  );
}
