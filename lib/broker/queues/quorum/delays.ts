import { Heap } from '../../collections/heap.ts';
import { publishedPropertyBytes } from '../../dead-letter.ts';
import type { QueueSettings } from '../../events.ts';
import { type Copy, NEVER } from '../copy.ts';

interface Entry {
  readonly copy: Copy;
  readonly readyAt: number;
  /** Each holder gives its copies back by a command of its own, a moment after the one before. */
  readonly holder: number;
  heapIndex: number;
}

/** How long a requeued copy must wait. Only failed deliveries make that longer. */
export function retryDelay({ delayedRetry }: QueueSettings, { message }: Copy, hasFailed: boolean): number {
  if (!delayedRetry || delayedRetry.type === (hasFailed ? 'returned' : 'failed')) return 0;
  return Math.min(delayedRetry.minMs * (message.failedDeliveries ?? 1), delayedRetry.maxMs);
}

const compare = (a: Entry, b: Entry) => a.readyAt - b.readyAt || a.holder - b.holder || a.copy.id - b.copy.id;

/** The requeued copies that are waiting out a delay. They count towards the length limits, and do not expire. */
export class Delays {
  private readonly entries = new Heap<Entry>((a, b) => compare(a, b) < 0);
  /** With their properties. */
  bytes = 0;

  get length(): number {
    return this.entries.items.length;
  }

  get nextReadyAt(): number {
    return this.entries.top?.readyAt ?? NEVER;
  }

  add(copy: Copy, readyAt: number, holder: number): void {
    this.entries.add({ copy, readyAt, holder, heapIndex: -1 });
    this.bytes += copy.bytes + publishedPropertyBytes(copy.message);
  }

  takeUntil(time: number): Copy[] {
    const taken: Copy[] = [];
    for (let entry = this.entries.top; entry && entry.readyAt <= time; entry = this.entries.top) {
      this.entries.remove(entry);
      this.bytes -= entry.copy.bytes + publishedPropertyBytes(entry.copy.message);
      taken.push(entry.copy);
    }
    return taken;
  }

  toArray(): Copy[] {
    return this.entries.items.toSorted(compare).map(({ copy }) => copy);
  }
}
