/** A message's properties on the wire: a word of flags, then the values that are present. */
import type { Properties } from '../broker/fields.ts';
import { type ByteReader, type ByteWriter, DecodeError } from './bytes.ts';
import { readValue, writeValue } from './methods.ts';

const LAYOUT = (
  [
    ['contentType', 'shortstr'],
    ['contentEncoding', 'shortstr'],
    ['headers', 'table'],
    ['deliveryMode', 'octet'],
    ['priority', 'octet'],
    ['correlationId', 'shortstr'],
    ['replyTo', 'shortstr'],
    ['expiration', 'shortstr'],
    ['messageId', 'shortstr'],
    ['timestamp', 'longlong'],
    ['type', 'shortstr'],
    ['userId', 'shortstr'],
    ['appId', 'shortstr'],
    ['clusterId', 'shortstr'],
  ] as const
).map(([key, type], index) => ({ key, type, flag: 0x8000 >> index }));

export function readProperties(reader: ByteReader): Properties {
  const flags = reader.short();
  const properties: Record<string, unknown> = {};
  for (const { key, type, flag } of LAYOUT) if (flags & flag) properties[key] = readValue(reader, type);
  if (!reader.done) throw new DecodeError('the properties are followed by stray bytes');
  return properties;
}

export function writeProperties(writer: ByteWriter, properties: Properties): void {
  let flags = 0;
  for (const { key, flag } of LAYOUT) if (properties[key] !== undefined) flags |= flag;
  writer.short(flags);
  for (const { key, type, flag } of LAYOUT) if (flags & flag) writeValue(writer, type, properties[key]);
}
