// Reads cells as text. Libraries drop the number format, and with it the zeros that the id 00123 is shown with.
import { posix } from 'node:path';
import { Refusal } from '../../words/refusal.ts';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, tooMany } from './limits.ts';
import { damaged, elements, tooLarge, unpack, walk } from './xlsx-parts.ts';

export interface Sheet {
  name: string;
  rows: string[][];
}

const MAX_SHEETS = 50;

/** `rPh` holds a Japanese name's pronunciation, which is not part of it. */
const isShownText = (tag?: string, parent?: string) => tag === 't' && parent !== 'rPh';

/** Half of a character, which no database holds, counts as a letter that was lost. */
const unescaped = (text: string) =>
  text
    .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\p{Cs}/gu, '\ufffd');

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  walk(xml, {
    open: (tag) => tag === 'si' && strings.push(''),
    text(text, tag, parent) {
      if (isShownText(tag, parent)) strings[strings.length - 1] += text;
    },
  });
  return strings.map(unescaped);
}

/** For each style, its format if that is one for ids, such as `000000` or `"S"000\-000`. */
function idFormats(xml: string): (string | undefined)[] {
  const codes = new Map(elements(xml, 'numFmt', 'numFmts').map((format) => [format.numFmtId, format.formatCode]));
  return elements(xml, 'xf', 'cellXfs').map(({ numFmtId }) => {
    const code = codes.get(numFmtId) ?? '';
    return code.length < 60 && code.includes('00') && /^(0|-|\\[^0]|"[^"0]*")+$/.test(code)
      ? code.replace(/["\\]/g, '')
      : undefined;
  });
}

function numberAsShown(stored: string, idFormat: string | undefined): string {
  if (/^-?\d{16,}$/.test(stored) || !stored.trim() || Number.isNaN(Number(stored))) return stored;
  // A spreadsheet keeps 15 digits, and what is stored beyond them is rounding.
  const text = String(Number(Number(stored).toPrecision(15)));
  if (!idFormat || !/^\d+$/.test(text)) return text;
  const places = idFormat.split('0').length - 1;
  const digits = [...text.padStart(places, '0')];
  const overflow = digits.splice(0, digits.length - places).join('');
  return idFormat.replace(/0/g, (_, at) => (at === idFormat.indexOf('0') ? overflow : '') + digits.shift());
}

const columnOf = (address: string) =>
  [...address.replace(/[^A-Z]/g, '')].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);

interface Workbook {
  strings: string[];
  formats: (string | undefined)[];
  cellsLeft: number;
  /** Many cells can show one shared text, so this is not bounded by the size of the parts. */
  charactersLeft: number;
}

function readRows(xml: string, book: Workbook): string[][] {
  const rows: string[][] = [];
  let [row, column] = [0, 0];
  let cell = { type: 'n', style: 0, stored: '' };

  function textOf({ type, style, stored }: typeof cell): string {
    if (type === 'n') return numberAsShown(stored, book.formats[style]);
    if (type === 's') return stored && (book.strings[Number(stored)] ?? '');
    return type === 'b' ? (stored === '1' ? 'TRUE' : 'FALSE') : unescaped(stored);
  }

  function place(text: string): void {
    if (row > MAX_ROWS) throw tooMany('A table', MAX_ROWS, 'rows');
    if (column > MAX_COLUMNS) throw tooMany('A table', MAX_COLUMNS, 'columns');
    while (rows.length < row) rows.push([]);
    const cells = rows[row - 1];
    if (!cells || column < 1) throw damaged();
    for (; cells.length < column; book.cellsLeft--) cells.push('');
    if (book.cellsLeft < 0) throw tooMany('A workbook', MAX_CELLS, 'cells');
    book.charactersLeft -= text.length;
    if (book.charactersLeft < 0) throw tooLarge();
    cells[column - 1] = text;
  }

  walk(xml, {
    open(tag, { r, t = 'n', s }) {
      if (tag === 'row') [row, column] = [r ? Number(r) : row + 1, 0];
      if (tag === 'c') [column, cell] = [r ? columnOf(r) : column + 1, { type: t, style: Number(s ?? 0), stored: '' }];
    },
    text(text, tag, parent) {
      if (tag === 'v' || isShownText(tag, parent)) cell.stored += text;
    },
    close(tag) {
      const text = tag === 'c' && textOf(cell);
      if (text) place(text);
    },
  });
  return rows;
}

/** The sheets that are neither hidden nor empty. */
export function readWorkbook(bytes: Uint8Array): Sheet[] {
  const part = unpack(bytes);
  const sheets = elements(part('xl/workbook.xml'), 'sheet');
  if (sheets.length === 0) throw new Refusal(400, 'The file is not an xlsx workbook. Save it as xlsx or CSV.');
  if (sheets.length > MAX_SHEETS) throw tooMany('A workbook', MAX_SHEETS, 'sheets');
  const links = elements(part('xl/_rels/workbook.xml.rels'), 'Relationship');
  const unread = new Set(links.map(({ Target = '' }) => posix.resolve('/xl', Target).toLowerCase()));
  // Each part is given once, so that many sheets cannot all name one large one.
  const linked = (link?: { Target?: string }) => {
    const path = posix.resolve('/xl', link?.Target ?? '').toLowerCase();
    return unread.delete(path) ? part(path.slice(1)) : '';
  };
  const ofType = (type: string) => linked(links.find(({ Type }) => Type?.endsWith(type)));
  const book = {
    strings: sharedStrings(ofType('/sharedStrings')),
    formats: idFormats(ofType('/styles')),
    cellsLeft: MAX_CELLS,
    charactersLeft: MAX_UNPACKED_BYTES,
  };
  return sheets
    .filter(({ state = 'visible' }) => state === 'visible')
    .map((sheet) => {
      const id = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
      return { name: sheet.name ?? '', rows: readRows(linked(links.find(({ Id }) => Id === id)), book) };
    })
    .filter(({ rows }) => rows.length > 0);
}
