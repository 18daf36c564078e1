import { removeStaged } from '../../authoring/studio/stage.ts';
import { database, forgetDeletedRows } from '../../db/database.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import { audit } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import type { Viewer } from '../records.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { findSubject, type Subject } from './subject.ts';
import { entriesAbout, guessesOf, versionsBy } from './tables.ts';

const NOBODY = 'An erased person';

async function refuseIfNeeded(tx: Transaction, { user, label }: Subject): Promise<void> {
  if (!user) return;
  if (user.role === 'administrator') throw new Refusal(409, 'The administrator’s account cannot be erased.');
  const staff = { some: { userId: user.id }, none: { role: 'instructor' as const, userId: { not: user.id } } };
  const taught = await tx.class.findFirst({ where: { staff } });
  if (!taught) return;
  throw new Refusal(409, `${label} is the only instructor of “${taught.title}”. It needs another, or deleting, first.`);
}

/** What they did to others' records stays, without their name. */
async function removeName(tx: Transaction, subject: Subject): Promise<void> {
  const entries = await entriesAbout(tx, subject);
  await tx.auditEntry.updateMany({
    where: { id: { in: entries.map(({ id }) => id) } },
    data: { summary: 'This was about a person whose data has been erased.' },
  });
  const { user } = subject;
  if (!user) return;
  const assignment = { class: { audit: { some: { actorId: user.id, action: { startsWith: 'score.' } } } } };
  const unsigned = { markerName: NOBODY };
  await tx.mark.updateMany({ where: { markerName: user.name, attempt: { assignment } }, data: unsigned });
  await tx.override.updateMany({ where: { markerName: user.name, assignment }, data: unsigned });
  await tx.studioVersion.updateMany({ ...(await versionsBy(tx, subject)), data: { replacedBy: NOBODY } });
  await tx.auditEntry.updateMany({ where: { actorId: user.id }, data: { actorId: null, actorName: NOBODY } });
}

const holdings = ({ user, seats }: Subject) => `${user ? 'an' : 'no'} account and ${counted(seats.length, 'seat')}`;

const seatText = ({ name, email, class: { title } }: Subject['seats'][number]) =>
  `${name}${email ? ` (${email})` : ''} in “${title}”`;

/** Whom an erasure would reach, so that a slip in the name shows before it is too late. */
export async function previewErasure(who: string) {
  const db = await database();
  const subject = await findSubject(db, who);
  await refuseIfNeeded(db, subject);
  const [seats, doubtful] = [subject.seats.map(seatText), subject.doubtful.map(seatText)];
  return { person: subject.label, holdings: holdings(subject), seats, doubtful };
}

export type ErasurePreview = Awaited<ReturnType<typeof previewErasure>>;

/** All or nothing. The rest of their rows go with the account and the seats, by the schema's cascades. */
export async function erasePerson(viewer: Viewer, who: string): Promise<{ summary: string }> {
  const { summary, userIds } = await (await database()).$transaction(async (tx) => {
    const subject = await findSubject(tx, who);
    await refuseIfNeeded(tx, subject);
    await removeName(tx, subject);
    const action = 'person.erase';
    const posts = await tx.staff.findMany({ where: { userId: { in: subject.userIds } } });
    for (const [places, summary] of [
      [subject.seats, 'Erased a student’s seat, with their work and scores.'],
      [posts, 'Erased the account of a member of staff.'],
    ] as const) {
      for (const { classId } of places) {
        await lockClass(tx, classId);
        await audit(tx, { viewer, class: { id: classId } }, { action, summary });
      }
    }
    await tx.guesses.deleteMany(guessesOf(subject));
    await tx.seat.deleteMany({ where: { id: { in: subject.seatIds } } });
    await tx.user.deleteMany({ where: { id: { in: subject.userIds } } });
    const summary = `Erased a person’s data: ${holdings(subject)}.`;
    await audit(tx, { viewer }, { action, summary });
    return { summary, userIds: subject.userIds };
  }, WHOLE_CLASS);
  for (const id of userIds) removeStaged(id);
  forgetDeletedRows();
  return { summary };
}
