import { FRAME_HEAD_BYTES, FRAME_TYPE, PROTOCOL_HEADER } from '../../amqp/frames.ts';

/** A content header has its class and weight, and then the size of the body. */
const BODY_SIZE_AT = FRAME_HEAD_BYTES + 4;
const HEADER_BYTES = BODY_SIZE_AT + 8;

/** Follows the frames that a program sends, to tell which bytes are of a body too large for the broker to keep. */
export class TrafficMeter {
  private readonly head = new DataView(new ArrayBuffer(HEADER_BYTES));
  private filled = 0;
  private toSkip = PROTOCOL_HEADER.length;
  private isRefused = false;
  /** Those whose latest header announced such a body. */
  private readonly channels = new Set<number>();

  constructor(private readonly maxMessageBytes: number) {}

  /** How many of the next bytes are so. */
  refusedIn(bytes: Uint8Array): number {
    let refused = 0;
    for (let at = 0; at < bytes.length; ) {
      const skipped = Math.min(this.toSkip, bytes.length - at);
      this.toSkip -= skipped;
      at += skipped;
      if (this.isRefused) refused += skipped;
      if (skipped === 0) this.read(bytes[at++] ?? 0);
    }
    return refused;
  }

  private read(byte: number): void {
    const { head, channels } = this;
    head.setUint8(this.filled++, byte);
    const type = head.getUint8(0);
    if (this.filled < (type === FRAME_TYPE.header ? HEADER_BYTES : FRAME_HEAD_BYTES)) return;
    const channel = head.getUint16(1);
    if (type === FRAME_TYPE.header) {
      if (head.getBigUint64(BODY_SIZE_AT) > this.maxMessageBytes) channels.add(channel);
      else channels.delete(channel);
    }
    this.isRefused = type === FRAME_TYPE.body && channels.has(channel);
    this.toSkip = Math.max(0, FRAME_HEAD_BYTES + head.getUint32(3) + 1 - this.filled);
    this.filled = 0;
  }
}
