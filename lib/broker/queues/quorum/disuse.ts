import type { Timer } from '../../timers.ts';
import type { Queue } from '../queue.ts';

/** A quorum queue looks only this often at whether it has gone unused. */
const TICK_MS = 5000;

/** `x-expires` on a quorum queue. */
export class Disuse {
  private readonly createdAt: number;
  private readonly timer: Timer;

  constructor(
    private readonly queue: Queue,
    onLapse: () => void,
  ) {
    this.createdAt = queue.core.clock.now;
    this.timer = queue.core.clock.timer('expiry', onLapse);
  }

  get isRunning(): boolean {
    return this.timer.isSet;
  }

  restart(): void {
    const { expiresMs } = this.queue.settings;
    if (expiresMs === undefined) {
      this.stop();
      return;
    }
    const ticks = Math.floor((this.queue.core.clock.now + expiresMs - this.createdAt) / TICK_MS) + 1;
    this.timer.setAt(this.createdAt + ticks * TICK_MS);
  }

  stop(): void {
    this.timer.clear();
  }
}
