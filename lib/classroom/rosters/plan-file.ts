// Reads a roster, and works out what importing it would change.
import { createHash } from 'node:crypto';
import { canonical } from '../../sync/is-same.ts';
import { type Plan, planImport } from './plan.ts';
import { type Reading, readRoster } from './read-roster.ts';
import type { Student } from './student-row.ts';

export type ListedSeat = Student & { id: string; removedAt: Date | null };

/** The same for any two plans that would write the same, over the same values. */
function revisionOf({ added, changed }: Plan<ListedSeat>): string {
  const changes = changed.map(({ seat, fields }) => {
    const before = Object.keys(fields).map((field) => seat[field as keyof Student]);
    return { id: seat.id, name: seat.name, comesBack: seat.removedAt !== null, before, fields };
  });
  return createHash('sha256')
    .update([...added, ...changes].map(canonical).sort().join())
    .digest('hex');
}

export function planFile(bytes: Uint8Array, reading: Reading, seats: ListedSeat[]) {
  const roster = readRoster(bytes, reading);
  const plan = planImport(roster, seats);
  const { students, ...read } = roster;
  return { ...read, ...plan, hasStudents: students.length > 0, revision: revisionOf(plan) };
}
