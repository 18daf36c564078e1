import { type Frame, FrameReader, FrameWriter, type MethodInit, PROTOCOL_HEADER } from '../../amqp/codec.ts';
import { FRAME_HEAD_BYTES, FRAME_OVERHEAD_BYTES } from '../../amqp/frames.ts';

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
  let rest = Buffer.alloc(0);
  return (chunk) => {
    const pieces: Piece[] = [];
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= FRAME_HEAD_BYTES) {
      const isHeader = rest[0] === PROTOCOL_HEADER[0];
      const size = isHeader ? PROTOCOL_HEADER.length : rest.readUInt32BE(3) + FRAME_OVERHEAD_BYTES;
      if (rest.length < size) break;
      const bytes = rest.subarray(0, size);
      pieces.push({ bytes, frame: isHeader ? undefined : decode(bytes) });
      rest = rest.subarray(size);
    }
    return pieces;
  };
}

export function encodeMethod(channel: number, method: MethodInit): Uint8Array {
  const writer = new FrameWriter();
  writer.method(channel, method);
  return writer.take();
}
