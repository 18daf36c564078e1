// What staff must confirm before it is done. The request is answered with 428, and sent again with `?confirmed`.
import { counted } from '../words/counted.ts';
import { Refusal } from '../words/refusal.ts';

const NAMED = 3;

/** "Ada, Bo, Cy and 2 other students". */
export function namesOf(students: { seat: { name: string } }[]): string {
  const names = students.slice(0, NAMED).map(({ seat }) => seat.name);
  if (students.length > NAMED) names.push(counted(students.length - NAMED, 'other student'));
  return new Intl.ListFormat('en-GB').format(names);
}

/** One answer confirms them all, so all are asked at once, a line each. In a transaction, this undoes what was written. */
export function askFirst(warnings: string[]): void {
  if (warnings.length > 0) throw new Refusal(428, warnings.join('\n'));
}
