import { z } from 'zod';
import { database } from '../../db/database.ts';
import { ssoSettings } from '../../hosts/node/sso-settings.ts';
import { Refusal } from '../../words/refusal.ts';
import { audit, withActorLogins } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { accountWithLogin, described, login } from './accounts.ts';
import { openInvitations } from './links.ts';
import { toViewer, VIEWER_FIELDS } from './session.ts';
import { siteNotices } from './site-notices.ts';
import { isSignUpOpen, writeSetting } from './site-settings.ts';
import { providerOf, redirectUri } from './sso-mode.ts';

const CHANGES_SHOWN = 50;

/** Without the client's secret. */
async function ssoState() {
  const sso = ssoSettings();
  if (!sso) return null;
  const { name, issuer, clientId, isOnlyWay } = sso;
  const linked = await (await database()).account.count({ where: { providerId: providerOf(sso) } });
  return { name, issuer, clientId, isOnlyWay, linked, redirectUri: redirectUri() };
}

export async function administration() {
  const db = await database();
  const fromLms = { lmsRoleUntil: { not: null }, staffOf: { some: { role: 'instructor' as const } } };
  const people = await db.user.findMany({
    where: { OR: [{ role: { not: 'student' } }, { isAuthor: true }, fromLms] },
    select: VIEWER_FIELDS,
    orderBy: { name: 'asc' },
  });
  const changes = await db.auditEntry.findMany({
    where: { classId: null },
    select: { id: true, at: true, actorId: true, actorName: true, summary: true },
    orderBy: { id: 'desc' },
    take: CHANGES_SHOWN,
  });
  return {
    people: people.map(toViewer),
    accounts: await db.user.count(),
    invitations: await openInvitations({ purpose: 'instructor' }),
    sso: await ssoState(),
    isSignUpOpen: await isSignUpOpen(),
    notices: await siteNotices(),
    changes: await withActorLogins(db, changes),
  };
}

export type Administration = Awaited<ReturnType<typeof administration>>;

export const powersSchema = z.object({ login, canTeach: z.boolean().optional(), isAuthor: z.boolean().optional() });

/** Someone who may no longer teach keeps the classes that they have, so that none is left without an instructor. */
export async function setPowers(viewer: Viewer, { login, canTeach, isAuthor }: z.infer<typeof powersSchema>) {
  const user = await accountWithLogin(login);
  if (canTeach !== undefined && user.role === 'administrator')
    throw new Refusal(409, 'The administrator can always teach.');
  const role = canTeach === undefined ? undefined : canTeach ? 'instructor' : 'student';
  const changes = Object.entries({ instructor: canTeach, author: isAuthor })
    .filter(([, is]) => is !== undefined)
    .map(([what, is]) => ({
      action: 'account.powers',
      subjectId: user.id,
      summary: `${described(user)} is ${is ? 'now' : 'no longer'} an ${what}.`,
    }));
  await (await database()).$transaction(async (tx) => {
    await tx.user.update({ where: { id: user.id }, data: { role, isAuthor } });
    await audit(tx, { viewer }, changes);
  });
}

export const siteSchema = z.object({ isSignUpOpen: z.boolean() });

export async function setSignUp(viewer: Viewer, isOpen: boolean): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    await writeSetting(tx, 'sign-up', isOpen ? 'open' : 'closed');
    await audit(tx, { viewer }, { action: 'site.sign-up', summary: `${isOpen ? 'Opened' : 'Closed'} sign-up.` });
  });
}
