// An account has one place in a class at most: staff see keys, so they cannot also hold a seat.
import { Refusal } from '../../words/refusal.ts';
import type { Transaction } from '../transaction.ts';

export interface Account {
  id: string;
  name: string;
}

/** Call `lockClass` first. */
export async function mustBeOutsiders(tx: Transaction, classId: string, accounts: Account[]): Promise<void> {
  const where = { classId, userId: { in: accounts.map(({ id }) => id) } };
  const nameOf = (userId: string | null) => accounts.find(({ id }) => id === userId)?.name;
  const staff = await tx.staff.findFirst({ where });
  if (staff) throw new Refusal(409, `${nameOf(staff.userId)} is on the staff of this class already.`);
  const seat = await tx.seat.findFirst({ where });
  if (!seat) return;
  const remedy = seat.removedAt ? ', which was removed. Staff can restore or unlink it' : '';
  throw new Refusal(409, `${nameOf(seat.userId)} already holds the seat “${seat.name}” in this class${remedy}.`);
}
