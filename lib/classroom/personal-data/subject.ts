import { z } from 'zod';
import { Refusal } from '../../words/refusal.ts';
import { described } from '../accounts/accounts.ts';
import { line } from '../classes/fields.ts';
import { MAX_FIELD_LENGTH } from '../rosters/student-row.ts';
import type { Transaction } from '../transaction.ts';

export const subjectSchema = z.object({ who: line('A login name or email address', MAX_FIELD_LENGTH) });

const SEAT = { id: true, classId: true, userId: true, name: true, email: true, class: { select: { title: true } } };

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

/** Every seat that has an email address, with it in lower case. The databases differ on how to ignore case. */
async function addressedSeats(tx: Transaction) {
  const seats = await tx.seat.findMany({ where: { email: { not: null } }, select: SEAT });
  return seats.map((seat) => ({ ...seat, email: folded(seat.email ?? '') }));
}

async function nobody(tx: Transaction, who: string, addressed: { userId: string | null }[]): Promise<Refusal> {
  const holders = await tx.user.findMany({ where: { id: { in: addressed.flatMap(({ userId }) => userId ?? []) } } });
  const problem = `“${who}” is neither an account’s login name nor a free seat’s email address.`;
  const hint = ` A seat with that address is held by ${holders.map(described).join(', ')}. Give the login name.`;
  return new Refusal(404, holders.length > 0 ? problem + hint : problem);
}

/**
 * An account with the seats that it holds or, for someone who has none, the free seats with their email address. Never
 * both at once: people share addresses and claim the wrong seat, and an erasure cannot be undone.
 */
export async function findSubject(tx: Transaction, who: string) {
  const wanted = folded(who);
  const user = await tx.user.findUnique({ where: { username: wanted } });
  const all = await addressedSeats(tx);
  const free = all.filter(({ userId }) => !userId);
  const isAddressed = ({ email }: { email: string }) => email === wanted;
  const seats = user ? await tx.seat.findMany({ where: { userId: user.id }, select: SEAT }) : free.filter(isAddressed);
  const label = user ? described(user) : seats[0]?.name;
  if (!label) throw await nobody(tx, who, all.filter(isAddressed));
  const addresses = new Set([wanted, ...seats.flatMap(({ email }) => (email ? folded(email) : []))]);
  return {
    label,
    user,
    seats,
    userIds: user ? [user.id] : [],
    logins: user ? [user.username] : [],
    seatIds: seats.map(({ id }) => id),
    /** Free seats that may be theirs, and are left alone. */
    doubtful: user ? free.filter(({ email }) => addresses.has(email)) : [],
  };
}

export type Subject = Awaited<ReturnType<typeof findSubject>>;
