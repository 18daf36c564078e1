// Every account on the site, as the administrator finds it, disables it and enables it.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { giveWay } from '../../hosts/node/give-way.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { classesOf } from '../classes/classes.ts';
import { searchFor } from '../classes/search.ts';
import type { Viewer } from '../records.ts';
import { accountWithId, described } from './accounts.ts';
import { hasPassword } from './identities.ts';
import { identitiesOf } from './identity-list.ts';
import { recordInClasses } from './resets.ts';
import { toViewer, VIEWER_FIELDS } from './session.ts';
import { arePasswordsOff } from './sso-mode.ts';

const LISTED = 50;
const READ_AT_ONCE = 500;
const FIELDS = { ...VIEWER_FIELDS, disabledAt: true } as const;

/** By login name. The databases differ on case and accents, so the words are matched here, a batch at a time. */
export async function findAccounts({ q = '', show }: { q?: string; show?: string }) {
  const [db, isSought] = [await database(), searchFor(q)];
  const seats = { select: { name: true, email: true, login: true, externalId: true } };
  const accounts = [];
  for (let after: string | undefined = ''; after !== undefined && accounts.length <= LISTED; ) {
    if (after) await giveWay();
    const username: { gt: string } = { gt: after };
    const batch = await db.user.findMany({
      where: { username, disabledAt: show === 'disabled' ? { not: null } : undefined },
      select: { ...FIELDS, seats },
      orderBy: { username: 'asc' },
      take: READ_AT_ONCE,
    });
    for (const { seats, disabledAt, ...user } of batch) {
      const words = [user.name, user.username, ...seats.flatMap((seat) => Object.values(seat))];
      if (isSought(words)) accounts.push({ ...toViewer(user), disabledAt });
    }
    after = batch[READ_AT_ONCE - 1]?.username;
  }
  return { accounts: accounts.slice(0, LISTED), hasMore: accounts.length > LISTED };
}

export type FoundAccounts = Awaited<ReturnType<typeof findAccounts>>;

export async function accountDetails(id: string) {
  const row = await (await database()).user.findUnique({ where: { id }, select: { ...FIELDS, createdAt: true } });
  const { disabledAt, createdAt, ...user } = found(row, 'account');
  const account = toViewer(user);
  const usesPasswords = !arePasswordsOff();
  const password = usesPasswords && (await hasPassword(id)) ? ['a password'] : [];
  const waysIn = [...password, ...(await identitiesOf(account)).map(({ name }) => name)];
  return { ...account, disabledAt, createdAt, usesPasswords, waysIn, classes: await classesOf(account) };
}

export type AccountDetails = Awaited<ReturnType<typeof accountDetails>>;

export const disablingSchema = z.object({ isDisabled: z.boolean() });

/** Its seats, posts and grades stay as they are. */
export async function setDisabled(viewer: Viewer, id: string, isDisabled: boolean): Promise<void> {
  const [user, now] = [await accountWithId(id), new Date()];
  await (await database()).$transaction(async (tx) => {
    const where = { id, disabledAt: isDisabled ? null : { not: null } };
    if ((await tx.user.updateMany({ where, data: { disabledAt: isDisabled ? now : null } })).count === 0) return;
    if (
      user.role === 'administrator' &&
      !(await tx.user.count({ where: { role: 'administrator', disabledAt: null } }))
    ) {
      throw new Refusal(409, 'The site’s only administrator cannot be disabled.');
    }
    const theirs = { where: { userId: id } };
    if (isDisabled) {
      // Its sessions and its own links are kept until it is enabled, so that whoever uses one is told the reason.
      await tx.session.updateMany({ ...theirs, data: { expiresAt: now } });
      await tx.oneTimeLink.deleteMany({ where: { issuerId: id } });
      await tx.ltiInvitation.deleteMany(theirs);
    } else {
      await tx.session.deleteMany(theirs);
      await tx.oneTimeLink.deleteMany(theirs);
    }
    const [action, verb] = isDisabled ? ['account.disable', 'Disabled'] : ['account.enable', 'Enabled'];
    await recordInClasses(tx, { viewer }, id, action, `${verb} the account of ${described(user)}.`);
  });
}
