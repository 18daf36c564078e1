// Finds the seat that a row of a file means, though the file may lack a column or have lost its leading zeros.
import { groupedByEach } from '../grouped.ts';
import { withoutHash } from './cells.ts';
import { squeezed } from './headers.ts';
import { IDENTIFIER_FIELDS } from './read-roster.ts';
import type { Student } from './student-row.ts';

export const wordsOf = (name: string) =>
  name
    .split(/[\s,.-]+/)
    .map(squeezed)
    .filter(Boolean);

/** The same for "Lovelace, Ada" and "ADA LOVELACE". */
export const nameKey = (name: string) => wordsOf(name).sort().join(' ');

export const withoutZeros = (id: string) => id.replace(/^0+(?=\d+$)/, '');

const isInitialOf = (initial: string, word: string) => /^[a-z]$/.test(initial) && word.startsWith(initial);

/** One name may have initials, or a middle name more. One shared word is not enough: many are called Maria. */
export function namesAgree(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  const unshared = shorter.filter((word) => !longer.includes(word));
  const others = longer.filter((word) => !shorter.includes(word));
  if (unshared.length === shorter.length || (shorter.length === 1 && longer.length > 1)) return false;
  return unshared.every((word) => others.some((other) => isInitialOf(word, other) || isInitialOf(other, word)));
}

const comparable = (value: string) => withoutZeros(withoutHash(value.toLowerCase()));

/** Whether each identifier that both have is the same. */
export const agreements = (a: Student, b: Student): boolean[] =>
  IDENTIFIER_FIELDS.flatMap((field) => (a[field] && b[field] ? [comparable(a[field]) === comparable(b[field])] : []));

const PASSES: ((student: Student) => string | null | undefined)[] = [
  ({ externalId }) => externalId?.toLowerCase(),
  ({ login }) => login?.toLowerCase(),
  ({ email }) => email?.toLowerCase(),
  ({ externalId }) => externalId && comparable(externalId),
  // One LMS's login is often another's email address.
  ({ email, login }) => (email ?? login)?.toLowerCase(),
];

/** For each student, their seat. A key counts only when one student and one seat have it. */
export function matchSeats<Seat extends Student>(students: Student[], seats: Seat[]): (Seat | undefined)[] {
  const matches = new Map<Student, Seat>();
  const free = new Set(seats);
  function pair(keyOf: (typeof PASSES)[number], fits: (student: Student, seat: Seat) => boolean = () => true) {
    const seatsBy = groupedByEach([...free], (seat) => [keyOf(seat)]);
    const unmatched = students.filter((student) => !matches.has(student));
    for (const [key, [student, rival]] of groupedByEach(unmatched, (each) => [keyOf(each)])) {
      const [seat, other] = seatsBy.get(key) ?? [];
      if (!student || !seat || rival || other || !fits(student, seat)) continue;
      matches.set(student, seat);
      free.delete(seat);
    }
  }
  for (const keyOf of PASSES) pair(keyOf);
  pair(
    ({ name }) => nameKey(name),
    (student, seat) => agreements(student, seat).every(Boolean),
  );
  return students.map((student) => matches.get(student));
}
