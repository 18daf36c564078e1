import type { Broker } from '../../broker/broker.ts';
import { Clock } from '../../broker/timers.ts';

/** Node's timers overflow beyond this. */
const MAX_SLEEP_MS = 2 ** 31 - 1;

/** Keeps a broker's virtual time in step with real time, plus whatever has been skipped. */
export class Pacer {
  /** Heartbeats run on this one, since clients do not skip time with the broker. */
  readonly realClock = new Clock();
  private readonly startedAt = performance.now();
  private skippedMs = 0;
  private wakeAt = Number.POSITIVE_INFINITY;
  private cancelWake = () => {};

  constructor(private readonly broker: Broker) {}

  /** Brings the broker up to the present, acts on it, and sleeps until its next timer. */
  run<Result>(action: () => Result): Result {
    const elapsedMs = performance.now() - this.startedAt;
    try {
      this.realClock.advanceTo(elapsedMs);
      this.broker.advanceTo(elapsedMs + this.skippedMs);
      return action();
    } finally {
      this.sleep();
    }
  }

  skip(ms: number): void {
    this.skippedMs += ms;
    this.run(() => {});
  }

  stop(): void {
    this.cancelWake();
    this.wakeAt = Number.NEGATIVE_INFINITY;
  }

  private sleep(): void {
    const next = Math.min(
      (this.broker.nextTimerAt('all') ?? Number.POSITIVE_INFINITY) - this.skippedMs,
      this.realClock.next('all')?.at ?? Number.POSITIVE_INFINITY,
    );
    if (next >= this.wakeAt) return;
    this.cancelWake();
    this.wakeAt = next;
    const delayMs = next - (performance.now() - this.startedAt);
    if (delayMs < 1) {
      const immediate = setImmediate(this.wake);
      this.cancelWake = () => clearImmediate(immediate);
    } else {
      const timeout = setTimeout(this.wake, Math.min(delayMs, MAX_SLEEP_MS));
      this.cancelWake = () => clearTimeout(timeout);
    }
  }

  private readonly wake = (): void => {
    this.wakeAt = Number.POSITIVE_INFINITY;
    this.run(() => {});
  };
}
