// Which seat someone who gave the class code probably means. It is all their own word, so staff have the last one.

import { groupedByEach } from '../grouped.ts';
import { isEmail, withoutHash } from '../rosters/cells.ts';
import { isId, isLogin } from '../rosters/layout.ts';
import { nameKey, namesAgree, withoutZeros } from '../rosters/match-seats.ts';
import type { Student } from '../rosters/student-row.ts';

interface Asker {
  name: string;
  login: string;
  knownAs: string;
}

export interface Suggestion {
  seatId: string | null;
  /** Whether it is safe to approve along with others, at a glance. */
  isClear: boolean;
  reason: string;
}

type Seat = Student & { id: string; userId: string | null };

const keyOf = (text: string | null | undefined) =>
  text ? withoutZeros(withoutHash(text.normalize('NFKC').trim().toLowerCase())) : '';

const keysOf = ({ externalId, login, email }: Partial<Student>) =>
  [externalId, login, email, email?.split('@')[0], login?.split('@')[0]].map(keyOf);

/**
 * Gives the fields that a new seat takes from what its student said. An identifier that another seat has, or has just
 * been given, is left out, since it would stop that student's grades from finding their row in the LMS.
 */
export function newSeatFields(seats: Student[]) {
  const taken = new Set(seats.flatMap(keysOf));
  return (name: string, knownAs: string): Partial<Student> => {
    if (!knownAs || taken.has(keyOf(knownAs)) || nameKey(knownAs) === nameKey(name)) return {};
    taken.add(keyOf(knownAs));
    if (isEmail(knownAs)) return { email: knownAs };
    return isLogin(knownAs) && !isId(knownAs) ? { login: knownAs } : { externalId: knownAs };
  };
}

export function suggestSeats(askers: Asker[], seats: Seat[]): Suggestion[] {
  const byKey = groupedByEach(seats, keysOf);
  const byName = groupedByEach(seats, ({ name }) => [nameKey(name)]);

  function suggest({ name, login, knownAs }: Asker): Suggestion {
    const named = byName.get(nameKey(name)) ?? byName.get(nameKey(knownAs)) ?? [];
    const identified = byKey.get(keyOf(knownAs)) ?? byKey.get(keyOf(login));
    const both = identified?.filter((seat) => named.includes(seat)) ?? [];
    const [seat, other] = both.length > 0 ? both : (identified ?? named);
    if (!seat) return { seatId: null, isClear: false, reason: 'Nobody on the roster matches.' };
    if (other) return { seatId: null, isClear: false, reason: 'Several seats match.' };
    if (seat.userId) return { seatId: null, isClear: false, reason: `${seat.name} matches, but has joined already.` };
    const seatId = seat.id;
    if (!identified) {
      const hasOnlyName = !seat.externalId && !seat.login && !seat.email;
      return { seatId, isClear: hasOnlyName, reason: hasOnlyName ? 'The name matches.' : 'Only the name matches.' };
    }
    const isClear = both.length > 0 || (named.length === 0 && namesAgree(name, seat.name));
    return { seatId, isClear, reason: isClear ? 'The id and the name match.' : 'The id matches, but not the name.' };
  }

  const suggestions = askers.map(suggest);
  const wanted = groupedByEach(suggestions, ({ seatId }) => [seatId]);
  return suggestions.map((each) =>
    wanted.get(each.seatId ?? '')?.[1]
      ? { ...each, isClear: false, reason: 'Someone else asks for this seat too.' }
      : each,
  );
}
