import { type Frame, FrameReader, FrameWriter, type MethodInit } from '../../amqp/codec.ts';

/** A frame with the bytes that it came as. The protocol header, and whatever cannot be decoded, has no `frame`. */
export interface Piece {
  bytes: Uint8Array;
  frame?: Frame;
}

function decode(bytes: Uint8Array): Frame | undefined {
  const reader = new FrameReader();
  reader.push(bytes);
  try {
    return reader.next() ?? undefined;
  } catch {
    return undefined;
  }
}

/** Cuts one direction of a connection into pieces, which can be passed on exactly as they came. */
export function frameCutter(): (chunk: Uint8Array) => Piece[] {
  const reader = new FrameReader();
  // A copy, as the reader keeps what it is given and the sender may reuse it.
  return (chunk) => Array.from(reader.split(Buffer.from(chunk)), (bytes) => ({ bytes, frame: decode(bytes) }));
}

export function encodeMethod(channel: number, method: MethodInit): Uint8Array {
  const writer = new FrameWriter();
  writer.method(channel, method);
  return writer.take();
}
