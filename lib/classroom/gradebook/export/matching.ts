// Pairs the rows of an LMS's file with seats. A grade on the wrong row is the worst outcome, so doubt leaves a row unpaired.

import { groupedByEach } from '../../grouped.ts';
import { withoutHash } from '../../rosters/cells.ts';
import { nameKey, namesAgree, withoutZeros } from '../../rosters/match-seats.ts';

export interface Person {
  name: string;
  email: string | null;
  login: string | null;
  externalId: string | null;
}

export interface ListedPerson extends Person {
  /** Canvas has two ids, and a roster may hold either. */
  otherId: string | null;
}

export type Evidence = 'id' | 'login' | 'email' | 'name' | 'hand';

const folded = (text: string | null) => withoutHash(text?.normalize('NFKC').trim().toLowerCase() ?? '') || null;

const unpadded = (id: string | null) => id && withoutZeros(folded(id) ?? '');

const sameName = (a: Person, b: Person) => namesAgree(a.name, b.name);

const differ = (a: string | null, b: string | null) => a !== null && b !== null && a !== b;

function contradict(row: ListedPerson, seat: Person): boolean {
  const id = unpadded(seat.externalId);
  return (
    (differ(unpadded(row.externalId), id) && unpadded(row.otherId) !== id) ||
    differ(folded(row.login), folded(seat.login)) ||
    differ(folded(row.email), folded(seat.email))
  );
}

interface Pass {
  by: Evidence;
  ofRow(row: ListedPerson): string | null;
  ofSeat(seat: Person): string | null;
  provided?(row: ListedPerson, seat: Person): boolean;
}

const same = (by: Evidence, key: Pass['ofSeat'], provided?: Pass['provided']): Pass => ({
  by,
  ofRow: key,
  ofSeat: key,
  provided,
});

/** Strongest first. Ids come last among identifiers, since two systems may give the same number to different people. */
const PASSES: Pass[] = [
  same('login', ({ login }) => folded(login)),
  same('email', ({ email }) => folded(email)),
  { by: 'login', ofRow: ({ login }) => folded(login), ofSeat: ({ email }) => folded(email) },
  { by: 'email', ofRow: ({ email }) => folded(email), ofSeat: ({ login }) => folded(login) },
  same('id', ({ externalId }) => folded(externalId), sameName),
  same('id', ({ externalId }) => unpadded(externalId), sameName),
  {
    by: 'id',
    ofRow: ({ otherId }) => unpadded(otherId),
    ofSeat: ({ externalId }) => unpadded(externalId),
    provided: sameName,
  },
  same(
    'id',
    ({ externalId }) => folded(externalId),
    (row, seat) => !contradict(row, seat),
  ),
  same(
    'name',
    ({ name }) => nameKey(name),
    (row, seat) => !contradict(row, seat),
  ),
];

export function pairUp<Row extends ListedPerson, Seat extends Person>(
  rows: Row[],
  seats: Seat[],
  byHand: [Row, Seat][] = [],
): Map<Row, { seat: Seat; by: Evidence }> {
  const pairs = new Map<Row, { seat: Seat; by: Evidence }>();
  const taken = new Set<Seat>();
  const pair = (row: Row, seat: Seat, by: Evidence) => {
    if (pairs.has(row) || taken.has(seat)) return;
    pairs.set(row, { seat, by });
    taken.add(seat);
  };
  for (const [row, seat] of byHand) pair(row, seat, 'hand');
  for (const { by, ofRow, ofSeat, provided } of PASSES) {
    const [freeRows, freeSeats] = [rows.filter((row) => !pairs.has(row)), seats.filter((seat) => !taken.has(seat))];
    const seatsByKey = groupedByEach(freeSeats, (seat) => [ofSeat(seat)]);
    for (const [key, [row, rivalRow]] of groupedByEach(freeRows, (each) => [ofRow(each)])) {
      const [seat, rivalSeat] = seatsByKey.get(key) ?? [];
      if (row && seat && !rivalRow && !rivalSeat && (provided?.(row, seat) ?? true)) pair(row, seat, by);
    }
  }
  return pairs;
}
