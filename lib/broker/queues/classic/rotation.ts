import type { Client, Consumer, Delivery, Publisher } from '../../clients.ts';
import { RankedQueue } from '../../collections/ranked-queue.ts';
import type { Queue } from '../queue.ts';

interface Seat {
  readonly consumer: Consumer;
  readonly priority: number;
  readonly link: Link;
  credit: number;
  blocked: boolean;
}

/** What the queue knows of one channel. */
interface Link {
  readonly unacked: Set<Delivery>;
  /** Its consumers that were passed over, in that order. They go to the back of the rotation when they can go on. */
  readonly blocked: RankedQueue<Seat>;
  /** By tag, as RabbitMQ counts credit: acks for a cancelled consumer benefit the next one of that name. */
  readonly seats: Map<string, Seat>;
  /** Held up as a whole, by its shared prefetch or by a slow reader. */
  suspended: boolean;
  /** A channel that only ever fetched, and holds nothing, is one that the queue has forgotten. */
  hasConsumed: boolean;
}

/** Whose turn it is among the consumers of a classic queue. */
export class Rotation {
  private readonly turns = new RankedQueue<Seat>();
  private readonly links = new Map<Publisher, Link>();
  private active: Seat | undefined;
  /** A seat with no rival stays out of `turns`, so that the usual case rotates nothing. */
  private alone: Seat | undefined;

  constructor(private readonly queue: Queue) {}

  add(consumer: Consumer): void {
    const link = this.linkTo(consumer.client);
    const credit = consumer.autoAck || consumer.prefetch === 0 ? Number.POSITIVE_INFINITY : consumer.prefetch;
    const seat = { consumer, priority: consumer.priority, link, credit, blocked: false };
    link.seats.set(consumer.tag, seat);
    this.join(seat);
    this.active ??= seat;
  }

  remove(client: Publisher, consumers: Consumer[]): void {
    const link = this.links.get(client);
    if (!link || consumers.length === 0) return;
    const leaving = new Set(consumers);
    const leaves = (seat: Seat) => leaving.has(seat.consumer);
    for (const { tag } of consumers) link.seats.delete(tag);
    link.blocked.extract(leaves);
    if (link.seats.size === 0) link.suspended = false;
    if (this.alone && leaves(this.alone)) this.alone = undefined;
    this.turns.extract(leaves);
    if (this.active && leaves(this.active)) this.active = this.turns.first;
  }

  /** The consumer that gets the next message. */
  next(): Consumer | undefined {
    if (this.queue.settings.singleActiveConsumer) return this.nextSingle();
    if (this.alone && this.takeCredit(this.alone)) return this.alone.consumer;
    this.alone = undefined;
    for (let seat = this.turns.shift(); seat; seat = this.turns.shift()) {
      if (!this.takeCredit(seat)) continue;
      if (this.turns.first) this.turns.push(seat);
      else this.alone = seat;
      return seat.consumer;
    }
    return undefined;
  }

  hold(delivery: Delivery): void {
    this.linkTo(delivery.client).unacked.add(delivery);
  }

  settle(deliveries: Delivery[]): void {
    const { client, consumer } = deliveries[0] as Delivery;
    const link = this.linkTo(client);
    for (const delivery of deliveries) link.unacked.delete(delivery);
    const seat = consumer && link.seats.get(consumer.tag);
    if (!seat) return;
    seat.credit += deliveries.length;
    if (seat.credit === deliveries.length) this.unblock(link);
  }

  resume(client: Client): void {
    const link = this.links.get(client);
    if (!link?.suspended) return;
    link.suspended = false;
    this.unblock(link);
  }

  consumersOf(client: Publisher): Consumer[] {
    return Array.from(this.links.get(client)?.seats.values() ?? [], (seat) => seat.consumer);
  }

  /** Forgets a channel, and returns what it held, unless it was as good as forgotten already. */
  release(client: Publisher): Delivery[] | undefined {
    const link = this.links.get(client);
    const isKnown = link && (link.hasConsumed || link.seats.size + link.unacked.size > 0);
    this.remove(client, this.consumersOf(client));
    this.links.delete(client);
    return isKnown ? [...link.unacked] : undefined;
  }

  unacked(): Delivery[] {
    return [...this.links.values()].flatMap((link) => [...link.unacked]);
  }

  /** Forgets every channel. */
  clear(): void {
    for (const client of this.links.keys()) client.queues.delete(this.queue);
    this.links.clear();
    this.turns.extract(() => true);
    this.active = undefined;
    this.alone = undefined;
  }

  private join(seat: Seat): void {
    if (this.alone) this.turns.push(this.alone);
    this.alone = undefined;
    this.turns.push(seat);
  }

  private nextSingle(): Consumer | undefined {
    const seat = this.active;
    if (!seat || seat.blocked) return undefined;
    if (this.takeCredit(seat)) return seat.consumer;
    this.turns.extract((other) => other === seat);
    return undefined;
  }

  /** Blocks the seat if it cannot take a message. */
  private takeCredit(seat: Seat): boolean {
    const { link, consumer } = seat;
    const { client } = consumer;
    if (client.congested) link.suspended = true;
    if (!link.suspended && seat.credit > 0) {
      link.suspended = !client.sharedPrefetch.tryTake(this.queue, !consumer.autoAck);
      if (!link.suspended) {
        seat.credit--;
        link.hasConsumed = true;
        return true;
      }
    }
    seat.blocked = true;
    link.blocked.push(seat);
    return false;
  }

  private unblock(link: Link): void {
    if (!link.blocked.first) return;
    for (const seat of link.blocked.extract(({ credit }) => credit > 0)) {
      seat.blocked = false;
      this.join(seat);
    }
  }

  private linkTo(client: Client): Link {
    let link = this.links.get(client);
    if (!link) {
      link = { unacked: new Set(), blocked: new RankedQueue(), seats: new Map(), suspended: false, hasConsumed: false };
      this.links.set(client, link);
      client.queues.add(this.queue);
    }
    return link;
  }
}
