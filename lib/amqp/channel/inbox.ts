import { Deque } from '../../broker/collections/deque.ts';
import { MustWait } from '../../broker/errors.ts';
import type { Timer } from '../../broker/timers.ts';
import type { Connection } from '../connection/connection.ts';
import type { Command } from './assembler.ts';

const THROTTLE_AT_COMMANDS = 10_000;

/** Runs a channel's commands in order. When one has to wait, those behind it wait too. */
export class Inbox {
  private readonly parked = new Deque<Command>();
  private readonly timeout: Timer;
  private waitingSince = 0;
  private limitMs = 0;

  constructor(
    private readonly connection: Connection,
    private readonly execute: (command: Command) => void,
  ) {
    this.timeout = connection.core.clock.timer('work', () => this.retry(this.limitMs));
  }

  submit(command: Command): void {
    if (this.parked.length === 0) {
      this.waitingSince = this.connection.core.clock.now;
      if (this.attempt(command, 0)) return;
    }
    this.parked.push(command);
    if (this.parked.length === THROTTLE_AT_COMMANDS) this.connection.wire.throttle(this, true);
  }

  clear(): void {
    this.parked.extract(() => true);
    this.stopWaiting();
    this.connection.wire.throttle(this, false);
  }

  /** Runs the waiting commands again. A second call may come in the middle of one of them, and must not repeat it. */
  readonly wake = (): void => {
    const { waiters, clock } = this.connection.core;
    if (waiters.has(this.wake)) this.retry(clock.now - this.waitingSince);
  };

  private retry(waitedMs: number): void {
    const { core } = this.connection;
    this.stopWaiting();
    for (let waited = waitedMs; this.parked.length > 0; waited = 0) {
      if (!this.attempt(this.parked.at(0) as Command, waited)) return;
      this.parked.shift();
      this.waitingSince = core.clock.now;
    }
    this.connection.wire.throttle(this, false);
  }

  /** Returns whether the command is done with. */
  private attempt(command: Command, waitedMs: number): boolean {
    const { core, link } = this.connection;
    core.log.begin(link.actor, link.node, command.site);
    core.waitedMs = waitedMs;
    try {
      this.execute(command);
      return true;
    } catch (error) {
      if (!(error instanceof MustWait)) throw error;
      this.limitMs = error.limitMs;
      if (Number.isFinite(error.limitMs)) this.timeout.setAt(this.waitingSince + error.limitMs);
      core.waiters.add(this.wake);
      return false;
    }
  }

  private stopWaiting(): void {
    this.timeout.clear();
    this.connection.core.waiters.delete(this.wake);
  }
}
