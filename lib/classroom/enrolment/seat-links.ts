// Which account holds a seat. An email address proves nothing here, so it takes the seat's secret or a word from staff.

import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import { accountWithLogin, described, login } from '../accounts/accounts.ts';
import { type Arrival, type Arrived, arrive } from '../accounts/arrival.ts';
import { refuseIfDisabled } from '../accounts/disabled.ts';
import { recordLessonWork } from '../attempts/lesson-work.ts';
import { ENROLLED, type Seat, type StaffAccess, seatIn } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import { newToken } from '../classes/secrets.ts';
import { writeCsv } from '../rosters/write-csv.ts';
import type { Transaction } from '../transaction.ts';
import { type Account, mustBeOutsiders } from './membership.ts';
import { byName } from './seats.ts';

export const linkSchema = z.object({ login });

/** The login that the page showed as holding the seat, so that an old page unlinks nobody who has come since. */
export const unlinkSchema = z.object({ holder: z.string().nullable() });

const pathOf = ({ token }: Seat) => `/seat/${token}`;

export async function occupy(tx: Transaction, seat: Seat, userId: string): Promise<void> {
  const where = { id: seat.id, token: seat.token, userId: null, removedAt: null };
  const { count } = await tx.seat.updateMany({ where, data: { userId } });
  if (count === 0) throw new Refusal(409, `The seat “${seat.name}” is no longer free.`);
}

export async function seatAccount(tx: Transaction, seat: Seat, account: Account): Promise<void> {
  await lockClass(tx, seat.classId);
  await mustBeOutsiders(tx, seat.classId, [account]);
  await occupy(tx, seat, account.id);
  await tx.joinRequest.deleteMany({ where: { classId: seat.classId, userId: account.id } });
}

export async function findSeatByToken(token: string) {
  return (await database()).seat.findFirst({ where: { token, ...ENROLLED }, include: { class: true } });
}

export async function claimSeat(token: string, { viewer, account }: Arrival): Promise<Arrived> {
  const seat = await findSeatByToken(token);
  if (!seat) throw new Refusal(404, 'This link no longer works. Ask your instructor for a new one.');
  const next = `/classes/${seat.classId}`;
  if (seat.userId && seat.userId === viewer?.id) return { next };
  if (seat.userId) {
    await refuseIfDisabled({ id: seat.userId });
    throw new Refusal(409, 'This seat has been claimed. If that was not you, tell your instructor.');
  }
  const arrival = { viewer, account: account && { ...account, name: account.name || seat.name } };
  return arrive(arrival, seat.classId, async (viewer) => {
    await (await database()).$transaction(async (tx) => {
      await seatAccount(tx, seat, viewer);
      const summary = `${described(viewer)} claimed the seat “${seat.name}” by its personal link.`;
      await audit(
        tx,
        { viewer, class: seat.class },
        { action: 'seat.claim', subjectId: viewer.id, summary, seatId: seat.id },
      );
    });
    await recordLessonWork({ seatId: seat.id });
    return next;
  });
}

export async function linkSeat(staff: StaffAccess, seatId: string, login: string): Promise<void> {
  const [seat, user] = [await seatIn(staff, seatId), await accountWithLogin(login)];
  await (await database()).$transaction(async (tx) => {
    await seatAccount(tx, seat, user);
    await audit(tx, staff, {
      action: 'seat.link',
      subjectId: user.id,
      summary: `Linked ${described(user)} to the seat “${seat.name}”.`,
      seatId,
    });
  });
  await recordLessonWork({ seatId });
}

/** The work stays with the seat. Its personal link is replaced, as the wrong person may have the old one. */
export async function unlinkSeat(staff: StaffAccess, seatId: string, holder: string | null): Promise<void> {
  const seat = await seatIn(staff, seatId);
  await (await database()).$transaction(async (tx) => {
    await lockClass(tx, seat.classId);
    const user = await tx.user.findFirst({ where: { seats: { some: { id: seatId } } } });
    if ((user?.username ?? null) !== holder) {
      const now = user ? `${described(user)} holds this seat now` : 'Nobody holds this seat any more';
      throw new Refusal(409, `${now}, so nothing was changed. Reload the page.`);
    }
    await tx.seat.update({ where: { id: seatId }, data: { userId: null, token: newToken() } });
    const summary = user
      ? `Unlinked ${described(user)} from the seat “${seat.name}”, and replaced its personal link.`
      : `Replaced the personal link of the seat “${seat.name}”.`;
    await audit(tx, staff, { action: 'seat.unlink', subjectId: user?.id, summary, seatId });
  });
}

export const personalLink = async (staff: StaffAccess, seatId: string) => pathOf(await seatIn(staff, seatId));

/** For a mail merge. */
export async function personalLinksCsv(staff: StaffAccess, origin: string, onlyUnclaimed: boolean): Promise<string> {
  const db = await database();
  const where = { classId: staff.class.id, removedAt: null, ...(onlyUnclaimed && { userId: null }) };
  const seats = (await db.seat.findMany({ where })).sort(byName);
  await audit(db, staff, { action: 'roster.links', summary: `Downloaded personal links, ${seats.length} in all.` });
  return writeCsv([
    ['Name', 'Email', 'Login', 'Student id', 'Section', 'Joined', 'Link'],
    ...seats.map((seat) => [
      seat.name,
      seat.email,
      seat.login,
      seat.externalId,
      seat.section,
      seat.userId ? 'yes' : 'no',
      origin + pathOf(seat),
    ]),
  ]);
}
