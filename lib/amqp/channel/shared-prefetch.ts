import type { SharedPrefetch } from '../../broker/clients.ts';
import type { Queue } from '../../broker/queues/queue.ts';

/** `basic.qos` with the global flag: one count of unacknowledged messages across a channel's classic queues. */
export class ChannelPrefetch implements SharedPrefetch {
  limit = 0;
  private used = 0;
  private readonly waiting = new Set<Queue>();

  constructor(private readonly resume: (queue: Queue) => void) {}

  private get isFull(): boolean {
    return this.limit > 0 && this.used >= this.limit;
  }

  tryTake(queue: Queue, needsAck: boolean): boolean {
    if (this.isFull) {
      this.waiting.add(queue);
      return false;
    }
    if (needsAck && this.limit > 0) this.used++;
    return true;
  }

  /** A new limit starts from all that the channel holds, even what came from basic.get. */
  setLimit(limit: number, unacked: number): void {
    if (this.limit === 0) this.used = unacked;
    this.limit = limit;
    this.wake();
  }

  giveBack(count: number): void {
    if (this.limit === 0 || this.used === 0) return;
    this.used -= count;
    this.wake();
  }

  private wake(): void {
    if (this.isFull || this.waiting.size === 0) return;
    // RabbitMQ wakes them in a random order. Taking turns at being first is as fair, and repeatable.
    const queues = [...this.waiting];
    for (const queue of [...queues.slice(1), ...queues.slice(0, 1)]) this.resume(queue);
    this.waiting.clear();
  }
}
