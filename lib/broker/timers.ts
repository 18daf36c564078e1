import { Heap } from './collections/heap.ts';

/** `work` is what a client may be waiting for, `expiry` adds TTLs, and `all` adds periodic checks. */
export type TimerScope = 'work' | 'expiry' | 'all';

const precedes = (a: Timer, b: Timer) => a.at < b.at || (a.at === b.at && a.sequence < b.sequence);

/** One reusable alarm. Alarms for the same moment ring in the order in which they were set. */
export class Timer {
  at = 0;
  sequence = 0;
  heapIndex = -1;

  constructor(
    private readonly clock: Clock,
    private readonly heap: Heap<Timer>,
    readonly ring: () => void,
  ) {}

  get isSet(): boolean {
    return this.heapIndex >= 0;
  }

  setAt(at: number): void {
    this.clear();
    this.at = Math.max(at, this.clock.now);
    this.sequence = this.clock.timersSet++;
    this.heap.add(this);
  }

  setIn(delayMs: number): void {
    this.setAt(this.clock.now + delayMs);
  }

  /** Sets it, unless it is going to ring by then anyway. */
  ringBy(at: number): void {
    if (!this.isSet || this.at > at) this.setAt(at);
  }

  ringWithin(delayMs: number): void {
    this.ringBy(this.clock.now + delayMs);
  }

  clear(): void {
    if (this.isSet) this.heap.remove(this);
  }
}

const earlier = (a: Timer | undefined, b: Timer | undefined) => (a && b ? (precedes(a, b) ? a : b) : (a ?? b));

/** Time that passes only when told to. */
export class Clock {
  now = 0;
  timersSet = 0;
  private readonly heaps = { work: new Heap(precedes), expiry: new Heap(precedes), all: new Heap(precedes) };

  timer(scope: TimerScope, ring: () => void): Timer {
    return new Timer(this, this.heaps[scope], ring);
  }

  next(scope: TimerScope): Timer | undefined {
    const { work, expiry, all } = this.heaps;
    if (scope === 'work') return work.top;
    const sooner = earlier(work.top, expiry.top);
    return scope === 'expiry' ? sooner : earlier(sooner, all.top);
  }

  advanceTo(ms: number, fire: (timer: Timer) => void = (timer) => timer.ring()): void {
    for (let timer = this.next('all'); timer && timer.at <= ms; timer = this.next('all')) {
      this.now = timer.at;
      timer.clear();
      fire(timer);
    }
    if (ms > this.now) this.now = ms;
  }
}
