import { Heap } from '../../broker/collections/heap.ts';
import type { Timer } from '../../sandbox/program.ts';

/** Counts the entries that something is waiting for. */
export interface Tally {
  awaited: number;
}

interface Entry extends Timer {
  at: number;
  rank: number;
  sequence: number;
  heapIndex: number;
  callback(): void;
}

/** What programs and the network will do next. Entries due at the same time run by rank, and then in the order they were added. */
export class Agenda implements Tally {
  awaited = 0;
  private readonly entries = new Heap<Entry>((a, b) => (a.at - b.at || a.rank - b.rank || a.sequence - b.sequence) < 0);
  private added = 0;

  add(at: number, callback: () => void, owner: Tally = { awaited: 0 }, rank = 0): Timer {
    let isAwaited = false;
    const entry: Entry = {
      at,
      rank,
      sequence: this.added++,
      heapIndex: -1,
      callback,
      keepAlive: (keeps) => {
        if (entry.heapIndex < 0 || keeps === isAwaited) return;
        isAwaited = keeps;
        for (const tally of [this, owner]) tally.awaited += keeps ? 1 : -1;
      },
      cancel: () => {
        entry.keepAlive(false);
        if (entry.heapIndex >= 0) this.entries.remove(entry);
      },
    };
    this.entries.add(entry);
    entry.keepAlive(true);
    return entry;
  }

  get nextAt(): number | null {
    return this.entries.top?.at ?? null;
  }

  runNext(): void {
    const entry = this.entries.top;
    entry?.cancel();
    entry?.callback();
  }
}
