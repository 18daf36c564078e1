import type { Socket as TcpSocket } from 'node:net';
import { FRAME_TYPE, FrameReader } from '../../amqp/frames.ts';
import type { ProgramHost, Socket } from '../../sandbox/program.ts';
import { ARGUMENTS_AT, methodId, methodOf } from './method-ids.ts';
import { Unanswered } from './unanswered.ts';

/** Well above any frame that the broker would agree to, which it then refuses itself. */
const MAX_FRAME_BYTES = 1 << 20;
const HEARTBEAT = Buffer.of(FRAME_TYPE.heartbeat, 0, 0, 0, 0, 0, 0, 0xce);
const TUNE_OK = { id: methodId(10, 31), heartbeatAt: ARGUMENTS_AT + 6 };

export interface Traffic {
  /** Runs these in order, each when the story's clock has reached the real time at which it was given. */
  inTime(action: () => void): void;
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
  readonly unanswered = new Unanswered();
  private readonly link: Socket;
  private readonly fromClient = new FrameReader();
  private readonly fromBroker = new FrameReader();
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
        for (const frame of this.fromBroker.split(bytes)) this.unanswered.fromBroker(Buffer.from(frame));
        traffic.received();
      },
      closed: (how) => {
        if (how === 'end') tcp.end();
        // The port stays open while its node is down. A reset that overtook `connect` would be no connection error to pika.
        else if (tcp.bytesRead === 0) tcp.once('data', () => tcp.resetAndDestroy());
        else tcp.resetAndDestroy();
        traffic.received();
      },
    });
    tcp.setNoDelay().on('error', () => {});
    tcp.on('close', () => {
      clearInterval(this.heartbeats);
      traffic.inTime(() => {
        this.link.close();
        traffic.closed();
      });
    });
  }

  private receive(bytes: Buffer): void {
    this.lastHeardAt = performance.now();
    this.traffic.inTime(() => {
      for (const piece of this.fromClient.split(bytes, MAX_FRAME_BYTES)) this.forward(Buffer.from(piece));
    });
  }

  private forward(piece: Buffer): void {
    if (piece[0] === FRAME_TYPE.heartbeat) return;
    const method = methodOf(piece);
    if (method === TUNE_OK.id && piece.length >= TUNE_OK.heartbeatAt + 2) {
      this.keepHeartbeats(piece.readUInt16BE(TUNE_OK.heartbeatAt) * 1000);
      piece.writeUInt16BE(0, TUNE_OK.heartbeatAt);
    }
    if (method !== undefined) this.link.noteCall(piece.readUInt16BE(1), undefined);
    this.unanswered.fromClient(piece);
    this.link.send(piece);
    this.traffic.sent(method);
  }

  private keepHeartbeats(timeoutMs: number): void {
    if (timeoutMs === 0 || this.heartbeats || this.tcp.destroyed) return;
    this.heartbeats = setInterval(() => {
      if (performance.now() - this.lastHeardAt > 2 * timeoutMs) this.tcp.resetAndDestroy();
      else this.tcp.write(HEARTBEAT);
    }, timeoutMs / 2);
  }
}
