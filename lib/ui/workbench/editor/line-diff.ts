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

/** Past this many pairs of lines, what lies between the common start and end is shown as one change. */
const MOST_PAIRS = 4_000_000;

const linesOf = (text: string): DiffLine[] =>
  text === ''
    ? []
    : text
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
        .map((line, index) => ({ number: index + 1, text: line }));

/** The index pairs of a longest common subsequence. */
function commonLines(left: string[], right: string[]): [number, number][] {
  let start = 0;
  while (start < left.length && left[start] === right[start]) start++;
  let end = 0;
  while (start + end < Math.min(left.length, right.length) && left.at(-1 - end) === right.at(-1 - end)) end++;
  const [rows, columns] = [left.length - start - end, right.length - start - end];
  const pairs = Array.from({ length: start }, (_, index): [number, number] => [index, index]);
  if (rows * columns <= MOST_PAIRS) {
    const lengths = new Uint16Array((rows + 1) * (columns + 1));
    const longest = (i: number, j: number) => lengths[i * (columns + 1) + j] ?? 0;
    const equal = (i: number, j: number) => left[start + i] === right[start + j];
    for (let i = rows - 1; i >= 0; i--) {
      for (let j = columns - 1; j >= 0; j--) {
        lengths[i * (columns + 1) + j] = equal(i, j)
          ? longest(i + 1, j + 1) + 1
          : Math.max(longest(i + 1, j), longest(i, j + 1));
      }
    }
    for (let i = 0, j = 0; i < rows && j < columns; ) {
      if (equal(i, j)) pairs.push([start + i++, start + j++]);
      else if (longest(i + 1, j) >= longest(i, j + 1)) i++;
      else j++;
    }
  }
  for (let back = end; back > 0; back--) pairs.push([left.length - back, right.length - back]);
  return pairs;
}

/** Two texts side by side. Lines that differ only in their indentation count as the same. */
export function diffLines(leftText: string, rightText: string): DiffRow[] {
  const [left, right] = [linesOf(leftText), linesOf(rightText)];
  const trimmed = (lines: DiffLine[]) => lines.map(({ text }) => text.trim());
  const anchors: [number, number][] = [...commonLines(trimmed(left), trimmed(right)), [left.length, right.length]];
  const rows: DiffRow[] = [];
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of anchors) {
    while (i < nextI || j < nextJ) {
      rows.push({ left: i < nextI ? left[i++] : undefined, right: j < nextJ ? right[j++] : undefined, same: false });
    }
    if (i < left.length) rows.push({ left: left[i++], right: right[j++], same: true });
  }
  return rows;
}

/** Whole words, and each other character by itself. */
const tokensOf = (text: string) => text.match(/[\p{L}\p{M}\p{N}_$]+|./gsu) ?? [];

/** The text split into what it shares with `other` at its start, what differs, and what it shares at its end. */
export function splitAtChange(text: string, other: string): [string, string, string] {
  const [own, others] = [tokensOf(text), tokensOf(other)];
  let start = 0;
  while (start < own.length && own[start] === others[start]) start++;
  let end = 0;
  while (start + end < Math.min(own.length, others.length) && own.at(-1 - end) === others.at(-1 - end)) end++;
  const piece = (from: number, to: number) => own.slice(from, to).join('');
  return [piece(0, start), piece(start, own.length - end), piece(own.length - end, own.length)];
}
