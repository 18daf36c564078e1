import type { Transaction } from '../transaction.ts';

export interface Change {
  /** `thing.verb`, such as `seat.unlink`. */
  action: string;
  /** One sentence for staff to read, with the values before and after. */
  summary: string;
  assignmentId?: string;
  seatId?: string;
}

/** A `StaffAccess` is one. Without a class, the change is to the site; without an id, it was made by a command. */
export interface Actor {
  viewer: { id: string | null; name: string };
  class?: { id: string };
}

/** Call it in the transaction that makes the changes, so that neither is stored without the other. */
export async function audit(tx: Transaction, actor: Actor, changes: Change | Change[]): Promise<void> {
  const who = { classId: actor.class?.id, actorId: actor.viewer.id, actorName: actor.viewer.name };
  await tx.auditEntry.createMany({ data: [changes].flat().map((change) => ({ ...who, ...change })) });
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
