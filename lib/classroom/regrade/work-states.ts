// Tells whose work was handed in, marked or overridden while a regrade's effects were being worked out.
import type { Transaction } from '../transaction.ts';

/** By seat. */
export type WorkStates = Map<string, string>;

export async function workStates(tx: Transaction, assignmentId: string): Promise<WorkStates> {
  const attempts = await tx.attempt.findMany({
    where: { assignmentId, submittedAt: { not: null } },
    select: { seatId: true, number: true, points: true, unmarked: true },
    orderBy: { number: 'asc' },
  });
  const overrides = await tx.override.findMany({ where: { assignmentId }, select: { seatId: true, revision: true } });
  const states: WorkStates = new Map();
  for (const row of [...attempts, ...overrides]) {
    states.set(row.seatId, (states.get(row.seatId) ?? '') + JSON.stringify(row));
  }
  return states;
}

export const seatsThatDiffer = (before: WorkStates, after: WorkStates) =>
  [...new Set([...before.keys(), ...after.keys()])].filter((seatId) => before.get(seatId) !== after.get(seatId));
