import type { Ending, Storage } from '../../events.ts';
import type { Timer } from '../../timers.ts';
import type { Copy } from '../copy.ts';
import type { Queue } from '../queue.ts';

const SHARED_STORE_FROM_BYTES = 4096;
/** With no confirm to give, a queue writes only once it has a quiet moment or a full buffer. */
const IDLE_FLUSH_MS = 1000;
const BUFFERED_COPIES = 4096;

const isLarge = (copy: Copy) => copy.message.propertyBytes + copy.bytes >= SHARED_STORE_FROM_BYTES;

/** Where a classic queue keeps its copies, and when they become safe. */
export class ClassicStore {
  private unwritten: Copy[] = [];
  private readonly awaitedWrite: Timer;
  private readonly idleWrite: Timer;
  private layout = '';

  constructor(private readonly queue: Queue) {
    this.awaitedWrite = queue.core.clock.timer('work', () => this.flush());
    this.idleWrite = queue.core.clock.timer('all', () => this.flush());
  }

  private get keepsAllInMemory(): boolean {
    return this.queue.core.release.keepsMessagesInMemory && !this.queue.settings.lazy;
  }

  isPersistent({ message }: Copy): boolean {
    return this.queue.definition.durable && message.properties.deliveryMode === 2;
  }

  describe(copy: Copy): Storage {
    const { safe, inMemory } = copy;
    if (this.keepsAllInMemory && inMemory && !this.isPersistent(copy)) return { place: 'memory', inMemory, safe };
    if (isLarge(copy)) return { place: 'shared-store', inMemory, safe };
    return { place: this.queue.settings.queueVersion === 1 ? 'queue-index' : 'queue-store', inMemory, safe };
  }

  /** Whether the next message to go out is read ahead. A lazy queue reads nothing until asked. */
  private get readsAhead(): boolean {
    return !this.queue.core.release.keepsMessagesInMemory;
  }

  keepsInMemory(isNext: boolean): boolean {
    return this.keepsAllInMemory || (isNext && this.readsAhead);
  }

  /** A node that goes down takes its memory with it. */
  evict(copy: Copy): void {
    if (!copy.inMemory) return;
    copy.inMemory = false;
    this.queue.announceStorage(copy);
  }

  write(copy: Copy): void {
    if (!this.isPersistent(copy)) {
      copy.confirm();
      return;
    }
    this.unwritten.push(copy);
    if (copy.awaitsConfirm) this.awaitedWrite.ringWithin(this.queue.core.nextWriteMs());
    else if (this.unwritten.length >= BUFFERED_COPIES) this.flush();
    else this.idleWrite.ringWithin(IDLE_FLUSH_MS);
  }

  readAhead(head: Copy | undefined): void {
    if (!head || head.inMemory || !this.readsAhead) return;
    head.inMemory = true;
    this.queue.announceStorage(head);
  }

  /** Reports the copies that a change of mode or version has moved. */
  convert(): void {
    const layout = `${this.keepsAllInMemory} ${this.queue.settings.queueVersion}`;
    if (layout === this.layout) return;
    this.layout = layout;
    const { ready, unacked } = this.queue.contents();
    for (const copy of [...unacked, ...ready]) {
      // Turning lazy frees only the bodies that are stored apart from the index.
      if (this.queue.settings.lazy && isLarge(copy)) copy.inMemory = false;
      this.queue.announceStorage(copy);
    }
  }

  flush(): void {
    for (const copy of this.takeUnwritten()) {
      if (copy.gone) continue;
      copy.safe = true;
      this.queue.announceStorage(copy, copy.event);
      copy.confirm();
    }
  }

  takeUnwritten(): Copy[] {
    const copies = this.unwritten;
    this.unwritten = [];
    this.awaitedWrite.clear();
    this.idleWrite.clear();
    return copies;
  }

  /** Why a copy that is not safe goes down with its node. */
  lossOf(copy: Copy): Ending {
    if (!this.queue.definition.durable) return { fate: 'lost', reason: 'queue-not-durable' };
    return { fate: 'lost', reason: this.isPersistent(copy) ? 'not-yet-written' : 'transient-message' };
  }
}
