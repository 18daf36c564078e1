import { z } from 'zod';
import { described } from '../accounts/accounts.ts';
import { line } from '../classes/fields.ts';
import { Refusal } from '../refusal.ts';
import { MAX_FIELD_LENGTH } from '../rosters/student-row.ts';
import type { Transaction } from '../transaction.ts';

export const subjectSchema = z.object({ who: line('A login name or email address', MAX_FIELD_LENGTH) });

/** An account with the seats that it holds or, for someone who has none, the free seats with their email address. */
export async function findSubject(tx: Transaction, who: string) {
  const wanted = who.normalize('NFKC').toLowerCase();
  const user = await tx.user.findUnique({ where: { username: wanted } });
  const where = user ? { userId: user.id } : { userId: null, email: { not: null } };
  const candidates = await tx.seat.findMany({ where, select: { id: true, classId: true, name: true, email: true } });
  // The databases differ on how to ignore case.
  const seats = candidates.filter(({ email }) => user || email?.toLowerCase() === wanted);
  const label = user ? described(user) : seats[0]?.name;
  if (!label) throw new Refusal(404, `“${who}” is neither an account’s login name nor a free seat’s email address.`);
  const users = user ? [user] : [];
  return { label, user, users, seats, userIds: users.map(({ id }) => id), seatIds: seats.map(({ id }) => id) };
}

export type Subject = Awaited<ReturnType<typeof findSubject>>;
