import type { Delivery } from '../../broker/clients.ts';
import { precondition } from '../../broker/errors.ts';

export interface Unacked {
  readonly tag: number;
  readonly delivery: Delivery;
  readonly deliveredAt: number;
  previous: Unacked | null;
  next: Unacked | null;
}

/** A channel's unacknowledged deliveries: by tag, and linked in order so that the oldest is always at hand. */
export class UnackedList {
  private readonly byTag = new Map<number, Unacked>();
  oldest: Unacked | null = null;
  private newest: Unacked | null = null;

  get size(): number {
    return this.byTag.size;
  }

  add(tag: number, delivery: Delivery, deliveredAt: number): void {
    const entry = { tag, delivery, deliveredAt, previous: this.newest, next: null };
    if (this.newest) this.newest.next = entry;
    else this.oldest = entry;
    this.newest = entry;
    this.byTag.set(tag, entry);
  }

  /** What an ack, nack or reject refers to. Tag 0 with `multiple` means everything. */
  take(tag: number, multiple: boolean): Unacked[] {
    const last = tag === 0 && multiple ? this.newest : this.byTag.get(tag);
    if (last === undefined) throw precondition(`unknown delivery tag ${tag}`);
    if (!last) return [];
    if (!multiple) return [this.remove(last)];
    const taken: Unacked[] = [];
    while (this.oldest && this.oldest.tag <= last.tag) taken.push(this.remove(this.oldest));
    return taken;
  }

  /** Undoes `take`, for a rollback. */
  restore(entries: Unacked[]): void {
    if (entries.length === 0) return;
    const all = [...this.take(0, true), ...entries].sort((a, b) => a.tag - b.tag);
    for (const { tag, delivery, deliveredAt } of all) this.add(tag, delivery, deliveredAt);
  }

  private remove(entry: Unacked): Unacked {
    const { previous, next } = entry;
    if (previous) previous.next = next;
    else this.oldest = next;
    if (next) next.previous = previous;
    else this.newest = previous;
    entry.previous = null;
    entry.next = null;
    this.byTag.delete(entry.tag);
    return entry;
  }
}

const compare = <Key>(a: Key, b: Key) => (a < b ? -1 : a > b ? 1 : 0);

/** By queue name; within a queue, each basic.get by itself, then each consumer by tag. */
function byRecipient(a: Unacked, b: Unacked): number {
  const [ours, theirs] = [a.delivery.consumer, b.delivery.consumer];
  return (
    compare(a.delivery.queue.name, b.delivery.queue.name) ||
    a.delivery.queue.id - b.delivery.queue.id ||
    (ours && theirs ? compare(ours.tag, theirs.tag) : Number(!!ours) - Number(!!theirs)) ||
    a.tag - b.tag
  );
}

/** Splits deliveries into the batches in which RabbitMQ tells the queues, in its order. */
export function inBatches(entries: Unacked[]): Delivery[][] {
  const batches: Delivery[][] = [];
  let previous: Delivery | undefined;
  for (const { delivery } of entries.length > 1 ? entries.sort(byRecipient) : entries) {
    const continues = previous?.queue === delivery.queue && delivery.consumer?.tag === previous.consumer?.tag;
    if (continues && delivery.consumer) batches.at(-1)?.push(delivery);
    else batches.push([delivery]);
    previous = delivery;
  }
  return batches;
}
