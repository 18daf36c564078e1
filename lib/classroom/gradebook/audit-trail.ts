import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { StaffAccess } from '../classes/access.ts';
import { withActorLogins } from '../classes/audit.ts';
import { listingSchema, PAGE_SIZE, placeIn, queryText } from './listing.ts';

export const auditQuerySchema = z.object({
  assignment: queryText,
  seat: queryText,
  /** The part of an action before its dot. */
  kind: queryText,
  page: listingSchema.shape.page,
});

export type AuditQuery = z.infer<typeof auditQuerySchema>;

/** Newest first. */
export async function auditTrail({ class: { id: classId } }: StaffAccess, query: AuditQuery) {
  const db = await database();
  const where = {
    classId,
    assignmentId: query.assignment || undefined,
    seatId: query.seat || undefined,
    action: query.kind ? { startsWith: `${query.kind}.` } : undefined,
  };
  const place = placeIn(await db.auditEntry.count({ where }), query.page);
  const entries = await db.auditEntry.findMany({
    where,
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    skip: (place.page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  const seatIds = [query.seat, ...entries.map(({ seatId }) => seatId)].flatMap((id) => id || []);
  const [assignments, seats, actions] = await Promise.all([
    db.assignment.findMany({ where: { classId }, select: { id: true, title: true }, orderBy: { id: 'asc' } }),
    db.seat.findMany({ where: { classId, id: { in: seatIds } }, select: { id: true, name: true } }),
    db.auditEntry.groupBy({ by: ['action'], where: { classId } }),
  ]);
  return {
    ...place,
    rows: (await withActorLogins(db, entries)).map((entry) => ({
      ...entry,
      assignment: assignments.find(({ id }) => id === entry.assignmentId),
      seat: seats.find(({ id }) => id === entry.seatId),
    })),
    assignments,
    seat: seats.find(({ id }) => id === query.seat),
    kinds: [...new Set(actions.map(({ action }) => action.replace(/\..*/, '')))].sort(),
  };
}

export type AuditTrail = Awaited<ReturnType<typeof auditTrail>>;
