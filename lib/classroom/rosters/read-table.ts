import { withoutColourCodes } from '../../hosts/node/text-file.ts';
import { isZip } from '../../hosts/node/unzip.ts';
import { decodeFile, WrongEncoding } from '../../hosts/text/decode.ts';
import { Refusal } from '../../words/refusal.ts';
import { readDelimited } from './delimited.ts';
import { titleRowOf } from './layout.ts';
import { MAX_CELLS, MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS, tooMany } from './limits.ts';
import { readWorkbook } from './xlsx.ts';

export interface Table {
  /** As written: nothing is trimmed, rows differ in length, and blank ones stay, so that row numbers are the file's. */
  rows: string[][];
  /** A workbook counts as UTF-8 with commas. */
  separator: string;
  encoding: string;
  bom: boolean;
  /** For a workbook: the sheet that was read, and all that could be. */
  sheet?: string;
  sheets?: string[];
}

const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

const empty = () => new Refusal(400, 'The file is empty.');

function fromWorkbook(bytes: Uint8Array, wanted: string | undefined): Table {
  const sheets = readWorkbook(bytes);
  if (sheets.length === 0) throw empty();
  const names = sheets.map(({ name }) => name);
  const titles = (rows: string[][]) => Math.min(2, titleRowOf(rows)?.fields ?? 0);
  const chosen = wanted
    ? sheets.find(({ name }) => name === wanted)
    : sheets.toSorted((a, b) => titles(b.rows) - titles(a.rows))[0];
  if (!chosen) throw new Refusal(400, `There is no sheet “${wanted}”. The workbook has ${names.join(', ')}.`);
  return { rows: chosen.rows, separator: ',', encoding: 'utf-8', bom: true, sheet: chosen.name, sheets: names };
}

function decoded(bytes: Uint8Array, encoding: string | undefined) {
  try {
    return decodeFile(bytes, { encoding });
  } catch (cause) {
    throw cause instanceof WrongEncoding ? new Refusal(400, cause.message, { cause }) : cause;
  }
}

function fromText(bytes: Uint8Array, encoding: string | undefined): Table {
  const { text, ...encoded } = decoded(bytes, encoding);
  if (/^\s*(%PDF|\{\\rtf|<(!doctype|\?xml|html|table)|[[{]\s*["{])/i.test(text.slice(0, 200))) {
    throw new Refusal(400, 'The file is a document, a web page or JSON, not a table. Save it as CSV or xlsx.');
  }
  const { rows, separator } = readDelimited(withoutColourCodes(text));
  if (rows.length === 0) throw empty();
  if (rows.length > MAX_ROWS) throw tooMany('A table', MAX_ROWS, 'rows');
  if (rows.some((row) => row.length > MAX_COLUMNS)) throw tooMany('A table', MAX_COLUMNS, 'columns');
  if (rows.reduce((sum, row) => sum + row.length, 0) > MAX_CELLS) throw tooMany('A table', MAX_CELLS, 'cells');
  return { rows, separator, ...encoded };
}

/** Reads CSV, TSV or xlsx. It goes by content and not by name, as Blackboard's ".xls" is text. */
export function readTable(bytes: Uint8Array, { sheet, encoding }: { sheet?: string; encoding?: string } = {}): Table {
  if (bytes.length > MAX_FILE_BYTES) throw new Refusal(413, `A file can be at most ${MAX_FILE_BYTES / 1e6} MB.`);
  if (OLD_OFFICE.every((byte, at) => bytes[at] === byte)) {
    throw new Refusal(400, 'This is an Excel 97 workbook, or has a password. Save it as xlsx or CSV, without one.');
  }
  return isZip(bytes) ? fromWorkbook(bytes, sheet) : fromText(bytes, encoding);
}
