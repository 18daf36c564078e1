/** Field tables on the wire, with RabbitMQ's type letters (which differ from the specification's). */
import { EMPTY_TABLE, type Field, type Table } from '../broker/fields.ts';
import { type ByteReader, type ByteWriter, DecodeError, InvalidValue } from './bytes.ts';

/** Keeps a hostile frame from overflowing the stack. */
const MAX_NESTING = 100;

const LETTERS: Record<Field['type'], string> = {
  bool: 't',
  byte: 'b',
  unsignedbyte: 'B',
  short: 's',
  unsignedshort: 'u',
  signedint: 'I',
  unsignedint: 'i',
  long: 'l',
  float: 'f',
  double: 'd',
  decimal: 'D',
  longstr: 'S',
  binary: 'x',
  array: 'A',
  timestamp: 'T',
  table: 'F',
  void: 'V',
};

const TYPES = new Map(Object.entries(LETTERS).map(([type, letter]) => [letter.charCodeAt(0), type as Field['type']]));
TYPES.set('L'.charCodeAt(0), 'long');

export function readTable(reader: ByteReader, depth = 0): Table {
  const section = reader.section();
  if (section.done) return EMPTY_TABLE;
  const table = new Map<string, Field>();
  while (!section.done) {
    const key = section.shortstr();
    const field = readField(section, depth + 1);
    if (!table.has(key)) table.set(key, field);
  }
  return table;
}

function readArray(reader: ByteReader, depth: number): Field[] {
  const section = reader.section();
  const items: Field[] = [];
  while (!section.done) items.push(readField(section, depth + 1));
  return items;
}

/** Erlang has no NaN and no infinity. */
function finite(value: number): number {
  if (!Number.isFinite(value)) throw new InvalidValue(`${value} is not a number that RabbitMQ can read`);
  return value;
}

function readField(reader: ByteReader, depth: number): Field {
  if (depth > MAX_NESTING) throw new DecodeError(`tables nest more than ${MAX_NESTING} deep`);
  const letter = reader.octet();
  const type = TYPES.get(letter);
  switch (type) {
    case 'bool':
      return { type, value: reader.octet() !== 0 };
    case 'byte':
      return { type, value: (reader.octet() << 24) >> 24 };
    case 'unsignedbyte':
      return { type, value: reader.octet() };
    case 'short':
      return { type, value: (reader.short() << 16) >> 16 };
    case 'unsignedshort':
      return { type, value: reader.short() };
    case 'signedint':
      return { type, value: reader.long() | 0 };
    case 'unsignedint':
      return { type, value: reader.long() };
    case 'long':
      return { type, value: reader.view(8).getBigInt64(0) };
    case 'timestamp':
      return { type, value: reader.view(8).getBigUint64(0) };
    case 'float':
      return { type, value: finite(reader.view(4).getFloat32(0)) };
    case 'double':
      return { type, value: finite(reader.view(8).getFloat64(0)) };
    case 'decimal':
      return { type, value: { places: reader.octet(), digits: reader.long() } };
    case 'longstr':
      return { type, value: reader.longstr() };
    case 'binary':
      return { type, value: reader.bytes(reader.long()) };
    case 'array':
      return { type, value: readArray(reader, depth) };
    case 'table':
      return { type, value: readTable(reader, depth) };
    case 'void':
      return { type, value: null };
    case undefined:
      throw new InvalidValue(`there is no field type ${letter}`);
  }
}

export function writeTable(writer: ByteWriter, table: Table): void {
  const section = writer.beginSection();
  for (const [key, field] of table) {
    writer.shortstr(key);
    writeField(writer, field);
  }
  writer.endSection(section);
}

function writeField(writer: ByteWriter, field: Field): void {
  writer.octet(LETTERS[field.type].charCodeAt(0));
  switch (field.type) {
    case 'bool':
    case 'byte':
    case 'unsignedbyte':
      writer.octet(Number(field.value));
      break;
    case 'short':
    case 'unsignedshort':
      writer.short(field.value);
      break;
    case 'signedint':
    case 'unsignedint':
      writer.long(field.value);
      break;
    case 'long':
    case 'timestamp':
      writer.view(8).setBigUint64(0, field.value);
      break;
    case 'float':
      writer.view(4).setFloat32(0, field.value);
      break;
    case 'double':
      writer.view(8).setFloat64(0, field.value);
      break;
    case 'decimal':
      writer.octet(field.value.places);
      writer.long(field.value.digits);
      break;
    case 'longstr':
      writer.longstr(field.value);
      break;
    case 'binary':
      writer.long(field.value.length);
      writer.bytes(field.value);
      break;
    case 'array': {
      const section = writer.beginSection();
      for (const item of field.value) writeField(writer, item);
      writer.endSection(section);
      break;
    }
    case 'table':
      writeTable(writer, field.value);
      break;
  }
}
