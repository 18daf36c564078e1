import { removeStaged } from '../../authoring/studio/stage.ts';
import { database, forgetDeletedRows } from '../../db/database.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import { setNameOnRecords } from '../accounts/names.ts';
import { audit } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import type { Viewer } from '../records.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { findSubject, type Subject } from './subject.ts';
import { entriesAbout, guessesOf, type People } from './tables.ts';

const NOBODY = 'An erased person';

async function refuseIfNeeded(tx: Transaction, { user, label }: Subject): Promise<void> {
  if (!user) return;
  if (user.role === 'administrator') throw new Refusal(409, 'The administrator’s account cannot be erased.');
  const staff = { some: { userId: user.id }, none: { role: 'instructor' as const, userId: { not: user.id } } };
  const taught = await tx.class.findFirst({ where: { staff } });
  if (!taught) return;
  throw new Refusal(409, `${label} is the only instructor of “${taught.title}”. Hand it over first, or erase it.`);
}

/** What they did to others' records stays, without their name. The rest goes by the schema's cascades. */
export async function deletePeople(tx: Transaction, people: People): Promise<void> {
  const { userIds, seatIds } = people;
  const data = { summary: 'This was about a person whose data has been erased.', subjectId: null };
  await setNameOnRecords(tx, userIds, NOBODY);
  await tx.auditEntry.updateMany({ ...entriesAbout(people), data });
  await tx.auditEntry.updateMany({ where: { actorId: { in: userIds } }, data: { actorId: null } });
  await tx.guesses.deleteMany(guessesOf(people));
  await tx.seat.deleteMany({ where: { id: { in: seatIds } } });
  await tx.user.deleteMany({ where: { id: { in: userIds } } });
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

/** All or nothing. */
export async function erasePerson(viewer: Viewer, who: string): Promise<{ summary: string }> {
  const { summary, userIds } = await (await database()).$transaction(async (tx) => {
    const subject = await findSubject(tx, who);
    await refuseIfNeeded(tx, subject);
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
    await deletePeople(tx, subject);
    const summary = `Erased a person’s data: ${holdings(subject)}.`;
    await audit(tx, { viewer }, { action, summary });
    return { summary, userIds: subject.userIds };
  }, WHOLE_CLASS);
  for (const id of userIds) removeStaged(id);
  forgetDeletedRows();
  return { summary };
}
