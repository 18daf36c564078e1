import { FrameScanner } from '../../amqp/frame-scanner.ts';
import { FRAME_TYPE } from '../../amqp/frames.ts';

/** Follows the frames that a program sends, to tell which bytes are of a body too large for the broker to keep. */
export class TrafficMeter {
  private readonly frames = new FrameScanner();
  private isRefused = false;
  /** Those whose latest header announced such a body. */
  private readonly channels = new Set<number>();

  constructor(private readonly maxMessageBytes: number) {}

  /** How many of the next bytes are so. */
  refusedIn(bytes: Uint8Array): number {
    let refused = 0;
    this.frames.scan(bytes, {
      begin: (type, channel, bodySize) => {
        if (bodySize > this.maxMessageBytes) this.channels.add(channel);
        else if (type === FRAME_TYPE.header) this.channels.delete(channel);
        this.isRefused = type === FRAME_TYPE.body && this.channels.has(channel);
      },
      pass: (count) => {
        if (this.isRefused) refused += count;
      },
    });
    return refused;
  }
}
