import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../words/refusal.ts';
import { fieldsTitledIn } from './headers.ts';
import { MAX_ROWS } from './limits.ts';

/** Of two that fit equally, the earlier wins: names hold commas far more often than tabs. */
const SEPARATORS = ['\t', ';', ',', '|'];
/** For a file of one column. `decodeTable` lets no text through that holds it. */
const NO_SEPARATOR = '\0';
const SAMPLE = { rows: 60, characters: 200_000 };

function split(text: string, separator: string, options: { to: number; skip_records_with_error?: boolean }) {
  return parse(text, {
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    // Only where it is needed, so that a file that goes back to its LMS keeps its cells as they were.
    ltrim: separator !== '\t' && text.includes(`${separator} "`) && !text.includes(`${separator} "${separator}`),
    ...options,
  });
}

function fitOf(text: string, separator: string) {
  const rows = split(text.slice(0, SAMPLE.characters), separator, { to: SAMPLE.rows, skip_records_with_error: true });
  const filled = rows.filter((row) => row.some((cell) => cell.trim()));
  const titles = Math.max(0, ...filled.map((row) => (row.length > 1 ? fieldsTitledIn(row).size : 0)));
  const widths = filled.map((row) => row.length).filter((width) => width > 1);
  const agreeing = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  const isNameList = filled.every(
    ([last = '', first = ' ', more]) => !more && first[0] === ' ' && !/[\d@]/.test(last + first),
  );
  return { separator, isNameList, titles, agreeing, share: widths.length / filled.length, first: filled[0] ?? [] };
}

function findSeparator(text: string): string {
  const [best] = SEPARATORS.map((separator) => fitOf(text, separator))
    .filter(({ titles, share }) => titles > 0 || share >= 0.5)
    .sort((a, b) => b.titles - a.titles || b.agreeing - a.agreeing);
  if (!best) return NO_SEPARATOR;
  // In a list of such names, or under the lone title "Name", "Lovelace, Ada" is one cell.
  const hasLoneTitle = best.first.length === 1 && fieldsTitledIn(best.first).has('name');
  const isOneColumn = best.titles === 0 && (hasLoneTitle || best.isNameList);
  return isOneColumn && best.separator === ',' ? NO_SEPARATOR : best.separator;
}

/** Spreadsheets can write a million rows of nothing but separators after the last real one. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t \r\n'.includes(text.charAt(end - 1))) end--;
  const restOfLine = text.slice(end).search(/[\r\n]|$/);
  return text.slice(0, end && end + restOfLine);
}

/** Stops one row past the limit. */
export function readDelimited(whole: string): { rows: string[][]; separator: string } {
  const [, declared] = /^"?sep=([^"\r\n])"?[\r\n]/i.exec(whole) ?? [];
  const text = withoutEmptyTail(declared ? whole.replace(/^.*/, '') : whole);
  const separator = declared ?? findSeparator(text);
  try {
    const rows = split(text, separator, { to: MAX_ROWS + 1 });
    return { rows, separator: separator === NO_SEPARATOR ? ',' : separator };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const fault = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'is never closed' : 'is out of place';
    throw new Refusal(400, `A quotation mark in row ${Number(error.records) + 1} ${fault}.`);
  }
}
