import library from 'buffer';
import { codedError } from '../unavailable.ts';
import './buffer-numbers.ts';

const { Buffer } = library;
const { alloc, allocUnsafe, from, byteLength } = Buffer;
const { copy, toString: decode, write } = Buffer.prototype;
const { setPrototypeOf } = Object;
const { subarray } = Uint8Array.prototype;

const isUtf8 = (encoding: unknown) => encoding === undefined || encoding === 'utf8' || encoding === 'utf-8';
// biome-ignore lint/suspicious/noControlCharactersInRegex: the whole ASCII range is meant
const NOT_ASCII = /[^\x00-\x7f]/;
const isAscii = (text: unknown): text is string => typeof text === 'string' && !NOT_ASCII.test(text);

/** Base64 is the only conversion between text and bytes that QuickJS does natively. It costs memory, so it is bounded. */
const MOST_AT_ONCE = 65_536;
type WithBase64 = Uint8Array & { toBase64(): string; setFromBase64(text: string): void };
const Bytes = Uint8Array as unknown as new (buffer: ArrayBufferLike, offset: number, length: number) => WithBase64;

function writeAscii(buffer: Uint8Array, text: string, offset: number): number {
  const { length } = text;
  for (let at = 0; at < length; at += MOST_AT_ONCE) {
    const target = new Bytes(buffer.buffer, buffer.byteOffset + offset + at, length - at);
    target.setFromBase64(btoa(text.slice(at, at + MOST_AT_ONCE)));
  }
  return length;
}

const isSmallCount = (size: unknown): size is number => typeof size === 'number' && size === (size & 0xffffff);
const zeroed = (size: number) => setPrototypeOf(new Uint8Array(size), Buffer.prototype);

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

// The library converts UTF-8 through arrays of code points, and checks arguments through further calls, which is most of
// a message's cost in an interpreter. So the usual cases go past it. It also lacks base64url.
Object.assign(Buffer, {
  alloc: (size: number, fill?: string, encoding?: BufferEncoding) =>
    fill === undefined && isSmallCount(size) ? zeroed(size) : alloc(size, fill, encoding),
  allocUnsafe: (size: number) => (isSmallCount(size) ? zeroed(size) : allocUnsafe(size)),
  from(value: unknown, encoding?: unknown, length?: number) {
    if (!isUtf8(encoding) || !isAscii(value)) return convert(value, encoding, length);
    const buffer = Buffer.allocUnsafe(value.length);
    writeAscii(buffer, value, 0);
    return buffer;
  },
  byteLength: (value: string, encoding?: BufferEncoding) =>
    isUtf8(encoding) && isAscii(value) ? value.length : byteLength(value, encoding),
});

function view(this: Uint8Array, start = 0, end = this.length): Uint8Array {
  const { buffer, byteOffset, length } = this;
  const part =
    start === start >>> 0 && end === end >>> 0 && start <= end && end <= length
      ? new Uint8Array(buffer, byteOffset + start, end - start)
      : subarray.call(new Uint8Array(buffer, byteOffset, length), start, end);
  return setPrototypeOf(part, Buffer.prototype);
}

Object.assign(Buffer.prototype, {
  subarray: view,
  slice: view,
  [Symbol.for('nodejs.util.inspect.custom')](this: Buffer): string {
    const more = this.length - library.INSPECT_MAX_BYTES;
    const shown = this.toString('hex', 0, library.INSPECT_MAX_BYTES).replace(/..(?!$)/g, '$& ');
    return `<Buffer ${shown}${more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : ''}>`;
  },
  copy(this: Buffer, target: Uint8Array, at = 0, start?: number, end?: number): number {
    const { length } = this;
    const isWhole = start === undefined && end === undefined && target instanceof Uint8Array;
    if (!isWhole || at !== at >>> 0 || at + length > target.length) return copy.call(this, target, at, start, end);
    target.set(this, at);
    return length;
  },
  toString(this: Uint8Array, encoding?: string, start = 0, end = this.length): string {
    if (encoding === 'base64url') {
      return decode.call(this, 'base64', start, end).replace(/=+$/, '').replaceAll('+', '-').replaceAll('/', '_');
    }
    const isWithin = start === start >>> 0 && end === end >>> 0 && start <= end && end <= this.length;
    if (isWithin && end - start <= MOST_AT_ONCE && isUtf8(encoding)) {
      if (start === end) return '';
      const text = atob(new Bytes(this.buffer, this.byteOffset + start, end - start).toBase64());
      if (!NOT_ASCII.test(text)) return text;
    }
    return decode.call(this, encoding, start, end);
  },
  write(this: Uint8Array, text: string, offset?: unknown, ...rest: unknown[]): number {
    const fits = isSmallCount(offset) && offset + text.length <= this.length;
    if (fits && rest.length <= 1 && isUtf8(rest[0]) && isAscii(text)) return writeAscii(this, text, offset);
    return Reflect.apply(write, this, [text, offset, ...rest]);
  },
});

export const buffer = Object.assign(library, { constants: { MAX_LENGTH: library.kMaxLength }, atob, btoa });
