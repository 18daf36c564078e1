import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Viewer } from '../records.ts';
import type { Transaction } from '../transaction.ts';

/** Makes the rest of the transaction wait for any other that changes the class's seats or staff. */
export async function lockClass(tx: Transaction, id: string): Promise<void> {
  const { count } = await tx.class.updateMany({ where: { id }, data: { revision: { increment: 1 } } });
  if (count === 0) throw new Refusal(404, 'There is no such class.');
}

export interface ClassCard {
  id: string;
  title: string;
  course: string;
  isSample: boolean;
  archivedAt: Date | null;
  as: 'instructor' | 'assistant' | 'student' | 'waiting';
  /** For staff only. */
  counts?: { seats: number; joinRequests: number };
}

/** Newest first, and those that the viewer teaches before those that they take. */
export async function classesOf({ id: userId }: Viewer): Promise<ClassCard[]> {
  const db = await database();
  const select = { id: true, title: true, course: true, isSample: true, archivedAt: true };
  const _count = { select: { seats: { where: { removedAt: null } }, joinRequests: true } };
  const orderBy = { classId: 'desc' } as const;
  const [staff, seats, requests] = await Promise.all([
    db.staff.findMany({ where: { userId }, orderBy, include: { class: { select: { ...select, _count } } } }),
    db.seat.findMany({ where: { userId, removedAt: null }, orderBy, include: { class: { select } } }),
    db.joinRequest.findMany({ where: { userId }, orderBy, include: { class: { select } } }),
  ]);
  return [
    ...staff.map(({ class: { _count, ...card }, role }) => ({ ...card, as: role, counts: _count })),
    ...seats.map((seat) => ({ ...seat.class, as: 'student' as const })),
    ...requests.map((request) => ({ ...request.class, as: 'waiting' as const })),
  ];
}
