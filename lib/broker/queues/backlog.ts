import type { Publisher } from '../clients.ts';
import { Deque } from '../collections/deque.ts';
import type { Core } from '../core.ts';

interface Entry {
  run(): void;
  publish?: { publisher: Publisher | null; abandon(): void };
}

/** What a queue has been told while it cannot act. It catches up in order, each entry under its own origin. */
export class Backlog {
  private readonly entries = new Deque<Entry>();

  constructor(private readonly core: Core) {}

  add(action: () => void, publish?: Entry['publish']): void {
    this.entries.push({ run: this.core.log.bind(action), publish });
  }

  run(): void {
    const restoreOrigin = this.core.log.saveOrigin();
    // An entry that still cannot run puts itself back.
    for (let left = this.entries.length; left > 0; left--) this.entries.shift()?.run();
    restoreOrigin();
  }

  /** Gives up the publishes of one publisher, or of all. */
  abandon(publisher?: Publisher): void {
    const { log } = this.core;
    const { cause } = log;
    const isTheirs = ({ publish }: Entry) => !!publish && (!publisher || publish.publisher === publisher);
    for (const { publish } of this.entries.extract(isTheirs)) {
      publish?.abandon();
      log.cause = cause;
    }
  }
}
