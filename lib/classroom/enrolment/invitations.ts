// How people come to be the administrator, an instructor or an assistant.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import { described } from '../accounts/accounts.ts';
import { type Arrival, type Arrived, arrive } from '../accounts/arrival.ts';
import { deadLink, findLink, issueLink, spendLink } from '../accounts/links.ts';
import { isAppointed } from '../accounts/roles.ts';
import { type Actor, audit } from '../classes/audit.ts';
import { line } from '../classes/fields.ts';
import type { Viewer } from '../records.ts';
import { isDuplicate, type Transaction } from '../transaction.ts';
import { insertStaff } from './staff.ts';

export const invitationSchema = z.object({ note: line('A name', 100).default('') });

const HAS_ADMINISTRATOR = { key: 'administrator' };

/** A new link in place of any earlier one, or nothing once the site has its administrator. */
export async function administratorLink(): Promise<string | undefined> {
  return (await database()).$transaction(async (tx) => {
    await tx.oneTimeLink.deleteMany({ where: { purpose: 'administrator' } });
    if (await tx.setting.findUnique({ where: HAS_ADMINISTRATOR })) return undefined;
    return issueLink(tx, { purpose: 'administrator' });
  });
}

/** A class invites assistants, and the site instructors. */
const offeredBy = (actor: Actor) =>
  actor.class ? ({ purpose: 'assistant', classId: actor.class.id } as const) : ({ purpose: 'instructor' } as const);

export async function invite(actor: Actor, note: string): Promise<string> {
  const offer = offeredBy(actor);
  return (await database()).$transaction(async (tx) => {
    const summary = `Made a link that invites ${note || 'someone'} as an ${offer.purpose}.`;
    await audit(tx, actor, { action: 'invitation.create', summary });
    return issueLink(tx, { ...offer, note, issuerId: actor.viewer.id });
  });
}

export async function withdrawInvitation(actor: Actor, tokenHash: string): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    const link = await tx.oneTimeLink.findUnique({ where: { tokenHash } });
    await spendLink(tx, { tokenHash, ...offeredBy(actor) });
    const summary = `Withdrew the invitation for ${link?.note || 'someone'}.`;
    await audit(tx, actor, { action: 'invitation.withdraw', summary });
  });
}

export async function findInvitation(token: string) {
  const link = await findLink(token);
  if (!link || link.purpose === 'reset' || link.purpose === 'signIn') return null;
  return { ...link, purpose: link.purpose };
}

export type Invitation = NonNullable<Awaited<ReturnType<typeof findInvitation>>>;

async function grant(tx: Transaction, { purpose, classId }: Invitation, viewer: Viewer): Promise<string> {
  const where = { id: viewer.id };
  if (classId) {
    await insertStaff(tx, classId, viewer, 'assistant');
    return `/teach/${classId}`;
  }
  if (purpose === 'instructor') {
    if (isAppointed(viewer)) throw new Refusal(409, 'You can teach already. The link still works for someone else.');
    await tx.user.update({ where, data: { role: 'instructor' } });
    return '/classes';
  }
  // The key is unique, so two instances that each printed a link still make one administrator.
  await tx.setting.create({ data: { ...HAS_ADMINISTRATOR, value: viewer.id } }).catch((error) => {
    throw isDuplicate(error) ? deadLink() : error;
  });
  await tx.user.update({ where, data: { role: 'administrator', isAuthor: true } });
  return '/classes';
}

export async function acceptInvitation(token: string, arrival: Arrival): Promise<Arrived> {
  const invitation = await findInvitation(token);
  if (!invitation) throw deadLink();
  const { tokenHash, purpose, note } = invitation;
  return arrive(arrival, null, async (viewer) =>
    (await database()).$transaction(async (tx) => {
      await spendLink(tx, { tokenHash });
      const summary = `${described(viewer)} became an ${purpose}${note && `, by the invitation for ${note}`}.`;
      await audit(
        tx,
        { viewer, class: invitation.class ?? undefined },
        { action: 'invitation.accept', subjectId: viewer.id, summary },
      );
      return grant(tx, invitation, viewer);
    }),
  );
}
