// Works out a figure's entries with the present values of its controls.
import { fromPlainTable, type MethodInit } from '../../amqp/codec.ts';
import type { PlainTable } from '../../broker/events.ts';
import { concatenate } from '../../grader/bytes.ts';
import type { Outgoing } from '../../grader/peers/actions.ts';
import { encodeItem } from '../../grader/peers/items.ts';
import type { Fields } from '../../lab-format/read/fields.ts';
import { asItem, readProperties } from '../../lab-format/read/messages.ts';
import type { Declaration, MessageEntry, QueueEntry } from '../schema/parts.ts';

const MOST_BODY_BYTES = 100_000;
const SPACE = 32;

/** A control leaves an entry out by making it null. */
export const setEntries = (table: unknown): PlainTable =>
  Object.fromEntries(Object.entries((table ?? {}) as PlainTable).filter(([, value]) => value !== null));

export const argumentsIn = (f: Fields<{ arguments?: object }>) => setEntries(f.value('arguments'));

export function wordIn<Entry, Word extends string>(
  f: Fields<Entry>,
  key: keyof Entry & string,
  words: readonly Word[],
) {
  const word = f.text(key) as string | undefined;
  if (word === undefined || words.includes(word as Word)) return word as Word | undefined;
  throw f.mistake(key, `must be one of ${words.join(', ')}, and is "${word}"`);
}

export function declaredAs(f: Fields<Declaration>) {
  const type = f.text('type');
  return {
    durable: f.holds('durable') ?? true,
    exclusive: f.holds('exclusive') ?? false,
    autoDelete: f.holds('autoDelete') ?? false,
    arguments: { ...(type && { 'x-queue-type': type }), ...argumentsIn(f) },
  };
}

export function declarationOf(f: Fields<Declaration>, queue: string, passive = false): MethodInit {
  const declared = declaredAs(f);
  return { ...declared, name: 'queue.declare', queue, passive, arguments: fromPlainTable(declared.arguments) };
}

export interface Binding {
  queue: string;
  exchange: string;
  routingKey: string;
  arguments: PlainTable;
}

export const bindingsOf = (f: Fields<QueueEntry>): Binding[] =>
  f.repeated('bindings').map((binding) => ({
    queue: f.entry.name,
    exchange: binding.entry.exchange,
    routingKey: binding.name('key') ?? '',
    arguments: argumentsIn(binding),
  }));

export const bindingMethod = (name: 'queue.bind' | 'queue.unbind', binding: Binding): MethodInit => ({
  ...binding,
  name,
  arguments: fromPlainTable(binding.arguments),
});

function padded(body: Uint8Array, bytes: number): Uint8Array {
  return concatenate([body, new Uint8Array(Math.max(0, bytes - body.length)).fill(SPACE)]);
}

/** Each field comes from the first of the entries that has it. Their scopes must have `item`. */
export function messageIn(first: Fields<MessageEntry>, ...others: Fields<MessageEntry>[]): Outgoing {
  const having = (key: keyof MessageEntry) => [first, ...others].find(({ entry }) => entry[key] !== undefined) ?? first;
  const body = encodeItem(asItem(having('body').value('body') ?? first.scope.get('item')));
  const { headers, ...properties } = readProperties(having('properties').inner('properties'));
  return {
    exchange: having('exchange').name('exchange') ?? '',
    routingKey: having('key').name('key') ?? '',
    item: padded(body, having('size').integer('size', 0, MOST_BODY_BYTES) ?? 0),
    properties: {
      deliveryMode: 2,
      ...Object.fromEntries(Object.entries(properties).filter(([, value]) => value !== '')),
      ...(headers && { headers: setEntries(headers) }),
    },
  };
}
