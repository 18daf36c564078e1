// Enough reading of JavaScript to spot slips. It may miss one in unusual code, and never affects a grade.
import { blanked, COMMENT_OR_STRING } from '../../sandbox/source-text.ts';

export interface Span {
  text: string;
  offset: number;
}

interface Bracket {
  /** The offset of each of its own commas, and then of its closing bracket. */
  stops: number[];
  /** The offset after it. */
  end: number;
}

function bracketsIn(code: string): Map<number, Bracket> {
  const brackets = new Map<number, Bracket>();
  const open: Bracket[] = [];
  for (const { 0: mark, index } of code.matchAll(/[()[\]{},]/g)) {
    if ('([{'.includes(mark)) {
      const bracket = { stops: [], end: code.length };
      brackets.set(index, bracket);
      open.push(bracket);
      continue;
    }
    open.at(-1)?.stops.push(index);
    const closed = mark === ',' ? undefined : open.pop();
    if (closed) closed.end = index + 1;
  }
  return brackets;
}

/** One file, indexed once, so that no question about it has to read it again. */
export class SourceScan {
  /** The source with comments blanked, and strings cut down to letters and dashes. Every offset stays as it was. */
  readonly code: string;
  private readonly brackets: Map<number, Bracket>;
  /** Where the first object literal that is given to each variable opens. */
  private readonly literals = new Map<string, number>();

  constructor(private readonly source: string) {
    this.code = source.replace(COMMENT_OR_STRING, (token) =>
      token.startsWith('/') ? blanked(token) : token.replace(/[^\w\n'"`-]/g, '_'),
    );
    this.brackets = bracketsIn(this.code);
    for (const match of this.code.matchAll(/(?:const|let|var) (\w+)\s*=\s*\{/g)) {
      const [, name = ''] = match;
      if (!this.literals.has(name)) this.literals.set(name, lastOffsetOf(match));
    }
  }

  /** The offset after the bracket that opens at `open` has closed. */
  endOf(open: number): number {
    return this.brackets.get(open)?.end ?? this.code.length;
  }

  /** The offset at which the innermost block around this offset ends. */
  blockEndAt(offset: number): number {
    const around = [...this.brackets].findLast(
      ([open, { end }]) => open < offset && end > offset && this.code[open] === '{',
    );
    return around?.[1].end ?? this.code.length;
  }

  /** A span's code, with what its template strings fill in put back. */
  withTemplates({ text, offset }: Span): string {
    return text.replace(/`[^`]*`/g, (template, at: number) => {
      const written = this.source.slice(offset + at, offset + at + template.length);
      return written.replace(/\$\{[^{}]*\}|[^\n]/g, (piece) => (piece.length > 1 ? piece : ' '));
    });
  }

  /** The comma-separated items inside the bracket that opens at `open`. */
  itemsIn(open: number): Span[] {
    const stops = this.brackets.get(open)?.stops ?? [];
    return stops.flatMap((stop, index) => {
      const text = this.code.slice((stops[index - 1] ?? open) + 1, stop).trimStart();
      return text ? { text: text.trimEnd(), offset: stop - text.length } : [];
    });
  }

  /** Where a value's object literal opens, whether it is written in place or in a variable of this file. */
  literalOf({ text, offset }: Span): number | undefined {
    if (text.startsWith('{')) return offset;
    return /^\w+$/.test(text) ? this.literals.get(text) : undefined;
  }

  keysOf(literal: number): Span[] {
    return this.itemsIn(literal).flatMap(({ text, offset }) => {
      const key = /^['"]?([\w-]+)['"]?\s*(?::|$)/.exec(text)?.[1];
      return key ? { text: key, offset } : [];
    });
  }
}

/** For a pattern that ends in an opening bracket, that bracket's offset. */
export const lastOffsetOf = (match: RegExpExecArray) => match.index + match[0].length - 1;
