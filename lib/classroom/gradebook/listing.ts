// Searching, sorting and paging the long lists of students. A query that makes no sense gives the plain list.
import { z } from 'zod';
import { searchFor } from '../classes/search.ts';

export const PAGE_SIZE = 50;

export const queryText = z.string().max(200).optional().catch(undefined);

export const listingSchema = z.object({
  q: queryText,
  section: queryText,
  show: queryText,
  /** A column's name, with a minus in front for largest first. */
  sort: queryText,
  page: z.coerce.number().int().min(1).catch(1),
});

export type Listing = z.infer<typeof listingSchema>;

export interface Student {
  id: string;
  name: string;
  email: string | null;
  login: string | null;
  externalId: string | null;
  section: string | null;
}

export interface Paged<Row> {
  rows: Row[];
  page: number;
  pages: number;
  count: number;
}

const collator = new Intl.Collator('en', { numeric: true });

export const byName = (a: { name: string }, b: { name: string }) => collator.compare(a.name, b.name);

export const sectionsOf = (students: Pick<Student, 'section'>[]) =>
  [...new Set(students.flatMap(({ section }) => section ?? []))].sort(collator.compare);

/** Those in the section whose name or identifiers hold every word of the search. */
export function matching<Row extends Student>(students: Row[], { q = '', section }: Partial<Listing>): Row[] {
  const isSought = searchFor(q);
  return students.filter(
    (one) => (!section || one.section === section) && isSought([one.name, one.email, one.login, one.externalId]),
  );
}

/** Rows with no value come last, whichever way it is sorted. */
export function sortedBy<Row>(rows: Row[], sort: string, measure: (row: Row) => number | null): Row[] {
  const sign = sort.startsWith('-') ? -1 : 1;
  const placeOf = (row: Row) => {
    const value = measure(row);
    return value === null ? Number.MAX_VALUE : sign * value;
  };
  return rows.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function placeIn(count: number, wanted: number, size = PAGE_SIZE) {
  const pages = Math.max(1, Math.ceil(count / size));
  return { page: Math.min(wanted, pages), pages, count };
}

export function pageOf<Row>(rows: Row[], wanted: number, size = PAGE_SIZE): Paged<Row> {
  const place = placeIn(rows.length, wanted, size);
  return { ...place, rows: rows.slice((place.page - 1) * size, place.page * size) };
}
