import { Prisma } from '../../db/generated/client.ts';
import type { Transaction } from '../transaction.ts';

export interface Change {
  /** `thing.verb`, such as `seat.unlink`. */
  action: string;
  /** One sentence for staff to read, with the values before and after. */
  summary: string;
  assignmentId?: string;
  seatId?: string;
  /** The account that the summary names. It may name only one, as erasing an account finds its entries by this. */
  subjectId?: string;
}

/** A `StaffAccess` is one. Without a class, the change is to the site; without an id, it was made by a command. */
export interface Actor {
  viewer: { id: string | null; name: string };
  class?: { id: string };
}

/** For what no person did. */
export const SERVER: Actor = { viewer: { id: null, name: 'Warren' } };

const ROWS_IN_A_STATEMENT = 200;

/**
 * Adds entries by the same person at the same moment, in order. A regrade has one for each student, and `createMany`
 * would hold up every save for a second while it compiled them.
 */
async function addAfter(tx: Transaction, firstId: string, changes: Change[]): Promise<void> {
  const rows = changes.map(({ action, summary, assignmentId = null, seatId = null, subjectId = null }, index) => {
    const id = `${firstId}-${String(index).padStart(6, '0')}`;
    return Prisma.sql`(${id}, ${action}, ${summary}, ${assignmentId}, ${seatId}, ${subjectId})`;
  });
  for (let start = 0; start < rows.length; start += ROWS_IN_A_STATEMENT) {
    await tx.$executeRaw`
      INSERT INTO "AuditEntry" ("id", "action", "summary", "assignmentId", "seatId", "subjectId", "classId", "at", "actorId", "actorName")
      SELECT added.*, "classId", "at", "actorId", "actorName"
      FROM (VALUES ${Prisma.join(rows.slice(start, start + ROWS_IN_A_STATEMENT))}) AS added, "AuditEntry"
      WHERE "id" = ${firstId}`;
  }
}

/** Call it in the transaction that makes the changes, so that neither is stored without the other. */
export async function audit(tx: Transaction, actor: Actor, changes: Change | Change[]): Promise<void> {
  const who = { classId: actor.class?.id, actorId: actor.viewer.id, actorName: actor.viewer.name };
  const [first, ...rest] = [changes].flat();
  if (!first) return;
  const { id } = await tx.auditEntry.create({ data: { ...who, ...first }, select: { id: true } });
  await addAfter(tx, id, rest);
}

/** Adds each actor's login name, which unlike their name is theirs alone and never changes. */
export async function withActorLogins<Entry extends { actorId: string | null }>(tx: Transaction, entries: Entry[]) {
  const where = { id: { in: entries.flatMap(({ actorId }) => actorId ?? []) } };
  const actors = await tx.user.findMany({ where, select: { id: true, username: true } });
  return entries.map((entry) => ({ ...entry, actorLogin: actors.find(({ id }) => id === entry.actorId)?.username }));
}

/** "section from “A” to “B”, and login from nothing to “ada”", or nothing when no labelled field differs. */
export function describeChanges<Field extends string>(
  labels: Record<Field, string>,
  before: Record<NoInfer<Field>, unknown>,
  after: Partial<Record<NoInfer<Field>, unknown>>,
): string {
  const shown = (value: unknown) => (typeof value === 'string' ? `“${value}”` : String(value ?? 'nothing'));
  return (Object.keys(labels) as Field[])
    .filter((field) => after[field] !== undefined && after[field] !== before[field])
    .map((field) => `${labels[field]} from ${shown(before[field])} to ${shown(after[field])}`)
    .join(', and ');
}
