/** Values as Erlang prints them, since RabbitMQ's error texts quote them that way. */
import type { PlainValue } from './events.ts';
import type { Field } from './fields.ts';
import { decodeText, encodeText, isUtf8 } from './text.ts';

export const ERLANG_LINE_LENGTH = 80;
const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };
const PRINTABLE = /^[\n\r\t -~\u00a0-\u00ff]*$/;

export const erlangString = (text: string) => `"${text.replace(/["\\\n\r\t]/g, (found) => ESCAPES[found] ?? found)}"`;

export function erlangBinary(value: string | Uint8Array): string {
  const text = typeof value === 'string' ? value : decodeText(value);
  if (text === '') return '<<>>';
  if (!isUtf8(text) || !PRINTABLE.test(text)) return `<<${encodeText(text).join(',')}>>`;
  return `<<${erlangString(text)}${/[\u00a0-\u00ff]/.test(text) ? '/utf8' : ''}>>`;
}

/** The shorter of the plain form and the one with an exponent. */
export function erlangFloat(value: number): string {
  const withPoint = (digits: string) => (digits.includes('.') ? digits : `${digits}.0`);
  const [digits = '', exponent] = value.toExponential().split('e');
  if (exponent === undefined) return digits;
  const [plain, scientific] = [withPoint(String(value)), `${withPoint(digits)}e${Number(exponent)}`];
  const isPlain = Math.abs(value) < 2 ** 53 && !plain.includes('e') && plain.length <= scientific.length;
  return isPlain ? plain : scientific;
}

/** A text that ends in a tuple, which Erlang breaks after its tag where the line would be too long. */
export function withWrappedTuple(text: string, tuple: string): string {
  const column = [...text].length + 1;
  const fits = column + tuple.length < ERLANG_LINE_LENGTH;
  return text + (fits ? tuple : tuple.replace(',', `,\n${' '.repeat(column)}`));
}

export function erlangField(field: Field): string {
  switch (field.type) {
    case 'longstr':
    case 'binary':
      return erlangBinary(field.value);
    case 'float':
    case 'double':
      return erlangFloat(field.value);
    case 'decimal':
      return `{${field.value.places},${field.value.digits}}`;
    case 'void':
      return 'undefined';
    case 'array':
      return `[${field.value.map((item) => `{${item.type},${erlangField(item)}}`).join(',')}]`;
    case 'table':
      return `[${Array.from(field.value, ([key, item]) => `{${erlangBinary(key)},${item.type},${erlangField(item)}}`).join(',')}]`;
    default:
      return String(field.value);
  }
}

/** A value that came from JSON. */
export function erlangTerm(value: PlainValue): string {
  if (typeof value === 'string' || value instanceof Uint8Array) return erlangBinary(value);
  if (Array.isArray(value)) return `[${value.map(erlangTerm).join(',')}]`;
  if (value === null || typeof value !== 'object') return String(value);
  const pairs = Object.entries(value).map(([key, item]) => `${erlangBinary(key)} => ${erlangTerm(item)}`);
  return `#{${pairs.join(',')}}`;
}
