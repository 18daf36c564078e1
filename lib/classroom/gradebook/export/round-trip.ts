// Fills scores into the instructor's own file. Every cell that is not a score goes back as it came.
import { z } from 'zod';
import type { Column } from '../book.ts';
import type { GradeRow } from '../gradebook.ts';
import type { Standing } from '../standing.ts';
import { DIALECTS, type Dialect } from './dialects.ts';
import { namesOverlap, pairUp } from './matching.ts';
import { scaled } from './plain-csv.ts';
import { holdsOtherGrade, type Sheet } from './sheet.ts';
import { type Target, targetSchema, targetsOf } from './targets.ts';

export const roundTripSchema = z.object({
  /** By assignment. */
  targets: z.record(z.string(), targetSchema).default({}),
  /** Rows of the file that the instructor gave to a student. */
  pairs: z
    .array(z.object({ row: z.int(), seat: z.string() }))
    .max(10_000)
    .default([]),
  missingAsZero: z.boolean().default(false),
  /** Leaves out the file's other grade columns, so that uploading it cannot undo newer grades there. */
  onlyOurs: z.boolean().default(false),
});

export type RoundTripOptions = z.infer<typeof roundTripSchema>;

export type Gradable = Pick<Column, 'id' | 'title' | 'maxPoints'>;

/** Undefined leaves the cell as the file has it. */
function cellFor(standing: Standing, outOf: number, dialect: Dialect, missingAsZero: boolean) {
  if (standing.status === 'excused') return dialect.excused ?? dialect.noGrade;
  if (standing.status === 'missing') return missingAsZero ? 0 : undefined;
  return scaled(standing, outOf) ?? undefined;
}

function unusedHeading(wanted: string, header: string[]): string {
  let heading = wanted;
  for (let copy = 2; header.includes(heading); copy++) heading = `${wanted} #${copy}`;
  return heading;
}

/** The file's rows with the new columns added, and where each target is in them. */
function withRoomFor(sheet: Sheet, targets: Target[]) {
  const dialect = DIALECTS[sheet.lms];
  const rows = sheet.rows.map((row) => [...row]);
  const [header = []] = rows;
  const people = new Set(sheet.people.map(({ row }) => row));
  const possible = rows[sheet.pointsRow ?? -1];
  const places = targets.map(({ column, title, outOf }) => {
    if (column !== 'new') return column === 'none' ? undefined : column;
    const heading = unusedHeading(dialect.newHeading(title), header);
    for (const [index, row] of rows.entries()) {
      row.push(
        row === header ? heading : row === possible ? sheet.written(outOf) : people.has(index) ? dialect.noGrade : '',
      );
    }
    return header.length - 1;
  });
  return { rows, places };
}

export function roundTrip(sheet: Sheet, columns: Gradable[], grades: GradeRow[], options: RoundTripOptions) {
  const dialect = DIALECTS[sheet.lms];
  const sources = columns.map(({ id, title, maxPoints }, index) => {
    return { id, title, maxPoints, hasScores: grades.some(({ standings }) => standings[index]?.status === 'scored') };
  });
  const targets = targetsOf(sheet, sources, options.targets);
  const seats = grades.map(({ student, standings }) => ({ ...student, standings }));
  const [personAt, seatAt] = [new Map(sheet.people.map((p) => [p.row, p])), new Map(seats.map((s) => [s.id, s]))];
  const byHand = options.pairs.flatMap((pair) => {
    const [person, seat] = [personAt.get(pair.row), seatAt.get(pair.seat)];
    return person && seat ? [[person, seat] as [typeof person, typeof seat]] : [];
  });
  const pairs = pairUp(sheet.people, seats, byHand);

  const { rows, places } = withRoomFor(sheet, targets);
  const counts = { scores: 0, replaced: 0, missing: 0, awaiting: 0 };
  const excused: { name: string; title: string }[] = [];
  for (const [person, { seat }] of pairs) {
    const row = rows[person.row] ?? [];
    targets.forEach(({ outOf, title }, index) => {
      const [place, standing] = [places[index], seat.standings[index]];
      if (place === undefined || !standing) return;
      if (standing.status === 'scored') counts.scores++;
      if (standing.status === 'missing') counts.missing++;
      if (standing.status === 'marking' || standing.status === 'grading') counts.awaiting++;
      if (standing.status === 'excused') excused.push({ name: seat.name, title });
      const cell = cellFor(standing, outOf, dialect, options.missingAsZero);
      if (cell === undefined) return;
      if (holdsOtherGrade(row[place] ?? '', cell)) counts.replaced++;
      row[place] = typeof cell === 'number' ? sheet.written(cell) : cell;
    });
  }

  const others = new Set(options.onlyOurs ? sheet.items.map(({ column }) => column) : []);
  for (const place of places) others.delete(place ?? -1);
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
    notOnRoster: sheet.people.filter((person) => !pairs.has(person)).map((p) => ({ row: p.row, ...label(p) })),
    /** Paired on weak evidence, or by the instructor. */
    toCheck: [...pairs]
      .filter(
        ([person, { seat, by }]) => by === 'name' || by === 'hand' || (person.name && !namesOverlap(person, seat)),
      )
      .map(([person, { seat, by }]) => ({ by, row: person.row, listed: label(person), student: label(seat) })),
  };
  return { preview, rows: rows.map((row) => row.filter((_, column) => !others.has(column))) };
}

export type RoundTripPreview = ReturnType<typeof roundTrip>['preview'];
