// The LMSs through which an account signs in. A person's id there is unique within an issuer.
import { database } from '../../db/database.ts';
import { unlinkIdentity } from '../accounts/linking.ts';
import type { Viewer } from '../records.ts';
import { found } from '../refusal.ts';

const PREFIX = 'lti:';

export const providerAt = ({ issuer }: { issuer: string }) => PREFIX + issuer;

export async function isAnyLmsRegistered(): Promise<boolean> {
  return (await (await database()).ltiPlatform.count()) > 0;
}

export async function lmsAccountsOf({ id: userId }: Viewer) {
  const db = await database();
  const accounts = await db.account.findMany({ where: { userId, providerId: { startsWith: PREFIX } } });
  const platforms = await db.ltiPlatform.findMany({ select: { issuer: true, name: true }, orderBy: { id: 'asc' } });
  return accounts.map(({ id, providerId }) => {
    const name = platforms.find((platform) => providerAt(platform) === providerId)?.name;
    return { id, providerId, name: name ?? providerId.slice(PREFIX.length) };
  });
}

export type LmsAccount = Awaited<ReturnType<typeof lmsAccountsOf>>[number];

export async function unlinkLmsAccount(viewer: Viewer, id: string): Promise<void> {
  const account = (await lmsAccountsOf(viewer)).find((each) => each.id === id);
  const { providerId, name } = found(account, 'linked account');
  await unlinkIdentity(viewer, providerId, name);
}
