// The numbers in every AMQP frame, read and written without the library's further calls. Any odd case is left to it.
import library from 'buffer';

const { prototype } = library.Buffer;
const { readUInt8, readUInt16BE, readUInt32BE, readBigUInt64BE } = prototype;
const { writeUInt16BE, writeUInt32BE, writeBigUInt64BE } = prototype;

Object.assign(prototype, {
  readUInt8(this: Buffer, at = 0): number {
    return (at === at >>> 0 ? this[at] : undefined) ?? readUInt8.call(this, at);
  },
  readUInt16BE(this: Buffer, at = 0): number {
    if (at !== at >>> 0 || this[at + 1] === undefined) return readUInt16BE.call(this, at);
    return ((this[at] as number) << 8) | (this[at + 1] as number);
  },
  readUInt32BE(this: Buffer, at = 0): number {
    if (at !== at >>> 0 || this[at + 3] === undefined) return readUInt32BE.call(this, at);
    const high = ((this[at] as number) << 24) | ((this[at + 1] as number) << 16);
    return (high | ((this[at + 2] as number) << 8) | (this[at + 3] as number)) >>> 0;
  },
  readBigUInt64BE(this: Buffer, at = 0): bigint {
    const isSmall = at === at >>> 0 && this[at + 7] !== undefined && this.readUInt32BE(at) === 0;
    return isSmall ? BigInt(this.readUInt32BE(at + 4)) : readBigUInt64BE.call(this, at);
  },
  writeUInt16BE(this: Buffer, value: number, at = 0): number {
    if (typeof value !== 'number' || value !== (value & 0xffff) || at !== at >>> 0 || this[at + 1] === undefined) {
      return writeUInt16BE.call(this, value, at);
    }
    this[at] = value >>> 8;
    this[at + 1] = value;
    return at + 2;
  },
  writeUInt32BE(this: Buffer, value: number, at = 0): number {
    if (typeof value !== 'number' || value !== value >>> 0 || at !== at >>> 0 || this[at + 3] === undefined) {
      return writeUInt32BE.call(this, value, at);
    }
    this[at] = value >>> 24;
    this[at + 1] = value >>> 16;
    this[at + 2] = value >>> 8;
    this[at + 3] = value;
    return at + 4;
  },
  writeBigUInt64BE(this: Buffer, value: bigint, at = 0): number {
    const isSmall = typeof value === 'bigint' && value >= 0n && value <= 0xffffffffn;
    if (!isSmall || at !== at >>> 0 || this[at + 7] === undefined) return writeBigUInt64BE.call(this, value, at);
    return this.writeUInt32BE(Number(value), this.writeUInt32BE(0, at));
  },
});
