import { inspect } from 'node-inspect-extracted';

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function show(value: unknown): string {
  const isLarge = isRecord(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Number.POSITIVE_INFINITY });
}

/** East Asian scripts and emoji take two columns of a terminal. */
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]|\p{Emoji_Presentation}/gu;
const widthOf = (text = '') => [...text.replace(WIDE, '..').replace(/\p{Mn}/gu, '')].length;

function cellsOf(data: object, only?: string[]): string[][] {
  if (data instanceof Map) {
    return [
      ['(iteration index)', 'Key', 'Values'],
      ...[...data].map(([key, value], index) => [`${index}`, show(key), show(value)]),
    ];
  }
  if (data instanceof Set)
    return [['(iteration index)', 'Values'], ...[...data].map((value, index) => [`${index}`, show(value)])];
  const rows: [string, unknown][] = Object.entries(data);
  const columns = only ?? [...new Set(rows.flatMap(([, row]) => (isRecord(row) ? Object.keys(row) : [])))];
  const hasPrimitives = rows.some(([, row]) => !isRecord(row));
  return [
    ['(index)', ...columns, ...(hasPrimitives ? ['Values'] : [])],
    ...rows.map(([index, row]) => [
      index,
      ...columns.map((column) => (isRecord(row) && Object.hasOwn(row, column) ? show(row[column]) : '')),
      ...(hasPrimitives ? [isRecord(row) ? '' : show(row)] : []),
    ]),
  ];
}

export function formatTable(data: object, only?: string[]): string {
  const [head = [], ...body] = cellsOf(data, only);
  const widths = head.map((title, column) =>
    body.reduce((width, row) => Math.max(width, widthOf(row[column])), widthOf(title)),
  );
  const rule = (left: string, cross: string, right: string) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(cross) + right;
  const line = (row: string[]) =>
    `│ ${row.map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell))).join(' │ ')} │`;
  return [rule('┌', '┬', '┐'), line(head), rule('├', '┼', '┤'), ...body.map(line), rule('└', '┴', '┘')].join('\n');
}
