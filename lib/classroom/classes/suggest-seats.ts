// Which seat someone who gave the class code probably means. It is all their own word, so staff have the last one.

import { groupedByEach } from '../grouped.ts';
import { nameKey, shareAWord, withoutZeros } from '../rosters/match-seats.ts';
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
  text ? withoutZeros(text.normalize('NFKC').trim().toLowerCase()) : '';

export function suggestSeats(askers: Asker[], seats: Seat[]): Suggestion[] {
  const byKey = groupedByEach(seats, ({ externalId, login, email }) =>
    [externalId, login, email, email?.split('@')[0], login?.split('@')[0]].map(keyOf),
  );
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
    const isClear = both.length > 0 || (named.length === 0 && shareAWord(name, seat.name));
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
