/** A stream stores messages as AMQP 1.0, and not everything survives the trip there and back. */
import type { Field, Table } from '../../fields.ts';
import { type Message, routingKeyOf } from '../../message.ts';
import { byteLength, decodeText } from '../../text.ts';

const INTERNAL_HEADER = /^x-(basic-.*|routing-key|exchange)$/;

function converted(field: Field): Field {
  if (field.type === 'binary') return { type: 'longstr', value: decodeText(field.value) };
  if (field.type === 'array') return { type: 'array', value: field.value.map(converted) };
  if (field.type !== 'table') return field;
  return { type: 'table', value: new Map(Array.from(field.value, ([name, item]) => [name, converted(item)])) };
}

function survives(message: Message, name: string, { type }: Field): boolean {
  if (name === 'x-death') return message.deaths.length > 0;
  if (name.startsWith('x-')) return !INTERNAL_HEADER.test(name);
  return name === 'CC' || (type !== 'array' && type !== 'table');
}

function holdsDecimal(field: Field): boolean {
  if (field.type === 'array') return field.value.some(holdsDecimal);
  return field.type === 'table' ? [...field.value.values()].some(holdsDecimal) : field.type === 'decimal';
}

const keptHeaders = (message: Message) =>
  [...(message.properties.headers ?? [])].filter(([name, field]) => survives(message, name, field));

/** RabbitMQ has no conversion for a decimal, and crashes the channel. */
export const isConvertible = (message: Message) => !keptHeaders(message).some(([, field]) => holdsDecimal(field));

export function asStored(message: Message): Message {
  const { clusterId: _dropped, ...properties } = message.properties;
  // Dead-lettering removes the expiration only on the way out of other queue types.
  const originalTtlMs = message.deaths.find((death) => death.ttlMs !== undefined)?.ttlMs;
  if (originalTtlMs !== undefined) properties.expiration = String(originalTtlMs);
  const headers: Table = new Map(keptHeaders(message).map(([name, field]) => [name, converted(field)]));
  return { ...message, properties: { ...properties, headers, deliveryMode: properties.deliveryMode === 2 ? 2 : 1 } };
}

/** The entry's length, the sections' descriptors and the two annotations that name the exchange and the key. */
const ENTRY_OVERHEAD_BYTES = 70;

/** Close to the size on disk, which decides when a segment is full. */
export function storedBytes(message: Message): number {
  const address = byteLength(message.exchange) + byteLength(routingKeyOf(message));
  return ENTRY_OVERHEAD_BYTES + address + message.propertyBytes + message.body.length;
}
