import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';

export const DISABLED = 'This account has been disabled. Ask the administrator of this site to enable it again.';

export async function isDisabled(userId: string): Promise<boolean> {
  return (await (await database()).user.count({ where: { id: userId, disabledAt: { not: null } } })) > 0;
}

/** No session begins without this check. A way in also makes it before it changes anything, once it has proof of who asks. */
export async function refuseIfDisabled(account: { id: string } | null): Promise<void> {
  if (account && (await isDisabled(account.id))) throw new Refusal(403, DISABLED);
}
