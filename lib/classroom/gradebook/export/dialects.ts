// What each LMS's importer expects of a file of grades.
import { groupedNumberIn, isAmbiguous, numberIn } from './numbers.ts';

export type Lms = 'canvas' | 'moodle' | 'blackboard' | 'brightspace' | 'other';

export interface Heading {
  /** Without the LMS's own additions. */
  title: string;
  outOf: number | null;
}

export interface Dialect {
  name: string;
  /** `sample` is the file's last row. */
  recognises(header: string[], sample: string[]): boolean;
  /** Whether the importer wants this column back, though it names no student. `cell` is from the last row. */
  needs?(heading: string, cell: string): boolean;
  /** Null for a column that takes no points. `possible` is its cell in Canvas's "Points Possible" row. */
  readHeading(heading: string, possible: string): Heading | null;
  newHeading(title: string, outOf: number): string;
  /** What a column that the import makes is out of, where the file cannot say. */
  newOutOf?: number;
  /** Set where the importer takes a dot in any language, and a comma only sometimes. */
  wantsDecimalPoint?: true;
  /** A column that must end every row. */
  lastColumn?: { heading: string; cell: string };
  noGrade: string;
  /** Absent where a file cannot excuse a student. */
  excused?: string;
}

const has = (header: string[], pattern: RegExp) => header.some((cell) => pattern.test(cell));

/** Canvas passes over any column whose title holds one of these, without a word. */
const CANVAS_TOTAL = /(Current|Final|Override) (Score|Points|Grade)/g;
const CANVAS_ID = /^(.*?) ?\(\d+\)$/s;

const canvas: Dialect = {
  name: 'Canvas',
  recognises: (header) =>
    /^(student|lastname)$/i.test(header[0] ?? '') && has(header, /^id$/i) && has(header, /^section$/i),
  needs: (heading) => /^(integration id|root account)$/i.test(heading),
  readHeading(heading, possible) {
    const [title, points] = [CANVAS_ID.exec(heading)?.[1], numberIn(possible)];
    if (/read\s+only/i.test(possible) || heading.search(CANVAS_TOTAL) >= 0) return null;
    if (title === undefined && points === null) return null;
    return { title: title ?? heading, outOf: isAmbiguous(possible) ? null : points };
  },
  // A number in brackets at the end would be taken for the id of some other assignment.
  newHeading: (title) => title.replace(CANVAS_TOTAL, '$1-$2').replace(/\((\d+)\)$/, '[$1]'),
  noGrade: '',
  excused: 'EX',
};

/** Moodle ends each row with the time of the export, by which its importer refuses to replace a newer grade. */
const isExportTime = (heading: string, cell = '') =>
  /^Last downloaded from this course$/i.test(heading) || (heading.split(' ').length > 3 && /^[12]\d{9}$/.test(cell));

const moodle: Dialect = {
  name: 'Moodle',
  recognises: (header, sample) =>
    has(header, /\((Real|Percentage|Letter)\)$/i) || header.some((heading, at) => isExportTime(heading, sample[at])),
  needs: isExportTime,
  readHeading(heading) {
    // In another language, "Real" is translated too.
    const title = /^(.*) \((?!Percentage|Letter|Feedback)[^()]+\)$/is.exec(heading)?.[1];
    return title === undefined || / total$/i.test(title) ? null : { title, outOf: null };
  },
  newHeading: (title) => title,
  newOutOf: 100,
  wantsDecimalPoint: true,
  noGrade: '-',
};

/** A calculated column has words before its number, as in "up to 20", and takes no points. */
const BLACKBOARD_ITEM = /^(.*) \[([^[\]:]+): (\d(?:[\d.,'’ ]*\d)?)([^[\]]*)\](?: ?\|\d+)?$/s;

const blackboard: Dialect = {
  name: 'Blackboard',
  recognises: (header) => has(header, /\] ?\|\d+$/) || (has(header, /^username$/i) && has(header, /^availability$/i)),
  needs: (heading) => /^(last access|availability)$/i.test(heading),
  readHeading(heading) {
    const [, title, label, worth = '', shownAs = ''] = BLACKBOARD_ITEM.exec(heading) ?? [];
    if (title === undefined) return null;
    return { title, outOf: /Percentage$/i.test(shownAs) ? 100 : groupedNumberIn(worth, label === 'Total Pts') };
  },
  newHeading: (title) => title,
  noGrade: '',
};

const brightspace: Dialect = {
  name: 'Brightspace',
  recognises: (header) => has(header, /^End-of-Line Indicator$| Points Grade( <.*>)?$/i),
  readHeading(heading) {
    const [, title, details = ''] = /^(.*) Points Grade(?: <(.*)>)?$/is.exec(heading) ?? [];
    return title === undefined ? null : { title, outOf: numberIn(/\bMax ?Points: ?(\S+)/i.exec(details)?.[1] ?? '') };
  },
  newHeading: (title, outOf) => `${title} Points Grade <Numeric MaxPoints:${outOf}>`,
  lastColumn: { heading: 'End-of-Line Indicator', cell: '#' },
  noGrade: '',
};

const other: Dialect = {
  name: 'your LMS',
  recognises: () => true,
  readHeading: (heading) => (heading ? { title: heading, outOf: null } : null),
  newHeading: (title) => title,
  noGrade: '',
};

export const DIALECTS: Record<Lms, Dialect> = { canvas, brightspace, blackboard, moodle, other };

export const lmsOf = (header: string[], sample: string[]) =>
  (Object.keys(DIALECTS) as Lms[]).find((lms) => DIALECTS[lms].recognises(header, sample)) ?? 'other';
