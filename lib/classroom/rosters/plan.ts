// What importing a file would change.

import { groupedByEach } from '../grouped.ts';
import { agreements, matchSeats, nameKey, withoutZeros, wordsOf } from './match-seats.ts';
import { IDENTIFIER_FIELDS, IDENTIFIERS, type LeftOut, type Roster } from './read-roster.ts';
import type { Student } from './student-row.ts';

export interface Plan<Seat> {
  added: Student[];
  /** `fields` is empty for a removed student who only comes back. */
  changed: { seat: Seat; fields: Partial<Student> }[];
  unchanged: number;
  /** On the roster, but not in the file. */
  missing: Seat[];
  bad: LeftOut[];
}

export const hasName = (student: Student) => !IDENTIFIER_FIELDS.some((field) => student[field] === student.name);

/** An absent column erases nothing. Nor does an empty cell, unless it is the section's. */
function differences(seat: Student, student: Student, hasSections: boolean): Partial<Student> {
  const fields: Partial<Student> = {};
  if (hasName(student) && student.name !== seat.name) fields.name = student.name;
  for (const field of IDENTIFIER_FIELDS) {
    const [ours, theirs] = [seat[field]?.toLowerCase() ?? '', student[field]?.toLowerCase()];
    const lostZeros = theirs === withoutZeros(ours);
    if (theirs && theirs !== ours && !lostZeros) fields[field] = student[field];
  }
  if (hasSections && student.section !== seat.section) fields.section = student.section;
  return fields;
}

/** Enough for a change of name, which the preview lists, when the id is the same. */
const shareAWord = (a: string, b: string) => wordsOf(a).some((word) => wordsOf(b).includes(word));

/** Such a match would hand one student's work to another, as when a column of row numbers is taken for ids. */
function isSomeoneElse(student: Student, seat: Student): boolean {
  const agreed = agreements(student, seat);
  const isRenamed = hasName(student) && hasName(seat) && nameKey(student.name) !== nameKey(seat.name);
  if (!isRenamed || agreed.filter(Boolean).length > 1) return false;
  return agreed.includes(false) || (!shareAWord(student.name, seat.name) && !student.email && !student.login);
}

export function planImport<Seat extends Student & { removedAt: Date | null }>(
  roster: Roster,
  seats: Seat[],
): Plan<Seat> {
  const plan: Plan<Seat> = { added: [], changed: [], unchanged: 0, missing: [], bad: [] };
  const matches = matchSeats(roster.students, seats);
  const inFile = new Set(matches);
  const keysOf = (student: Student) =>
    IDENTIFIER_FIELDS.map((field) => student[field] && `${field}:${student[field].toLowerCase()}`);
  const holders = groupedByEach(seats, keysOf);
  const namesakes = groupedByEach(
    seats.filter((seat) => !inFile.has(seat)),
    ({ name }) => [nameKey(name)],
  );

  function conflict(student: Student, seat: Seat | undefined): string | undefined {
    if (seat && isSomeoneElse(student, seat)) {
      return `It matches ${seat.name}, who seems to be someone else. If not, change that seat's name first.`;
    }
    const keys = keysOf(student);
    for (const [at, field] of IDENTIFIER_FIELDS.entries()) {
      const other = holders.get(keys[at] ?? '')?.find((holder) => holder !== seat);
      if (other) return `On the roster, ${other.name} has this ${IDENTIFIERS[field]}.`;
    }
    const unclear = seat
      ? []
      : (namesakes.get(nameKey(student.name)) ?? []).filter((each) => agreements(student, each).every(Boolean));
    for (const each of unclear) inFile.add(each);
    return unclear.length > 0 ? 'Several students have this name, and nothing else tells which one it is.' : undefined;
  }

  for (const [index, { row, ...student }] of roster.students.entries()) {
    const seat = matches[index];
    const reason = conflict(student, seat);
    const fields = seat && differences(seat, student, roster.mapping.section !== undefined);
    if (reason) plan.bad.push({ row, text: student.name, reason });
    else if (!seat || !fields) plan.added.push(student);
    else if (seat.removedAt || Object.keys(fields).length > 0) plan.changed.push({ seat, fields });
    else plan.unchanged++;
  }
  // A slip in someone's row must not take them off the roster.
  const slipped = roster.bad.map(({ student }) => student);
  const spared = new Set(slipped.flatMap((student) => [...keysOf(student), nameKey(student.name)]).filter(Boolean));
  const isSpared = (seat: Seat) => [...keysOf(seat), nameKey(seat.name)].some((key) => spared.has(key));
  plan.missing = seats.filter((seat) => !seat.removedAt && !inFile.has(seat) && !isSpared(seat));
  plan.bad = [...plan.bad, ...roster.bad.map(({ student: _student, ...row }) => row)].sort((a, b) => a.row - b.row);
  return plan;
}
