// Which seat of a roster that came from a file is meant by a person from the LMS. Pure.

import { agreements, matchSeats, nameKey, namesAgree } from '../../rosters/match-seats.ts';
import { hasName } from '../../rosters/plan.ts';
import { IDENTIFIER_FIELDS } from '../../rosters/read-roster.ts';
import type { Student } from '../../rosters/student-row.ts';
import { nameOf, type Person } from '../services/people.ts';

export interface Candidate extends Student {
  userId: string | null;
  hasWork: boolean;
}

export function asStudent(person: Person): Student {
  const { email, login, externalId } = person;
  return { name: nameOf(person), email, login, externalId, section: null };
}

/** People can edit their own name and email address in some LMSs, so one detail alone hands nobody's work over. */
function isSure(person: Person, seat: Candidate): boolean {
  if (seat.hasWork && !seat.userId) return false;
  const student = asStudent(person);
  const agreed = agreements(student, seat).filter(Boolean).length;
  const isSameName = nameKey(student.name) === nameKey(seat.name) || namesAgree(student.name, seat.name);
  if (agreed > 1 || (agreed === 1 && isSameName)) return true;
  return !seat.userId && (isSameName || !person.name || !hasName(seat));
}

/** For each person, their seat if one of these is. */
export function matchPeople<Seat extends Candidate>(people: Person[], seats: Seat[]) {
  const matches = matchSeats(people.map(asStudent), seats);
  return people.map((person, index) => {
    const seat = matches[index];
    return { person, seat, isDoubtful: seat !== undefined && !isSure(person, seat) };
  });
}

/** Imports and exports find a student by their identifiers, so this hands out only those that no seat has yet. */
export function freeIdentifiers(seats: Student[]) {
  const keyOf = (field: string, value: string | null) => `${field}:${value?.toLowerCase()}`;
  const taken = new Set(seats.flatMap((seat) => IDENTIFIER_FIELDS.map((field) => keyOf(field, seat[field]))));
  return (person: Person, seat?: Student): Partial<Student> => {
    const fields = IDENTIFIER_FIELDS.filter(
      (each) => person[each] && !seat?.[each] && !taken.has(keyOf(each, person[each])),
    );
    for (const field of fields) taken.add(keyOf(field, person[field]));
    return Object.fromEntries(fields.map((field) => [field, person[field]]));
  };
}
