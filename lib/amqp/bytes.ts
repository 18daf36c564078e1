/** Big-endian reading and writing of the protocol's scalar types. */
import { decodeText, encodeText, MAX_SHORT_STRING_BYTES } from '../broker/text.ts';

/** Bytes that are not the AMQP that they claim to be. */
export class DecodeError extends Error {
  override name = 'DecodeError';
}

/** Of the right length, but with no meaning: an unknown field type, or a float that is not a number. */
export class InvalidValue extends DecodeError {}

/** Gives bytes that are about to be overwritten. */
export type Allocate = (count: number) => Uint8Array;

const allocateAlone: Allocate = (count) => new Uint8Array(count);

function copyOf(bytes: Uint8Array, allocate: Allocate): Uint8Array {
  const copy = allocate(bytes.length);
  copy.set(bytes);
  return copy;
}

export class ByteReader {
  constructor(
    private readonly source: Uint8Array,
    public at = 0,
    public end = source.length,
  ) {}

  get done(): boolean {
    return this.at === this.end;
  }

  /** Moves past `count` bytes and returns where they start. */
  skip(count: number): number {
    if (count > this.end - this.at) throw new DecodeError('a field runs past the end of its frame');
    this.at += count;
    return this.at - count;
  }

  octet(): number {
    return this.source[this.skip(1)] as number;
  }

  short(): number {
    const at = this.skip(2);
    return ((this.source[at] as number) << 8) | (this.source[at + 1] as number);
  }

  long(): number {
    return this.short() * 0x10000 + this.short();
  }

  longlong(): number {
    return this.long() * 2 ** 32 + this.long();
  }

  /** A copy, so that keeping it does not keep the whole network chunk. */
  bytes(count: number, allocate = allocateAlone): Uint8Array {
    return copyOf(this.source.subarray(this.skip(count), this.at), allocate);
  }

  view(count: number): DataView {
    return new DataView(this.source.buffer, this.source.byteOffset + this.skip(count), count);
  }

  shortstr(): string {
    return decodeText(this.source, this.skip(this.octet()), this.at);
  }

  longstr(): string {
    return decodeText(this.source, this.skip(this.long()), this.at);
  }

  /** A reader over the next length-prefixed part. */
  section(): ByteReader {
    return new ByteReader(this.source, this.skip(this.long()), this.at);
  }
}

const INITIAL_BYTES = 64;
const RETAINED_BYTES = 256 * 1024;

export class ByteWriter {
  private buffer = new Uint8Array(INITIAL_BYTES);
  length = 0;

  private reserve(count: number): number {
    if (this.length + count > this.buffer.length) {
      const larger = new Uint8Array(Math.max(this.buffer.length * 2, this.length + count));
      larger.set(this.buffer.subarray(0, this.length));
      this.buffer = larger;
    }
    this.length += count;
    return this.length - count;
  }

  octet(value: number): void {
    const at = this.reserve(1);
    this.buffer[at] = value;
  }

  short(value: number): void {
    const at = this.reserve(2);
    this.buffer[at] = value >>> 8;
    this.buffer[at + 1] = value;
  }

  long(value: number): void {
    this.setLong(this.reserve(4), value);
  }

  longlong(value: number): void {
    this.long(Math.min(Math.floor(value / 2 ** 32), 0xffffffff));
    this.long(value >>> 0);
  }

  bytes(bytes: Uint8Array): void {
    const at = this.reserve(bytes.length);
    this.buffer.set(bytes, at);
  }

  view(count: number): DataView {
    const at = this.reserve(count);
    return new DataView(this.buffer.buffer, at, count);
  }

  shortstr(text: string): void {
    const at = this.reserve(1);
    this.text(text);
    const size = this.length - at - 1;
    if (size > MAX_SHORT_STRING_BYTES) throw new RangeError(`a short string takes 255 bytes at most, not ${size}`);
    this.buffer[at] = size;
  }

  longstr(text: string): void {
    const section = this.beginSection();
    this.text(text);
    this.endSection(section);
  }

  /** Leaves room for a length, which `endSection` fills in. */
  beginSection(): number {
    return this.reserve(4);
  }

  endSection(start: number): void {
    this.setLong(start, this.length - start - 4);
  }

  /** Everything written so far, in memory of its own. The writer starts again empty. */
  take(allocate = allocateAlone): Uint8Array {
    const written = copyOf(this.buffer.subarray(0, this.length), allocate);
    if (this.buffer.length > RETAINED_BYTES) this.buffer = new Uint8Array(INITIAL_BYTES);
    this.length = 0;
    return written;
  }

  private setLong(at: number, value: number): void {
    this.buffer[at] = value >>> 24;
    this.buffer[at + 1] = value >>> 16;
    this.buffer[at + 2] = value >>> 8;
    this.buffer[at + 3] = value;
  }

  private text(text: string): void {
    const start = this.reserve(text.length);
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= 0x80) {
        this.length = start;
        this.bytes(encodeText(text));
        return;
      }
      this.buffer[start + index] = code;
    }
  }
}
