/** How the `list_*` commands choose their columns and print their rows. */
import { erlangString } from '../erlang.ts';
import type { PlainValue } from '../events.ts';
import { sortedKeys } from '../fields.ts';
import { type ControlCommand, failure, type Invocation } from './invocation.ts';

/** A value that a table shows in a form of its own. */
export class Printed {
  constructor(
    readonly text: string,
    readonly value: PlainValue,
  ) {}

  toJSON(): PlainValue {
    return this.value;
  }
}

export type Columns<Row> = Record<string, (row: Row) => PlainValue | Printed>;

export function cell(value: PlainValue, nested = false, arrange = sortedKeys): string {
  if (typeof value === 'string') return nested ? erlangString(value) : value.replace(/[\t\n]/g, ' ');
  if (value === null || typeof value !== 'object' || value instanceof Uint8Array) return String(value ?? '');
  if (Array.isArray(value)) return `[${value.map((item) => cell(item, nested, arrange)).join(', ')}]`;
  return `[${Object.entries(arrange(value)).map(([key, item]) => `{${erlangString(key)},${cell(item, true, arrange)}}`)}]`;
}

export function print<Row>(
  call: Invocation,
  columns: Columns<Row>,
  defaults: string[],
  rows: Row[],
  banners: string[],
): void {
  const asked = call.args.flatMap((arg) => arg.split(',')).filter((name) => name !== '');
  const names = asked.length > 0 ? asked : defaults;
  const unknown = names.filter((name) => !Object.hasOwn(columns, name));
  if (unknown.length > 0) {
    throw failure(`Info key(s) ${unknown.join(',')} are not supported. Warren has: ${Object.keys(columns).join(', ')}`);
  }
  for (const banner of banners) call.banner(banner);
  const table = rows.map((row) => names.map((name) => columns[name]?.(row) ?? null));
  if (call.wantsJson) {
    const objects = table.map((values) => Object.fromEntries(names.map((name, index) => [name, values[index]])));
    call.lines.push(JSON.stringify(objects));
    return;
  }
  if (rows.length > 0 && !call.flags.has('silent') && !call.flags.has('no-table-headers'))
    call.lines.push(names.join('\t'));
  const textOf = (value: PlainValue | Printed) => (value instanceof Printed ? value.text : cell(value));
  for (const values of table) call.lines.push(values.map(textOf).join('\t'));
}

export const listing = (run: ControlCommand['run']): ControlCommand => ({
  usage: '[COLUMN ...]',
  arity: [0, Number.POSITIVE_INFINITY],
  run,
});
