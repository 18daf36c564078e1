/** Typed methods, read and written in both directions from the one table. */
import { EMPTY_TABLE, type Table } from '../broker/fields.ts';
import { type ByteReader, type ByteWriter, DecodeError } from './bytes.ts';
import { METHOD_TABLE, type WireType } from './method-table.ts';
import { readTable, writeTable } from './tables.ts';

export type MethodName = keyof typeof METHOD_TABLE;

type ValueOf<Type> = Type extends 'bit'
  ? boolean
  : Type extends 'table'
    ? Table
    : Type extends 'shortstr' | 'longstr'
      ? string
      : number;
type Layout<Name extends MethodName> = (typeof METHOD_TABLE)[Name][2];
type FieldsOf<Name extends MethodName> = { -readonly [Key in keyof Layout<Name>]: ValueOf<Layout<Name>[Key]> };

/** A decoded method, such as `{ name: 'basic.ack', deliveryTag: 7, multiple: false }`. */
export type Method<Name extends MethodName = MethodName> = { [N in Name]: { name: N } & FieldsOf<N> }[Name];
/** A method to send. A field left out is zero, false or empty. */
export type MethodInit = { [N in MethodName]: { name: N } & Partial<FieldsOf<N>> }[MethodName];

interface Spec {
  name: MethodName;
  classId: number;
  methodId: number;
  fields: { key: string; type: WireType }[];
}

const SPECS: Spec[] = Object.entries(METHOD_TABLE).map(([name, [classId, methodId, layout]]) => ({
  name: name as MethodName,
  classId,
  methodId,
  fields: Object.entries<WireType>(layout).map(([key, type]) => ({ key, type })),
}));
const idOf = (classId: number, methodId: number) => classId * 0x10000 + methodId;
const BY_ID = new Map(SPECS.map((spec) => [idOf(spec.classId, spec.methodId), spec]));
const BY_NAME = new Map(SPECS.map((spec) => [spec.name, spec]));

export const methodName = (classId: number, methodId: number): MethodName | undefined =>
  BY_ID.get(idOf(classId, methodId))?.name;

export function methodIds(name: MethodName): { classId: number; methodId: number } {
  const [classId, methodId] = METHOD_TABLE[name];
  return { classId, methodId };
}

/** Whether a header frame and body frames follow the method. */
export const hasContent = (name: MethodName): boolean =>
  name === 'basic.publish' || name === 'basic.deliver' || name === 'basic.get-ok' || name === 'basic.return';

export function readValue(reader: ByteReader, type: Exclude<WireType, 'bit'>): number | string | Table {
  switch (type) {
    case 'octet':
      return reader.octet();
    case 'short':
      return reader.short();
    case 'long':
      return reader.long();
    case 'longlong':
      return reader.longlong();
    case 'shortstr':
      return reader.shortstr();
    case 'longstr':
      return reader.longstr();
    case 'table':
      return readTable(reader);
  }
}

export function writeValue(writer: ByteWriter, type: Exclude<WireType, 'bit'>, value: unknown): void {
  if (type === 'shortstr') writer.shortstr((value as string | undefined) ?? '');
  else if (type === 'table') writeTable(writer, (value as Table | undefined) ?? EMPTY_TABLE);
  else if (type === 'longstr') writer.longstr((value as string | undefined) ?? '');
  else writer[type]((value as number | undefined) ?? 0);
}

export function readMethod(reader: ByteReader): Method {
  const classId = reader.short();
  const methodId = reader.short();
  const spec = BY_ID.get(idOf(classId, methodId));
  if (!spec) throw new DecodeError(`there is no method ${classId}.${methodId}`);
  const method: Record<string, unknown> = { name: spec.name };
  let bits = 0;
  let mask = 0;
  for (const { key, type } of spec.fields) {
    if (type !== 'bit') {
      method[key] = readValue(reader, type);
      mask = 0;
      continue;
    }
    // Neighbouring bits share an octet, and no method has more than eight.
    if (mask === 0) bits = reader.octet();
    mask = mask === 0 ? 1 : mask << 1;
    method[key] = (bits & mask) !== 0;
  }
  if (!reader.done) throw new DecodeError(`${spec.name} is followed by stray bytes`);
  return method as Method;
}

export function writeMethod(writer: ByteWriter, method: MethodInit): void {
  const { classId, methodId, fields } = BY_NAME.get(method.name) as Spec;
  const values: Record<string, unknown> = method;
  writer.short(classId);
  writer.short(methodId);
  let bits = 0;
  let count = 0;
  for (const { key, type } of fields) {
    if (type === 'bit') {
      if (values[key]) bits |= 1 << count;
      count++;
      continue;
    }
    if (count > 0) writer.octet(bits);
    bits = count = 0;
    writeValue(writer, type, values[key]);
  }
  if (count > 0) writer.octet(bits);
}
