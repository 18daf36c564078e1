import type { Socket as TcpSocket } from 'node:net';
import { FRAME_HEAD_BYTES, FRAME_OVERHEAD_BYTES, FRAME_TYPE, PROTOCOL_HEADER } from '../../amqp/frames.ts';
import type { ProgramHost, Socket } from '../../sandbox/program.ts';

const HEARTBEAT = Buffer.of(FRAME_TYPE.heartbeat, 0, 0, 0, 0, 0, 0, 0xce);
const TUNE_OK = { id: (10 << 16) | 31, heartbeatAt: FRAME_HEAD_BYTES + 10 };
/** Well above any frame that the broker would agree to, which it then refuses itself. */
const MAX_FRAME_BYTES = 1 << 20;

export interface Traffic {
  /** `method` is its class and its id, as one number. */
  sent(method: number | undefined): void;
  received(): void;
  closed(): void;
}

/**
 * Joins a real TCP connection to the broker in a story. Heartbeats stop here and keep real time, because the story's
 * clock jumps, and the broker would take an hour that was skipped for an hour of silence.
 */
export class Bridge {
  private readonly link: Socket;
  private pending = Buffer.alloc(0);
  private hasSentHeader = false;
  private lastHeardAt = performance.now();
  private heartbeats: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly tcp: TcpSocket,
    host: ProgramHost,
    port: number,
    private readonly traffic: Traffic,
  ) {
    this.link = host.connect(port, {
      connected: () => tcp.on('data', (bytes) => this.receive(bytes)),
      data: (bytes) => {
        tcp.write(bytes);
        traffic.received();
      },
      closed: (how) => {
        if (how === 'end') tcp.end();
        else tcp.resetAndDestroy();
        traffic.received();
      },
    });
    tcp.setNoDelay().on('error', () => {});
    tcp.on('close', () => {
      clearInterval(this.heartbeats);
      this.link.close();
      traffic.closed();
    });
  }

  private receive(bytes: Buffer): void {
    this.lastHeardAt = performance.now();
    this.pending = Buffer.concat([this.pending, bytes]);
    for (let size = this.nextSize(); size <= this.pending.length; size = this.nextSize()) {
      const piece = this.pending.subarray(0, size);
      this.pending = this.pending.subarray(size);
      this.forward(piece, this.hasSentHeader);
      this.hasSentHeader = true;
    }
  }

  private nextSize(): number {
    if (!this.hasSentHeader) return PROTOCOL_HEADER.length;
    if (this.pending.length < FRAME_HEAD_BYTES) return FRAME_HEAD_BYTES;
    return Math.min(MAX_FRAME_BYTES, this.pending.readUInt32BE(3) + FRAME_OVERHEAD_BYTES);
  }

  private forward(piece: Buffer, isFrame: boolean): void {
    if (isFrame && piece[0] === FRAME_TYPE.heartbeat) return;
    const isMethod = isFrame && piece[0] === FRAME_TYPE.method && piece.length >= FRAME_OVERHEAD_BYTES + 4;
    const method = isMethod ? piece.readUInt32BE(FRAME_HEAD_BYTES) : undefined;
    if (method === TUNE_OK.id && piece.length >= TUNE_OK.heartbeatAt + 2) {
      this.keepHeartbeats(piece.readUInt16BE(TUNE_OK.heartbeatAt) * 1000);
      piece.writeUInt16BE(0, TUNE_OK.heartbeatAt);
    }
    if (isMethod) this.link.noteCall(piece.readUInt16BE(1), undefined);
    this.link.send(piece);
    this.traffic.sent(method);
  }

  private keepHeartbeats(timeoutMs: number): void {
    if (timeoutMs === 0 || this.heartbeats) return;
    this.heartbeats = setInterval(() => {
      if (performance.now() - this.lastHeardAt > 2 * timeoutMs) this.tcp.resetAndDestroy();
      else this.tcp.write(HEARTBEAT);
    }, timeoutMs / 2);
  }
}
