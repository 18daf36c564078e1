// Works out which score goes on which row and column of the instructor's own file.
import { z } from 'zod';
import { encodingSchema } from '../../../hosts/text/encoding-schema.ts';
import { namesAgree } from '../../rosters/match-seats.ts';
import type { Column } from '../book.ts';
import type { GradeRow } from '../gradebook.ts';
import type { Standing } from '../standing.ts';
import { DIALECTS, type Dialect } from './dialects.ts';
import { pairUp } from './matching.ts';
import { scaled } from './plain-csv.ts';
import { holdsOtherGrade, type Sheet } from './sheet.ts';
import { targetSchema, targetsOf } from './targets.ts';
import { type Grades, uploadRows } from './upload-rows.ts';

export const roundTripSchema = z.object({
  encoding: encodingSchema,
  /** By the id of an assignment or a total. */
  targets: z.record(z.string(), targetSchema).default({}),
  /** Rows of the file that the instructor gave to a student. */
  pairs: z
    .array(z.object({ row: z.int(), seat: z.string() }))
    .max(10_000)
    .default([]),
  missingAsZero: z.boolean().default(true),
});

export type RoundTripOptions = z.infer<typeof roundTripSchema>;

export type Gradable = Pick<Column, 'id' | 'title' | 'maxPoints'> & { isTotal?: boolean };

/** Undefined leaves the cell as the file has it. */
function cellFor(standing: Standing, outOf: number, dialect: Dialect, missingAsZero: boolean) {
  if (standing.status === 'excused') return dialect.excused ?? dialect.noGrade;
  if (standing.status === 'missing') return missingAsZero ? 0 : undefined;
  return scaled(standing, outOf) ?? undefined;
}

export function roundTrip(sheet: Sheet, columns: Gradable[], grades: GradeRow[], options: RoundTripOptions) {
  const dialect = DIALECTS[sheet.lms];
  const sources = columns.map(({ id, title, maxPoints, isTotal }, index) => {
    const hasScores = grades.some(({ standings }) => ['scored', 'missing'].includes(standings[index]?.status ?? ''));
    return { id, title, maxPoints, isTotal, hasScores };
  });
  const targets = targetsOf(sheet, sources, options.targets);
  const seats = grades.map(({ student, standings }) => ({ ...student, standings }));
  const [personAt, seatAt] = [new Map(sheet.people.map((p) => [p.row, p])), new Map(seats.map((s) => [s.id, s]))];
  const byHand = options.pairs.flatMap((pair) => {
    const [person, seat] = [personAt.get(pair.row), seatAt.get(pair.seat)];
    return person && seat ? [[person, seat] as [typeof person, typeof seat]] : [];
  });
  const pairs = pairUp(sheet.people, seats, byHand);

  const counts = { scores: 0, replaced: 0, missing: 0, awaiting: 0 };
  const excused: { name: string; title: string }[] = [];
  const written = new Map<number, Grades>();
  for (const [{ row }, { seat }] of pairs) {
    const cells = targets.map(({ column, outOf, title }, index) => {
      const standing = seat.standings[index];
      if (column === 'none' || !standing) return undefined;
      if (standing.status === 'scored') counts.scores++;
      if (standing.status === 'missing') counts.missing++;
      if (standing.status === 'marking' || standing.status === 'grading') counts.awaiting++;
      if (standing.status === 'excused') excused.push({ name: seat.name, title });
      const cell = cellFor(standing, outOf, dialect, options.missingAsZero);
      const old = column === 'new' ? '' : (sheet.rows[row]?.[column] ?? '');
      if (cell !== undefined && holdsOtherGrade(old, cell)) counts.replaced++;
      return cell;
    });
    written.set(row, cells);
  }

  const paired = new Set([...pairs.values()].map(({ seat }) => seat));
  const label = (person: { name: string; login: string | null; email: string | null; externalId: string | null }) => ({
    name: person.name,
    knownAs: person.login ?? person.email ?? person.externalId,
  });
  const preview = {
    lms: sheet.lms,
    items: sheet.items,
    targets,
    counts,
    excused,
    matched: pairs.size,
    notInFile: seats.filter((seat) => !paired.has(seat)).map((seat) => ({ id: seat.id, ...label(seat) })),
    notOnRoster: sheet.people
      .filter((person) => !pairs.has(person))
      .map((person) => ({ row: person.row, isSuspended: person.isSuspended, ...label(person) })),
    /** On the roster, though the LMS says that they no longer take part. */
    suspended: [...pairs].flatMap(([person, { seat }]) => (person.isSuspended ? [label(seat)] : [])),
    /** Paired on weak evidence, or by the instructor. */
    toCheck: [...pairs]
      .filter(
        ([person, { seat, by }]) =>
          by === 'name' || by === 'hand' || (person.name && !namesAgree(person.name, seat.name)),
      )
      .map(([person, { seat, by }]) => ({ by, row: person.row, listed: label(person), student: label(seat) })),
  };
  return { preview, makeRows: () => uploadRows(sheet, targets, written) };
}
