// Links that set a new password. There is no mail server, so someone who knows the person hands the link over.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import { type StaffAccess, seatIn } from '../classes/access.ts';
import { type Actor, audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import type { Transaction } from '../transaction.ts';
import { accountWithId, accountWithLogin, described, newPassword, openSession } from './accounts.ts';
import type { Arrived } from './arrival.ts';
import { auth } from './auth.ts';
import { refuseIfDisabled } from './disabled.ts';
import { unlinkThoseLinkedByPassword } from './identity-list.ts';
import { deadLink, findLink, issueLink, spendLink } from './links.ts';
import { arePasswordsOff, refuseIfPasswordsAreOff } from './sso-mode.ts';
import { refuseWeakPassword } from './weak-passwords.ts';

export const THE_COMMAND = { viewer: { id: null, name: 'The warren command' } };

export const resetSchema = z.object({ password: newPassword });

/** Whoever holds a reset link holds the account, so an instructor gets none for an account with powers of its own. */
export const resettableIn = (classId: string) =>
  ({ createdInClass: classId, role: 'student', isAuthor: false, staffOf: { none: {} } }) as const;

/** Every class in which the account has a seat or a post is told, since its work there is at stake too. */
export async function recordInClasses(
  tx: Transaction,
  { viewer }: Actor,
  userId: string,
  action: string,
  summary: string,
) {
  await audit(tx, { viewer }, { action, summary, subjectId: userId });
  for (const seat of await tx.seat.findMany({ where: { userId } })) {
    await audit(tx, { viewer, class: { id: seat.classId } }, { action, summary, seatId: seat.id, subjectId: userId });
  }
  for (const { classId } of await tx.staff.findMany({ where: { userId } })) {
    await audit(tx, { viewer, class: { id: classId } }, { action, summary, subjectId: userId });
  }
}

async function issue(actor: Actor, user: { id: string; name: string; username: string }): Promise<string> {
  refuseIfPasswordsAreOff();
  await refuseIfDisabled(user);
  return (await database()).$transaction(async (tx) => {
    await tx.oneTimeLink.deleteMany({ where: { userId: user.id } });
    await recordInClasses(
      tx,
      actor,
      user.id,
      'account.reset-link',
      `Issued a password reset link for ${described(user)}.`,
    );
    return issueLink(tx, { purpose: 'reset', userId: user.id, classId: actor.class?.id, issuerId: actor.viewer.id });
  });
}

export async function resetLinkForSeat(staff: StaffAccess, seatId: string): Promise<string> {
  const { userId } = await seatIn(staff, seatId);
  refuseIfPasswordsAreOff();
  if (!userId) throw new Refusal(409, 'No account holds this seat. Send its personal link instead.');
  const user = await (await database()).user.findFirst({ where: { id: userId, ...resettableIn(staff.class.id) } });
  if (user) return issue(staff, user);
  throw new Refusal(
    403,
    'You can reset only a student account that was created through this class. The administrator can reset any other.',
  );
}

/** Not for their own, or whoever found the administrator signed in could keep the account. */
export async function resetLinkForAccount(administrator: Viewer, id: string): Promise<string> {
  if (id === administrator.id) throw new Refusal(409, 'Change your own password on your account’s page.');
  return issue({ viewer: administrator }, await accountWithId(id));
}

/** For whoever can run commands on the server, who has the database anyway. */
export async function resetLinkForLogin(login: string): Promise<string> {
  return issue(THE_COMMAND, await accountWithLogin(login));
}

/** An instructor's link dies if the account has gained powers since. */
export async function findReset(token: string) {
  const link = arePasswordsOff() ? null : await findLink(token);
  if (link?.purpose !== 'reset' || !link.user) return null;
  const where = { id: link.user.id, ...(link.classId && resettableIn(link.classId)) };
  return (await (await database()).user.count({ where })) ? { tokenHash: link.tokenHash, user: link.user } : null;
}

/** Signs this browser in, and every other one out. */
export async function resetPassword(token: string, password: string): Promise<Arrived> {
  refuseIfPasswordsAreOff();
  const reset = await findReset(token);
  if (!reset) throw deadLink();
  const { tokenHash, user } = reset;
  await refuseIfDisabled(user);
  await refuseWeakPassword(password, user.username);
  const hash = await (await (await auth()).$context).password.hash(password);
  await (await database()).$transaction(async (tx) => {
    await spendLink(tx, { tokenHash });
    await tx.oneTimeLink.deleteMany({ where: { userId: user.id } });
    const unlinked = await unlinkThoseLinkedByPassword(tx, user.id);
    // An account that was made through an LMS or by single sign-on has had no password until now.
    const own = { providerId: 'credential', accountId: user.id };
    await tx.account.upsert({
      where: { providerId_accountId: own },
      create: { ...own, id: randomUUID(), userId: user.id, password: hash },
      update: { password: hash },
    });
    await tx.session.deleteMany({ where: { userId: user.id } });
    await tx.guesses.deleteMany({ where: { target: `password:${user.username}` } });
    const also = unlinked > 0 ? `, which unlinked ${counted(unlinked, 'other way', 'other ways')} to sign in` : '';
    await recordInClasses(
      tx,
      { viewer: user },
      user.id,
      'account.reset',
      `The reset link for ${described(user)} was used${also}.`,
    );
  });
  return { next: '/classes', headers: await openSession(user.username, password) };
}
