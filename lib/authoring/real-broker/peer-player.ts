import { connect, type Socket as TcpSocket } from 'node:net';
import type { Peer } from '../../grader/peers/actions.ts';
import { PeerProgram } from '../../grader/peers/peer-program.ts';
import { Budget } from '../../sandbox/limits.ts';
import type { ProgramError, ProgramHost, Socket, SocketListener, Timer } from '../../sandbox/program.ts';
import type { Witness } from './outcome.ts';
import type { Directions, Player } from './player.ts';

/** Hosts the very program that plays a peer in the engine, on real sockets and timers. */
export class PeerPlayer implements Player, ProgramHost {
  readonly ready = Promise.resolve();
  readonly seed = 1;
  readonly budget = new Budget();
  readonly isKeptAlive = true;
  hasEnded = false;
  complaint = '';
  private witness!: Witness;
  private directions!: Directions;
  private shiftMs = 0;
  private readonly sockets: TcpSocket[] = [];
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly peer: Peer,
    private readonly nodes: number,
  ) {}

  start(witness: Witness, directions: Directions, nowMs: number): void {
    Object.assign(this, { witness, directions, shiftMs: nowMs - Date.now() });
    new PeerProgram(this.peer, this.nodes).start(this);
  }

  redirect(directions: Directions): void {
    this.directions = directions;
  }

  async stop(): Promise<void> {
    this.hasEnded = true;
    for (const timer of this.timers) clearTimeout(timer);
    for (const socket of this.sockets) socket.end();
  }

  now(): number {
    return Date.now() + this.shiftMs;
  }

  setTimer(delayMs: number, callback: () => void): Timer {
    const timer = setTimeout(callback, delayMs);
    this.timers.push(timer);
    return { cancel: () => clearTimeout(timer), keepAlive() {} };
  }

  connect(port: number, listener: SocketListener): Socket {
    const ticket = this.directions.tickets[port];
    if (!ticket) {
      this.setTimer(0, () => listener.closed('refused'));
      return { send() {}, noteCall() {}, close() {} };
    }
    const socket = connect({ port: this.directions.relayPort, host: '127.0.0.1', noDelay: true });
    socket.write(ticket);
    socket.on('connect', () => this.hasEnded || listener.connected());
    socket.on('data', (bytes) => this.hasEnded || listener.data(bytes));
    socket.on('error', () => {}).on('close', (failed) => this.hasEnded || listener.closed(failed ? 'reset' : 'end'));
    this.sockets.push(socket);
    return { send: (bytes) => void socket.write(bytes), noteCall() {}, close: () => void socket.end() };
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    if (stream === 'stdout') this.witness.stdout += text;
  }

  exit(code: number, error?: ProgramError): void {
    if (this.hasEnded) return;
    this.witness.exitCode = code;
    this.complaint = error?.message ?? '';
    void this.stop();
  }

  // A peer never blocks, keeps no log and has no limits.
  block(): void {}
  step = () => false;
  flushLog(): void {}
  trip(): void {}
}
