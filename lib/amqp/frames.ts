/** Frames: cutting a byte stream into them, and writing them. Both ends of a connection use the same code. */
import type { Properties } from '../broker/fields.ts';
import { ByteReader, ByteWriter, DecodeError } from './bytes.ts';
import { type Method, type MethodInit, readMethod, writeMethod } from './methods.ts';
import { readProperties, writeProperties } from './properties.ts';

export const PROTOCOL_HEADER = Uint8Array.of(0x41, 0x4d, 0x51, 0x50, 0, 0, 9, 1);
export const FRAME_TYPE = { method: 1, header: 2, body: 3, heartbeat: 8 } as const;
export const FRAME_END = 0xce;
export const FRAME_HEAD_BYTES = 7;
export const FRAME_OVERHEAD_BYTES = FRAME_HEAD_BYTES + 1;
export const DEFAULT_FRAME_MAX = 131_072;
export const BASIC_CLASS = 60;

export type Frame =
  | { type: 'method'; channel: number; method: Method }
  | { type: 'header'; channel: number; classId: number; bodySize: number; properties: Properties }
  | { type: 'body'; channel: number; bytes: Uint8Array }
  | { type: 'heartbeat'; channel: number };

/** A frame that has been cut out but not decoded. The payload is valid until the next `push`. */
export interface RawFrame {
  type: number;
  channel: number;
  size: number;
  /** Null when the frame is larger than allowed, in which case nothing further can be read. */
  payload: ByteReader | null;
  endMarker: number;
}

const NOTHING = new Uint8Array(0);

export class FrameReader {
  private buffer: Uint8Array = NOTHING;
  private start = 0;
  private end = 0;
  private hasSplit = false;

  get buffered(): number {
    return this.end - this.start;
  }

  /** The reader may keep `bytes` until it has read them, so the caller must not change them. */
  push(bytes: Uint8Array): void {
    if (this.buffered === 0) {
      this.buffer = bytes;
      this.start = 0;
      this.end = bytes.length;
      return;
    }
    if (this.end + bytes.length > this.buffer.length) {
      const larger = new Uint8Array(this.buffered * 2 + bytes.length);
      larger.set(this.buffer.subarray(this.start, this.end));
      this.buffer = larger;
      this.end -= this.start;
      this.start = 0;
    }
    this.buffer.set(bytes, this.end);
    this.end += bytes.length;
  }

  /** The next `count` bytes as they are, for the protocol header. */
  take(count: number): Uint8Array | null {
    if (this.buffered < count) return null;
    this.start += count;
    return this.buffer.subarray(this.start - count, this.start);
  }

  nextRaw(maxPayloadBytes = Number.POSITIVE_INFINITY): RawFrame | null {
    if (this.buffered < FRAME_HEAD_BYTES) return null;
    const reader = new ByteReader(this.buffer, this.start, this.end);
    const type = reader.octet();
    const channel = reader.short();
    const size = reader.long();
    if (size > maxPayloadBytes) return { type, channel, size, payload: null, endMarker: FRAME_END };
    if (this.buffered < size + FRAME_OVERHEAD_BYTES) return null;
    reader.end = reader.at + size;
    this.start = reader.end + 1;
    return { type, channel, size, payload: reader, endMarker: this.buffer[reader.end] as number };
  }

  /**
   * For a relay: adds `bytes`, and gives the protocol header and each frame that is now whole, exactly as it came.
   * It judges none of them, but cuts one that is longer than `maxBytes` short.
   */
  *split(bytes: Uint8Array, maxBytes = Number.POSITIVE_INFINITY): Generator<Uint8Array> {
    this.push(bytes);
    while (this.buffered >= FRAME_HEAD_BYTES) {
      // A broker begins with a method. Any other beginning stands for the header, even if it is of another protocol.
      const isHeader = !this.hasSplit && this.buffer[this.start] !== FRAME_TYPE.method;
      const size = isHeader
        ? PROTOCOL_HEADER.length
        : new ByteReader(this.buffer, this.start + 3, this.end).long() + FRAME_OVERHEAD_BYTES;
      const piece = this.take(Math.min(size, maxBytes));
      if (!piece) return;
      this.hasSplit = true;
      yield piece;
    }
  }

  /** The next whole frame, or null until more bytes come. Throws a DecodeError on a malformed one. */
  next(): Frame | null {
    const raw = this.nextRaw();
    return raw && decodeFrame(raw);
  }
}

function decodeFrame({ type, channel, size, payload, endMarker }: RawFrame): Frame {
  if (!payload) throw new DecodeError(`a frame of ${size} bytes is too large`);
  if (endMarker !== FRAME_END) throw new DecodeError(`a frame ends with ${endMarker}`);
  switch (type) {
    case FRAME_TYPE.method:
      return { type: 'method', channel, method: readMethod(payload) };
    case FRAME_TYPE.header: {
      const classId = payload.short();
      payload.skip(2);
      return { type: 'header', channel, classId, bodySize: payload.longlong(), properties: readProperties(payload) };
    }
    case FRAME_TYPE.body:
      return { type: 'body', channel, bytes: payload.bytes(size) };
    case FRAME_TYPE.heartbeat:
      return { type: 'heartbeat', channel };
    default:
      throw new DecodeError(`there is no frame type ${type}`);
  }
}

/** Collects frames; `take()` hands over their bytes. */
export class FrameWriter extends ByteWriter {
  frameMax = DEFAULT_FRAME_MAX;

  method(channel: number, method: MethodInit): void {
    const section = this.beginFrame(FRAME_TYPE.method, channel);
    writeMethod(this, method);
    this.endFrame(section);
  }

  header(channel: number, bodySize: number, properties: Properties): void {
    const section = this.beginFrame(FRAME_TYPE.header, channel);
    this.short(BASIC_CLASS);
    this.short(0);
    this.longlong(bodySize);
    writeProperties(this, properties);
    this.endFrame(section);
  }

  body(channel: number, bytes: Uint8Array): void {
    const section = this.beginFrame(FRAME_TYPE.body, channel);
    this.bytes(bytes);
    this.endFrame(section);
  }

  /** The header frame and as many body frames as `frameMax` requires. */
  content(channel: number, properties: Properties, body: Uint8Array): void {
    this.header(channel, body.length, properties);
    const step = this.frameMax - FRAME_OVERHEAD_BYTES;
    for (let at = 0; at < body.length; at += step) {
      this.body(channel, body.length <= step ? body : body.subarray(at, at + step));
    }
  }

  heartbeat(): void {
    this.endFrame(this.beginFrame(FRAME_TYPE.heartbeat, 0));
  }

  private beginFrame(type: number, channel: number): number {
    this.octet(type);
    this.short(channel);
    return this.beginSection();
  }

  private endFrame(section: number): void {
    this.endSection(section);
    this.octet(FRAME_END);
  }
}
