// Finds GIFT's marks. Moodle takes every unescaped { } = # as one, which mangles `{durable: true}` and `orders.#`.
// Where a mark cannot have been meant as one, it stays text here.
import { type Note, Skip, tooManyAnswers } from './collector.ts';
import { MAX_ANSWERS } from './limits.ts';

/** Source text, beside a copy of equal length in which whatever cannot be a mark is blanked out. */
export class Span {
  constructor(
    readonly raw: string,
    readonly marks: string,
  ) {}

  static of(raw: string): Span {
    return new Span(raw, raw.replace(/\\[\\:#={}~n]/g, '__'));
  }

  slice(start: number, end?: number): Span {
    return new Span(this.raw.slice(start, end), this.marks.slice(start, end));
  }

  trim(): Span {
    return this.slice(this.raw.length - this.raw.trimStart().length, this.raw.trimEnd().length);
  }

  /** What stands before the mark, and after it if it is there. */
  cut(mark: string, at = this.marks.indexOf(mark)): [Span, Span | undefined] {
    return at < 0 ? [this, undefined] : [this.slice(0, at), this.slice(at + mark.length)];
  }

  without(pattern: RegExp): Span {
    return new Span(
      this.raw,
      this.marks.replace(pattern, (found) => '_'.repeat(found.length)),
    );
  }

  get text(): string {
    return this.raw.trim().replace(/\\([\\:#={}~n])/g, (_, character) => (character === 'n' ? '\n' : character));
  }
}

const CODE = /```[\s\S]*?```|`[^`\n]+`/g;
const OPENS_ANSWERS = /^\s*([=~#]|(T|F|TRUE|FALSE)\s*(#|$))/i;

function braced(marks: string): { start: number; end: number }[] | undefined {
  const groups: { start: number; end: number }[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of marks.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) start = index;
    if (brace === '}' && depth > 0 && --depth === 0) groups.push({ start, end: index });
  }
  return depth > 0 ? undefined : groups;
}

export function splitAtAnswers(whole: Span): { before: Span; answers: Span; after: Span } {
  // A stray backtick could hide the real braces, so they are also looked for with none counted.
  const groups = [whole.without(CODE), whole].map(({ marks }) => braced(marks)).find((found) => found?.length);
  if (!groups) {
    if (!whole.marks.includes('{')) throw new Skip('this has no answers in braces, so it is not a question.');
    throw new Skip('a "{" is never closed. A blank line ends a question, and a brace in text is written "\\{".');
  }
  const inside = ({ start, end }: { start: number; end: number }) => whole.marks.slice(start + 1, end);
  if (groups.some((group) => /^\d*:[A-Z_]+:/.test(inside(group)))) {
    throw new Skip('embedded answers (Cloze) have no equivalent here.');
  }
  const certain = groups.filter((group) => OPENS_ANSWERS.test(inside(group)));
  if (certain.length > 1) throw new Skip('this has several sets of answers. Put a blank line between questions.');
  const group = certain[0] ?? groups.findLast((one) => !/^[^#]*:/.test(inside(one)) || /\s[=~]\S/.test(inside(one)));
  if (!group) throw new Skip('the braces hold no answers, so this is not a question.');
  const answers = whole.slice(group.start + 1, group.end).without(CODE);
  const nested = answers.marks.split('');
  for (const { start, end } of braced(answers.marks) ?? []) nested.fill('_', start, end + 1);
  return {
    before: whole.slice(0, group.start),
    answers: new Span(answers.raw, nested.join('')).trim(),
    after: whole.slice(group.end + 1),
  };
}

export interface Alternative {
  mark: string;
  /** From `%50%`. */
  weight?: number;
  answer: Span;
  feedback?: Span;
}

function startsOf({ marks }: Span, note: Note): number[] {
  const isOnLines = /\n[ \t]*[=~]/.test(marks);
  const isCompact = !/\s[=~]/.test(marks);
  const isSpaced = /^[=~] /.test(marks) && !isOnLines;
  const starts = Array.from(marks.matchAll(/(?<=(^|\n[ \t]{0,40}|[ \t])?)[=~]/g)).flatMap(
    ({ 0: mark, 1: lead, index }) => {
      const isFirstOnLine = index === 0 || lead?.startsWith('\n');
      const standsApart = lead !== undefined && (isSpaced || !/[\s=>]/.test(marks[index + 1] ?? ''));
      if (mark === '~' || isFirstOnLine || isCompact || standsApart) return index;
      note(
        'An "=" inside an answer was kept as text, where Moodle would start another answer. Write "\\=" to be sure.',
      );
      return [];
    },
  );
  return starts[0] === 0 ? starts : [0, ...starts];
}

/** A "#" that is a whole word of a binding key: `#`, `orders.#`, `#.error`, `a.#.b`. */
const WILDCARD = /(?<=^|[\w*]\.)#(?=#|$)|(?<=^|\s|[\w*]\.)#(?=\.[\w*])/g;

/** `isExport` says that Moodle wrote the file, and so escaped everything that is text. */
export function alternativesIn(answers: Span, isExport: boolean, note: Note): Alternative[] {
  const starts = startsOf(answers, note);
  if (starts.length > MAX_ANSWERS) throw tooManyAnswers();
  return starts.map((start, at) => {
    const whole = answers.slice(start, starts[at + 1]);
    const [lead = '', mark = '', percent] = /^([=~]?)\s*(?:%(-?\d+(?:[.,]\d*)?)%)?/.exec(whole.marks) ?? [];
    const written = whole.slice(lead.length).trim();
    const body = isExport ? written : written.without(WILDCARD);
    const [answer, feedback] = body.cut('#');
    if (body.marks !== written.marks) {
      note('A "#" in a binding key was kept as text, where Moodle would start feedback. Write "\\#" to be sure.');
    } else if (!isExport && feedback && /^[a-z*][\w*.-]*\.$/.test(answer.raw)) {
      note(`The "#" after "${answer.text}" starts feedback. If it is part of the answer, write "\\#".`);
    }
    return { mark, weight: percent ? Number(percent.replace(',', '.')) / 100 : undefined, answer, feedback };
  });
}
