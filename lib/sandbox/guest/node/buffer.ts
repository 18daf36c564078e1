import library from 'buffer';
import { codedError } from '../unavailable.ts';

const { Buffer } = library;
const { from, byteLength } = Buffer;
const { toString: decode, write } = Buffer.prototype;
const { subarray } = Uint8Array.prototype;

const isUtf8 = (encoding: unknown) => encoding === undefined || encoding === 'utf8' || encoding === 'utf-8';
// biome-ignore lint/suspicious/noControlCharactersInRegex: the whole ASCII range is meant
const isAscii = (text: unknown): text is string => typeof text === 'string' && !/[^\x00-\x7f]/.test(text);
const MAX_SPREAD_BYTES = 4096;

function writeAscii(buffer: Uint8Array, text: string, offset: number): number {
  const { length } = text;
  for (let index = 0; index < length; index++) buffer[offset + index] = text.charCodeAt(index);
  return length;
}

function refuseSource(value: unknown): never {
  const received =
    value === undefined || value === null
      ? value
      : typeof value === 'object'
        ? `an instance of ${value.constructor?.name}`
        : `type ${typeof value} (${String(value)})`;
  const wanted = 'of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object';
  throw codedError('ERR_INVALID_ARG_TYPE', `The first argument must be ${wanted}. Received ${received}`, TypeError);
}

function convert(value: unknown, encoding?: unknown, length?: number): Buffer {
  try {
    return Reflect.apply(from, Buffer, [value, encoding === 'base64url' ? 'base64' : encoding, length]);
  } catch (error) {
    if (error instanceof TypeError && error.message.includes('Received type')) refuseSource(value);
    throw error;
  }
}

// The library converts UTF-8 through arrays of code points, which is most of a publish's cost in an interpreter.
// It also lacks base64url, and its views are made through the deprecated constructor.
Object.assign(Buffer, {
  from(value: unknown, encoding?: unknown, length?: number) {
    if (!isUtf8(encoding) || !isAscii(value)) return convert(value, encoding, length);
    const buffer = Buffer.allocUnsafe(value.length);
    writeAscii(buffer, value, 0);
    return buffer;
  },
  byteLength: (value: string, encoding?: BufferEncoding) =>
    isUtf8(encoding) && isAscii(value) ? value.length : byteLength(value, encoding),
});

function view(this: Uint8Array, start?: number, end?: number): Uint8Array {
  const plain = new Uint8Array(this.buffer, this.byteOffset, this.length);
  return Object.setPrototypeOf(subarray.call(plain, start, end), Buffer.prototype);
}

Object.assign(Buffer.prototype, {
  subarray: view,
  slice: view,
  [Symbol.for('nodejs.util.inspect.custom')](this: Buffer): string {
    const more = this.length - library.INSPECT_MAX_BYTES;
    const shown = this.toString('hex', 0, library.INSPECT_MAX_BYTES).replace(/..(?!$)/g, '$& ');
    return `<Buffer ${shown}${more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : ''}>`;
  },
  toString(this: Uint8Array, encoding?: string, start?: number, end?: number): string {
    if (encoding === 'base64url') {
      return decode.call(this, 'base64', start, end).replace(/=+$/, '').replaceAll('+', '-').replaceAll('/', '_');
    }
    if (
      isUtf8(encoding) &&
      (end ?? this.length) - (start ?? 0) <= MAX_SPREAD_BYTES &&
      !(Number(start) < 0 || Number(end) < 0)
    ) {
      const text = Reflect.apply(String.fromCharCode, null, view.call(this, start, end));
      if (isAscii(text)) return text;
    }
    return decode.call(this, encoding, start, end);
  },
  write(this: Uint8Array, text: string, offset?: unknown, ...rest: unknown[]): number {
    const fits = typeof offset === 'number' && offset >= 0 && offset + text.length <= this.length;
    if (fits && rest.length <= 1 && isUtf8(rest[0]) && isAscii(text)) return writeAscii(this, text, offset);
    return Reflect.apply(write, this, [text, offset, ...rest]);
  },
});

export const buffer = Object.assign(library, { constants: { MAX_LENGTH: library.kMaxLength }, atob, btoa });
