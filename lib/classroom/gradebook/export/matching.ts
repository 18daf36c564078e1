// Pairs the rows of an LMS's file with seats. A grade on the wrong row is the worst outcome, so doubt leaves a row unpaired.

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

const folded = (text: string | null) => text?.normalize('NFKC').trim().toLowerCase() || null;

/** A spreadsheet drops the zeros in front of an id. */
const unpadded = (id: string | null) => folded(id)?.replace(/^0+(?=\d+$)/, '') ?? null;

const wordsOf = ({ name }: Person) =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** The same for "Ada Lovelace" and "Lovelace, Ada". */
const nameKey = (person: Person) => wordsOf(person).sort().join(' ') || null;

export const namesOverlap = (a: Person, b: Person) => wordsOf(a).some((word) => wordsOf(b).includes(word));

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
  same('id', ({ externalId }) => folded(externalId), namesOverlap),
  same('id', ({ externalId }) => unpadded(externalId), namesOverlap),
  {
    by: 'id',
    ofRow: ({ otherId }) => unpadded(otherId),
    ofSeat: ({ externalId }) => unpadded(externalId),
    provided: namesOverlap,
  },
  same(
    'id',
    ({ externalId }) => folded(externalId),
    (row, seat) => !contradict(row, seat),
  ),
  same('name', nameKey, (row, seat) => !contradict(row, seat)),
];

/** By key, leaving out every key that two of them share. */
function unambiguous<Item>(items: Item[], keyOf: (item: Item) => string | null): Map<string, Item> {
  const [found, shared] = [new Map<string, Item>(), new Set<string>()];
  for (const item of items) {
    const key = keyOf(item);
    if (key === null) continue;
    if (found.has(key)) shared.add(key);
    found.set(key, item);
  }
  for (const key of shared) found.delete(key);
  return found;
}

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
    const seatsByKey = unambiguous(freeSeats, ofSeat);
    for (const [key, row] of unambiguous(freeRows, ofRow)) {
      const seat = seatsByKey.get(key);
      if (seat && (provided?.(row, seat) ?? true)) pair(row, seat, by);
    }
  }
  return pairs;
}
