// A launch that has been accepted, while its person answers any questions on the way in.
import { database } from '../../../db/database.ts';
import { Refusal } from '../../../words/refusal.ts';
import { refuseIfDisabled } from '../../accounts/disabled.ts';
import type { Identity } from '../../accounts/identities.ts';
import { ownerOf } from '../../accounts/identities.ts';
import { hashOf } from '../../accounts/links.ts';
import { providerAt } from '../../accounts/lms-providers.ts';
import { parseStored } from '../../stored.ts';
import { findCourseWhere } from '../courses.ts';
import { toPlatform } from '../platforms/fields.ts';
import { messageSchema } from './message.ts';

export const visitIsOver = () => new Refusal(404, 'This page has expired. Open the link in your LMS again.');

/** `secret` is from the launch's cookie, and is all that shows who is asking: a frame has no session. */
export async function loadVisit(id: string, secret = '') {
  const launch = await (await database()).ltiLaunch.findFirst({
    where: { id, secretHash: hashOf(secret), expiresAt: { gt: new Date() } },
    include: { platform: true },
  });
  if (!launch?.message) throw visitIsOver();
  const [platform, message] = [toPlatform(launch.platform), parseStored(messageSchema, launch.message)];
  const identity: Identity = { providerId: providerAt(platform), accountId: message.person.subject };
  const key = { platformId: platform.id, deployment: message.deployment, contextId: message.contextId };
  const [owner, course] = await Promise.all([ownerOf(identity), findCourseWhere(key)]);
  await refuseIfDisabled(owner);
  return { id, isSpent: launch.isSpent, platform, message, identity, key, owner, course };
}

export type Visit = Awaited<ReturnType<typeof loadVisit>>;

/** Turns away, before any account is made, those for whom there is nothing here. */
export function mustBeWelcome({ message: { person, linking }, course, platform, isSpent }: Visit): void {
  if (isSpent) throw visitIsOver();
  if (!person.role) {
    throw new Refusal(
      403,
      `Warren is for a course’s students and staff, and ${platform.name} says that you are neither.`,
    );
  }
  if (person.role === 'instructor') return;
  if (linking) throw new Refusal(403, 'Only an instructor can place links to Warren.');
  if (!course) throw notLinkedYet();
}

export const notLinkedYet = () =>
  new Refusal(403, 'This course is not linked to a class in Warren yet. Its instructor must open this link first.');

/** Of two requests that race, one is refused. */
export async function spend({ id }: Visit): Promise<void> {
  const { count } = await (await database()).ltiLaunch.updateMany({
    where: { id, isSpent: false },
    data: { isSpent: true },
  });
  if (count === 0) throw visitIsOver();
}
