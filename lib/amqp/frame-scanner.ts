import { FRAME_HEAD_BYTES, FRAME_OVERHEAD_BYTES, FRAME_TYPE, PROTOCOL_HEADER } from './frames.ts';

/** A content header has its class and weight, and then the size of the body. */
const BODY_SIZE_AT = FRAME_HEAD_BYTES + 4;
const HEADER_BYTES = BODY_SIZE_AT + 8;

export interface FrameWatcher {
  /** `bodySize` is what a content header announces. */
  begin(type: number, channel: number, bodySize: number): void;
  /** Further bytes of the frame that began last. */
  pass?(count: number): void;
}

/** Follows what a client sends. Unlike a `FrameReader` it keeps no frame, so one of any size costs no memory. */
export class FrameScanner {
  private readonly head = new DataView(new ArrayBuffer(HEADER_BYTES));
  private filled = 0;
  private toSkip = PROTOCOL_HEADER.length;

  scan(bytes: Uint8Array, watcher: FrameWatcher): void {
    for (let at = 0; at < bytes.length; ) {
      const skipped = Math.min(this.toSkip, bytes.length - at);
      this.toSkip -= skipped;
      at += skipped;
      if (skipped > 0) watcher.pass?.(skipped);
      else this.read(bytes[at++] ?? 0, watcher);
    }
  }

  private read(byte: number, watcher: FrameWatcher): void {
    const { head } = this;
    head.setUint8(this.filled++, byte);
    const type = head.getUint8(0);
    const isHeader = type === FRAME_TYPE.header;
    if (this.filled < (isHeader ? HEADER_BYTES : FRAME_HEAD_BYTES)) return;
    watcher.begin(type, head.getUint16(1), isHeader ? Number(head.getBigUint64(BODY_SIZE_AT)) : 0);
    this.toSkip = Math.max(0, FRAME_OVERHEAD_BYTES + head.getUint32(3) - this.filled);
    this.filled = 0;
  }
}
