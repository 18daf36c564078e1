/** Whether a second declaration says the same as the first. */
import { erlangField } from './erlang.ts';
import { precondition } from './errors.ts';
import type { Field, Table } from './fields.ts';
import { decodeText } from './text.ts';

function inequivalent(label: string, key: string, received: string, current: string) {
  return precondition(`inequivalent arg '${key}' for ${label}: received ${received} but current is ${current}`);
}

export function assertSameFlag(label: string, key: string, received: string | boolean, current: string | boolean) {
  if (received !== current) throw inequivalent(label, key, `'${received}'`, `'${current}'`);
}

function quoted(field: Field): string {
  if (field.type === 'binary') return `'${decodeText(field.value)}'`;
  return `'${field.type === 'longstr' ? field.value : erlangField(field)}'`;
}

const bare = (field: Field) => (field.type === 'void' ? 'none' : quoted(field));
const typed = (field: Field | undefined) => (field ? `the value ${quoted(field)} of type '${field.type}'` : 'none');

/** The wire types may differ where the values do not, such as a byte and a long. */
export function assertSameArguments(label: string, keys: readonly string[], received: Table, current: Table): void {
  for (const key of keys) {
    const [theirs, ours] = [received.get(key), current.get(key)];
    if (theirs && ours) {
      if (erlangField(theirs) !== erlangField(ours)) throw inequivalent(label, key, bare(theirs), bare(ours));
    } else if ((theirs ?? ours) && !(key === 'x-queue-type' && (theirs ?? ours)?.value === 'classic')) {
      throw inequivalent(label, key, typed(theirs), typed(ours));
    }
  }
}
