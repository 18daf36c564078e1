import { z } from 'zod';
import { described } from '../accounts/accounts.ts';
import { line } from '../classes/fields.ts';
import { Refusal } from '../refusal.ts';
import { shareAWord } from '../rosters/match-seats.ts';
import { MAX_FIELD_LENGTH } from '../rosters/student-row.ts';
import type { Transaction } from '../transaction.ts';

export const subjectSchema = z.object({ who: line('A login name or email address', MAX_FIELD_LENGTH) });

const SEAT = { id: true, classId: true, userId: true, name: true, email: true };

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

/** Every seat that has an email address, with it in lower case. The databases differ on how to ignore case. */
async function addressedSeats(tx: Transaction) {
  const seats = await tx.seat.findMany({ where: { email: { not: null } }, select: SEAT });
  return seats.map((seat) => ({ ...seat, email: folded(seat.email ?? '') }));
}

/** The account with this login name, or else the one that holds a seat with this address. */
async function findAccount(tx: Transaction, wanted: string, addressed: { userId: string | null }[]) {
  const named = await tx.user.findUnique({ where: { username: wanted } });
  if (named) return named;
  const holders = await tx.user.findMany({ where: { id: { in: addressed.flatMap(({ userId }) => userId ?? []) } } });
  if (holders.length < 2) return holders[0];
  const names = holders.map(described).join(', ');
  throw new Refusal(409, `Several accounts hold a seat with that address: ${names}. Give a login name.`);
}

/**
 * One person: an account, the seats that it holds, and the free seats that other rosters have for them. A login name
 * that is an address proves nothing, so a free seat must have the address and part of the name of one that is held.
 */
export async function findSubject(tx: Transaction, who: string) {
  const wanted = folded(who);
  const all = await addressedSeats(tx);
  const addressed = all.filter(({ email }) => email === wanted);
  const user = await findAccount(tx, wanted, addressed);
  const held = user ? await tx.seat.findMany({ where: { userId: user.id }, select: SEAT }) : [];
  const addresses = new Set([wanted, ...held.flatMap(({ email }) => (email ? folded(email) : []))]);
  const free = all.filter(({ userId, email }) => !userId && addresses.has(email));
  const theirs = free.filter(
    (seat) =>
      !user || held.some(({ email, name }) => folded(email ?? '') === seat.email && shareAWord(name, seat.name)),
  );
  const seats = [...held, ...theirs];
  const label = user ? described(user) : seats[0]?.name;
  if (!label) throw new Refusal(404, `“${who}” is neither a login name nor an email address on a roster.`);
  return {
    label,
    user,
    seats,
    userIds: user ? [user.id] : [],
    seatIds: seats.map(({ id }) => id),
    /** Free seats that may be theirs, and are left alone. */
    doubtful: free.filter((seat) => !theirs.includes(seat)).map(({ name, email }) => `${name} (${email})`),
  };
}

export type Subject = Awaited<ReturnType<typeof findSubject>>;
