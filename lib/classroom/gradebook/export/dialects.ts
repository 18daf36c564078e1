// What each LMS's importer expects of a file of grades.

export type Lms = 'canvas' | 'moodle' | 'blackboard' | 'other';

export interface Heading {
  /** Without the LMS's own additions. */
  title: string;
  outOf: number | null;
}

export interface Dialect {
  name: string;
  recognises(header: string[]): boolean;
  /** Null for a column that takes no points. `possible` is its cell in Canvas's "Points Possible" row. */
  readHeading(heading: string, possible: string): Heading | null;
  newHeading(title: string): string;
  /** What a column that the import makes is out of, where the file cannot say. */
  newOutOf?: number;
  noGrade: string;
  /** Absent where a file cannot excuse a student. */
  excused?: string;
}

/** As Canvas reads one: the last comma or dot is the decimal mark. */
export function numberIn(cell: string): number | null {
  const text = cell.trim();
  return /^[\d.,]*\d(e[+-]?\d{1,2})?$/i.test(text)
    ? Number(text.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'))
    : null;
}

const has = (header: string[], pattern: RegExp) => header.some((cell) => pattern.test(cell));

/** Canvas passes over any column whose title holds one of these, without a word. */
const CANVAS_TOTAL = /(Current|Final|Override) (Score|Points|Grade)/g;
const CANVAS_ID = /^(.*?) ?\(\d+\)$/s;

const canvas: Dialect = {
  name: 'Canvas',
  recognises: (header) =>
    /^(student|lastname)$/i.test(header[0] ?? '') && has(header, /^id$/i) && has(header, /^section$/i),
  readHeading(heading, possible) {
    const [title, outOf] = [CANVAS_ID.exec(heading)?.[1], numberIn(possible)];
    if (/read\s+only/i.test(possible) || heading.search(CANVAS_TOTAL) >= 0) return null;
    return title === undefined && outOf === null ? null : { title: title ?? heading, outOf };
  },
  // A number in brackets at the end would be taken for the id of some other assignment.
  newHeading: (title) => title.replace(CANVAS_TOTAL, '$1-$2').replace(/\((\d+)\)$/, '[$1]'),
  noGrade: '',
  excused: 'EX',
};

const moodle: Dialect = {
  name: 'Moodle',
  recognises: (header) => has(header, /^Last downloaded from this course$|\((Real|Percentage|Letter)\)$/i),
  readHeading(heading) {
    const title = /^(.*) \(Real\)$/is.exec(heading)?.[1];
    return title === undefined || / total$/i.test(title) ? null : { title, outOf: null };
  },
  newHeading: (title) => title,
  newOutOf: 100,
  noGrade: '-',
};

const BLACKBOARD_ITEM = /^(.*) \[[^[\]:]+: ([^[\]]*)\](?: ?\|\d+)?$/s;

const blackboard: Dialect = {
  name: 'Blackboard',
  recognises: (header) => has(header, /\] ?\|\d+$/) || (has(header, /^username$/i) && has(header, /^availability$/i)),
  readHeading(heading) {
    const [, title, worth = ''] = BLACKBOARD_ITEM.exec(heading) ?? [];
    // A calculated column reads "up to 20".
    const outOf = numberIn(worth.split(' ')[0] ?? '');
    if (title === undefined || outOf === null) return null;
    return { title, outOf: /Percentage$/i.test(worth) ? 100 : outOf };
  },
  newHeading: (title) => title,
  noGrade: '',
};

const other: Dialect = {
  name: 'your LMS',
  recognises: () => true,
  readHeading: (heading) => (heading ? { title: heading, outOf: null } : null),
  newHeading: (title) => title,
  noGrade: '',
};

export const DIALECTS: Record<Lms, Dialect> = { canvas, blackboard, moodle, other };

export const lmsOf = (header: string[]) =>
  (Object.keys(DIALECTS) as Lms[]).find((lms) => DIALECTS[lms].recognises(header)) ?? 'other';
