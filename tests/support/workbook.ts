import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** An xlsx file. A sheet is rows, or XML. A cell is text, a number, or `{ padded: 123 }` to be shown as 000123. */
export function workbook(sheets, hidden = []) {
  const strings = [];
  const cell = (value, column, row) => {
    const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (typeof value === 'string') return `<c ${at} t="s"><v>${strings.push(value) - 1}</v></c>`;
    return value === null ? '' : `<c ${at} s="${value.padded ? 1 : 0}"><v>${value.padded ?? value}</v></c>`;
  };
  const rowsXml = (rows) =>
    rows
      .map((cells, row) => `<row r="${row + 1}">${cells.map((each, at) => cell(each, at, row)).join('')}</row>`)
      .join('');
  const names = Object.keys(sheets);
  const link = (id, type, target) => `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`;
  const parts = {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook><sheets>${names
      .map(
        (name, at) => `<sheet name="${name}" r:id="r${at}" state="${hidden.includes(name) ? 'hidden' : 'visible'}"/>`,
      )
      .join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${[
      ...names.map((_, at) => link(`r${at}`, 'worksheet', `worksheets/sheet${at}.xml`)),
      link('s', 'sharedStrings', '/xl/sharedStrings.xml'),
      link('t', 'styles', 'styles.xml'),
    ].join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}
