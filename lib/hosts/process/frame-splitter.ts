import { FRAME_HEAD_BYTES, FRAME_OVERHEAD_BYTES, FRAME_TYPE } from '../../amqp/frames.ts';

/** Well above any frame that the broker would agree to, which it then refuses itself. */
const MAX_FRAME_BYTES = 1 << 20;

export const ARGUMENTS_AT = FRAME_HEAD_BYTES + 4;

export const methodId = (classId: number, id: number) => (classId << 16) | id;

/** A method frame's class and id, as one number. */
export const methodOf = (frame: Buffer) =>
  frame[0] === FRAME_TYPE.method && frame.length > ARGUMENTS_AT ? frame.readUInt32BE(FRAME_HEAD_BYTES) : undefined;

/** Cuts one direction of a connection into frames, and judges none of them. */
export class FrameSplitter {
  private pending = Buffer.alloc(0);

  /** `headerBytes` come before the first frame, and are a piece of their own. */
  constructor(private headerBytes = 0) {}

  *split(bytes: Uint8Array): Generator<Buffer> {
    this.pending = Buffer.concat([this.pending, bytes]);
    for (let size = this.nextSize(); size <= this.pending.length; size = this.nextSize()) {
      const piece = this.pending.subarray(0, size);
      this.pending = this.pending.subarray(size);
      this.headerBytes = 0;
      yield piece;
    }
  }

  private nextSize(): number {
    if (this.headerBytes > 0) return this.headerBytes;
    if (this.pending.length < FRAME_HEAD_BYTES) return FRAME_HEAD_BYTES;
    return Math.min(MAX_FRAME_BYTES, this.pending.readUInt32BE(3) + FRAME_OVERHEAD_BYTES);
  }
}
