import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null | undefined;

/** Spreadsheets skip white space before a formula, and some take the full-width signs too. */
const FORMULA_START = /^[\s"\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
/** A number, or the lone dash that Moodle writes for no grade. */
const HARMLESS = /^(-|[+-]?\d+([.,]\d+)?)$/;
/** Where a spreadsheet that expects another separator would start a cell. */
const FORMULA_AFTER_SEPARATOR = /([,;\t\r\n][ "]*)(?=[=+\-@＝＋－＠])/g;

/** Text that a spreadsheet would run gets an apostrophe in front. */
function inertCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  if (HARMLESS.test(cell)) return cell;
  return (FORMULA_START.test(cell) ? "'" : '') + cell.replace(FORMULA_AFTER_SEPARATOR, "$1'");
}

/** The byte-order mark is how Excel knows that a file is UTF-8. */
export function writeCsv(rows: Cell[][], { separator = ',', bom = true, quoted = false } = {}): string {
  return stringify(
    rows.map((row) => row.map(inertCell)),
    { delimiter: separator, record_delimiter: '\r\n', quoted_match: /[,;\t\r\n]/, quoted, bom },
  );
}
