import { format, inspect } from 'node-inspect-extracted';
import { host } from '../host.ts';
import { formatTable } from './console-table.ts';

const counts = new Map<string, number>();
const stopwatches = new Map<string, number>();
let indent = '';

function printer(isError: boolean) {
  return (...values: unknown[]) => {
    const text = format(...(values as [unknown]));
    host.write(isError, `${indent === '' ? text : text.replace(/^/gm, indent)}\n`);
  };
}

const log = printer(false);
const error = printer(true);

function group(...label: unknown[]): void {
  if (label.length > 0) log(...label);
  indent += '  ';
}

function timeLog(label = 'default', ...values: unknown[]): void {
  const elapsedMs = Date.now() - Number(stopwatches.get(label));
  if (Number.isNaN(elapsedMs)) error(`Warning: No such label '${label}'`);
  else log('%s: %s', label, elapsedMs < 1000 ? `${elapsedMs}ms` : `${(elapsedMs / 1000).toFixed(3)}s`, ...values);
}

export const console = {
  log,
  info: log,
  debug: log,
  dirxml: log,
  error,
  warn: error,
  dir: (value: unknown, options?: object) => log('%s', inspect(value, { customInspect: false, ...options })),
  table: (rows: unknown, columns?: string[]) =>
    log(typeof rows === 'object' && rows ? formatTable(rows, columns) : rows),
  trace: (...values: unknown[]) =>
    error(Object.assign(new Error(format(...(values as [unknown]))), { name: 'Trace' }).stack),
  assert(condition: unknown, ...values: unknown[]): void {
    if (!condition)
      error(values.length > 0 ? `Assertion failed: ${format(...(values as [unknown]))}` : 'Assertion failed');
  },
  group,
  groupCollapsed: group,
  groupEnd(): void {
    indent = indent.slice(2);
  },
  count(label = 'default'): void {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log('%s: %d', label, counts.get(label));
  },
  countReset: (label = 'default') => void counts.delete(label),
  time: (label = 'default') => void stopwatches.set(label, Date.now()),
  timeLog,
  timeEnd(label = 'default'): void {
    timeLog(label);
    stopwatches.delete(label);
  },
  // Node's does nothing either, when it is not writing to a terminal.
  clear(): void {},
};
