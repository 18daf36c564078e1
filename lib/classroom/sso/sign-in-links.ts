// The way back in when single sign-on fails: a link from the command line, which needs no password and no provider.
import { database } from '../../db/database.ts';
import { accountWithLogin, described } from '../accounts/accounts.ts';
import type { Arrived } from '../accounts/arrival.ts';
import { refuseIfDisabled } from '../accounts/disabled.ts';
import { startSession } from '../accounts/identities.ts';
import { deadLink, findLink, issueLink, spendLink } from '../accounts/links.ts';
import { recordInClasses, THE_COMMAND } from '../accounts/resets.ts';
import { noteProof } from './newcomer.ts';

export async function signInLinkFor(login: string): Promise<string> {
  const user = await accountWithLogin(login);
  await refuseIfDisabled(user);
  const link = { purpose: 'signIn', userId: user.id } as const;
  return (await database()).$transaction(async (tx) => {
    await tx.oneTimeLink.deleteMany({ where: link });
    await recordInClasses(
      tx,
      THE_COMMAND,
      user.id,
      'account.sign-in-link',
      `Issued a sign-in link for ${described(user)}.`,
    );
    return issueLink(tx, link);
  });
}

export async function findSignInLink(token: string) {
  const link = await findLink(token);
  return link?.purpose === 'signIn' && link.user ? { tokenHash: link.tokenHash, user: link.user } : null;
}

export async function signInByLink(token: string): Promise<Arrived> {
  const link = await findSignInLink(token);
  if (!link) throw deadLink();
  const { tokenHash, user } = link;
  await refuseIfDisabled(user);
  await (await database()).$transaction(async (tx) => {
    await spendLink(tx, { tokenHash });
    await recordInClasses(
      tx,
      { viewer: user },
      user.id,
      'account.sign-in',
      `The sign-in link for ${described(user)} was used.`,
    );
  });
  return { next: '/account', headers: await noteProof(await startSession(user), user) };
}
