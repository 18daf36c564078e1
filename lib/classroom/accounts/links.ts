// Links that work once. Only a hash of the secret is stored, so a link can be shown only when it is made.
import { createHash } from 'node:crypto';
import { database } from '../../db/database.ts';
import type { LinkPurpose, OneTimeLink } from '../../db/generated/client.ts';
import { Refusal } from '../../words/refusal.ts';
import { newToken } from '../classes/secrets.ts';
import type { Transaction } from '../transaction.ts';

const HOUR_MS = 60 * 60 * 1000;
const INVITATION = { page: 'invitation', hours: 14 * 24 };
const KINDS: Record<LinkPurpose, typeof INVITATION> = {
  administrator: INVITATION,
  instructor: INVITATION,
  assistant: INVITATION,
  reset: { page: 'reset', hours: 48 },
  signIn: { page: 'sign-in', hours: 1 },
};

export const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');
const unexpired = () => ({ expiresAt: { gt: new Date() } });

export const deadLink = () =>
  new Refusal(404, 'This link has been used or withdrawn, or has expired. Ask for a new one.');

type NewLink = Pick<OneTimeLink, 'purpose'> & Partial<Pick<OneTimeLink, 'classId' | 'userId' | 'issuerId' | 'note'>>;

/** Resolves to the link's path. */
export async function issueLink(tx: Transaction, link: NewLink): Promise<string> {
  const token = newToken();
  const { page, hours } = KINDS[link.purpose];
  const expiresAt = new Date(Date.now() + hours * HOUR_MS);
  await tx.oneTimeLink.create({ data: { ...link, tokenHash: hashOf(token), expiresAt } });
  return `/${page}/${token}`;
}

export async function findLink(token: string) {
  const where = { tokenHash: hashOf(token), ...unexpired() };
  return (await database()).oneTimeLink.findFirst({ where, include: { class: true, user: true } });
}

/** Of two who race for a link, one gets a refusal. */
export async function spendLink(tx: Transaction, where: Pick<OneTimeLink, 'tokenHash'> & Partial<NewLink>) {
  if ((await tx.oneTimeLink.deleteMany({ where })).count === 0) throw deadLink();
}

/** For someone who stops being the class's instructor. With their own links, they could get back in, or take an account. */
export const endLinksFrom = (tx: Transaction, { classId, userId }: { classId: string; userId: string }) =>
  tx.oneTimeLink.deleteMany({ where: { classId, issuerId: userId } });

export interface OpenInvitation {
  id: string;
  note: string;
  expiresAt: Date;
}

export async function openInvitations(which: NewLink): Promise<OpenInvitation[]> {
  const where = { ...which, ...unexpired() };
  const links = await (await database()).oneTimeLink.findMany({ where, orderBy: { createdAt: 'asc' } });
  return links.map(({ tokenHash, note, expiresAt }) => ({ id: tokenHash, note, expiresAt }));
}
