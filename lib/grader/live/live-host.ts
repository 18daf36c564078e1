import type { CallSite } from '../../broker/events.ts';
import { Budget, type LimitName } from '../../sandbox/limits.ts';
import type { ProgramError, ProgramHost, Socket, SocketListener, Timer } from '../../sandbox/program.ts';

/** A live program has no end to count up to, so its limits are counted afresh this often, in virtual time. */
const REFILL_EVERY_MS = 1_000;
/** Besides its text, so that very many short lines also fill the log. */
const BYTES_PER_WRITE = 1_000;

export interface Meters {
  /** Called as a turn begins. The function that it returns says whether the turn has had too much real time. */
  timeTurn(): () => boolean;
  /** The log has to keep this much more. */
  onBytes(count: number): void;
}

/**
 * A program's host in a live session, where nothing that it sees may depend on how the clock is ticked. A program that
 * blocks cannot be paused when a tick ends, so its own clock runs ahead, and it hears nothing until the world is there too.
 */
export class LiveHost implements ProgramHost {
  readonly budget = new Budget(() => this.isOverdue());
  private isOverdue = () => false;
  private period = -1;
  private busyUntil = 0;
  private hasExited = false;
  private readonly unheard: (() => void)[] = [];

  constructor(
    private readonly host: ProgramHost,
    private readonly meters: Meters,
  ) {}

  get seed(): number {
    return this.host.seed;
  }

  get hasEnded(): boolean {
    return this.hasExited || this.host.hasEnded;
  }

  get isKeptAlive(): boolean {
    return this.host.isKeptAlive || this.unheard.length > 0;
  }

  now(): number {
    return Math.max(this.host.now(), this.busyUntil);
  }

  setTimer(delayMs: number, callback: () => void): Timer {
    return this.host.setTimer(this.aheadMs + delayMs, () => this.tell(callback));
  }

  connect(port: number, listener: SocketListener): Socket {
    const socket = this.host.connect(port, {
      connected: () => this.tell(() => listener.connected()),
      data: (bytes) => this.tell(() => listener.data(bytes)),
      closed: (how) => this.tell(() => listener.closed(how)),
    });
    return {
      ...socket,
      send: (bytes) => {
        this.meters.onBytes(bytes.length);
        socket.send(bytes);
      },
    };
  }

  block(durationMs: number): void {
    this.busyUntil = this.now() + durationMs;
  }

  step(): boolean {
    return this.host.step();
  }

  /** The log is sent after each slice, and with each write. */
  flushLog(): void {}

  write(stream: 'stdout' | 'stderr', text: string): void {
    if (this.hasEnded) return;
    this.meters.onBytes(BYTES_PER_WRITE + text.length);
    this.atOwnTime(() => this.host.write(stream, text))?.keepAlive(false);
  }

  exit(code: number, error?: ProgramError): void {
    if (this.hasEnded) return;
    this.hasExited = true;
    this.atOwnTime(() => this.host.exit(code, error));
  }

  trip(limit: LimitName, site?: CallSite): void {
    if (!this.hasEnded) this.host.trip(limit, site);
  }

  /** Gives the program a turn, once it is no longer busy. */
  tell(turn: () => void): void {
    if (this.aheadMs === 0 && this.unheard.length === 0) this.run(turn);
    else if (this.unheard.push(turn) === 1) this.catchUp();
  }

  private get aheadMs(): number {
    return this.now() - this.host.now();
  }

  private atOwnTime(effect: () => void): Timer | undefined {
    return this.aheadMs > 0 ? this.host.setTimer(this.aheadMs, effect) : void effect();
  }

  private catchUp(): void {
    while (this.aheadMs === 0 && this.unheard.length > 0) this.run(this.unheard.shift());
    if (this.unheard.length > 0) this.host.setTimer(this.aheadMs, () => this.catchUp());
  }

  private run(turn?: () => void): void {
    const period = Math.floor(this.now() / REFILL_EVERY_MS);
    if (period !== this.period) for (const budget of [this.budget, this.host.budget]) budget.refill();
    this.period = period;
    this.isOverdue = this.meters.timeTurn();
    turn?.();
  }
}
