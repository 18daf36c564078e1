// One thread answers every request. Work that can wait does, so that a student's save is never stuck behind much of it.
import { performance } from 'node:perf_hooks';
import { processWide } from './process-wide.ts';

/** With this much rest, the thread has run out of things to do. */
const LULL_MS = 0.2;
/** However busy the thread is, what waits goes on this often. */
const AT_LEAST_EVERY_MS = 100;

const restedMs = () => performance.nodeTiming.idleTime;

class Line {
  private readonly waiting: (() => void)[] = [];
  private last = { at: -Infinity, restedMs: 0 };

  join(): Promise<void> {
    return new Promise((goOn) => {
      if (this.waiting.push(goOn) === 1) this.letOneGo();
    });
  }

  private letOneGo(): void {
    const now = { at: performance.now(), restedMs: restedMs() };
    const hasRested = now.restedMs - this.last.restedMs >= LULL_MS;
    if (hasRested || now.at - this.last.at >= AT_LEAST_EVERY_MS) {
      this.last = now;
      this.waiting.shift()?.();
    }
    if (this.waiting.length > 0) setTimeout(() => this.letOneGo(), 1);
  }
}

/** Resolves at a lull, to one caller at a time and in order. Never await it inside a transaction. */
export const giveWay = () => processWide('giveWay', () => new Line()).join();

/** Works through a long list, and gives way between batches. Resolves to what they gave, in order. */
export async function inBatches<Item, Result>(
  items: Item[],
  size: number,
  work: (batch: Item[]) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[][] = [];
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await giveWay();
    results.push(await work(items.slice(start, start + size)));
  }
  return results.flat();
}
