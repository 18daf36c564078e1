import { diffArrays } from 'diff';

export interface DiffLine {
  number: number;
  text: string;
}

/** A side is missing where the other side has a line more. */
export interface DiffRow {
  left?: DiffLine;
  right?: DiffLine;
  same: boolean;
}

/** Past either limit, what lies between the common start and end is shown as one change. */
const LIMITS = { maxEditLength: 2000, timeout: 250 };

const linesOf = (text: string): DiffLine[] =>
  text === ''
    ? []
    : text
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
        .map((line, index) => ({ number: index + 1, text: line }));

/** How many items the two share at their start, and how many more at their end. */
function commonEnds(left: string[], right: string[]) {
  let start = 0;
  while (start < left.length && left[start] === right[start]) start++;
  let end = 0;
  while (start + end < Math.min(left.length, right.length) && left.at(-1 - end) === right.at(-1 - end)) end++;
  return { start, end };
}

/** Runs of lines that are added, removed or in both. */
function runsOf(left: string[], right: string[]): { count: number; added?: boolean; removed?: boolean }[] {
  const runs = diffArrays(left, right, LIMITS);
  if (runs) return runs;
  const { start, end } = commonEnds(left, right);
  return [
    { count: start },
    { count: left.length - start - end, removed: true },
    { count: right.length - start - end, added: true },
    { count: end },
  ];
}

/** Two texts side by side. Lines that differ only in their indentation count as the same. */
export function diffLines(leftText: string, rightText: string): DiffRow[] {
  const [left, right] = [linesOf(leftText), linesOf(rightText)];
  const trimmed = (lines: DiffLine[]) => lines.map(({ text }) => text.trim());
  const rows: DiffRow[] = [];
  let [i, j, nextI, nextJ] = [0, 0, 0, 0];
  const addRows = (same: boolean) => {
    while (i < nextI || j < nextJ) {
      rows.push({ left: i < nextI ? left[i++] : undefined, right: j < nextJ ? right[j++] : undefined, same });
    }
  };
  for (const { count, added, removed } of runsOf(trimmed(left), trimmed(right))) {
    // Removed and added lines wait for the next common run, so that they stand beside each other.
    const isCommon = !added && !removed;
    if (isCommon) addRows(false);
    if (!added) nextI += count;
    if (!removed) nextJ += count;
    if (isCommon) addRows(true);
  }
  addRows(false);
  return rows;
}

/** Whole words, and each other character by itself. */
const tokensOf = (text: string) => text.match(/[\p{L}\p{M}\p{N}_$]+|./gsu) ?? [];

/** The text split into what it shares with `other` at its start, what differs, and what it shares at its end. */
export function splitAtChange(text: string, other: string): [string, string, string] {
  const own = tokensOf(text);
  const { start, end } = commonEnds(own, tokensOf(other));
  const piece = (from: number, to: number) => own.slice(from, to).join('');
  return [piece(0, start), piece(start, own.length - end), piece(own.length - end, own.length)];
}
