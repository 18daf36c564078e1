/** A classic queue while its node is up: ordering, limits, expiry and consumers. */
import { type Client, type Consumer, Delivery, type Outcome, type Publisher } from '../../clients.ts';
import { createDeadLetter, NO_COPY, sendDeadLetter } from '../../dead-letter.ts';
import { accessRefused, precondition } from '../../errors.ts';
import type { DeathReason, RequeueReason, Storage } from '../../events.ts';
import { type Copy, NEVER } from '../copy.ts';
import { exceedsLimits, recordDeath, recordDelivery, recordRequeue, timeToLive } from '../lifecycle.ts';
import { type Arrival, type Contents, Queue } from '../queue.ts';
import { ClassicLanes } from './lanes.ts';
import { Rotation } from './rotation.ts';
import { ClassicStore } from './store.ts';

export abstract class LocalQueue extends Queue {
  protected readonly ready = new ClassicLanes();
  protected readonly rotation = new Rotation(this);
  protected readonly store = new ClassicStore(this);
  protected nextOrder = 0;
  protected hadConsumers = false;
  private readonly headExpiry = this.core.clock.timer('expiry', () => this.dropExpired());
  private readonly disuse = this.core.clock.timer('expiry', () => this.delete('unused'));

  /** Called for each copy that leaves for good. */
  protected abstract copyLeft(copy: Copy): void;

  contents(): Contents {
    return { ready: this.ready.toArray(), unacked: this.rotation.unacked().map(({ copy }) => copy) };
  }

  storageOf(copy: Copy): Storage {
    return this.store.describe(copy);
  }

  counts() {
    this.renewLease();
    return { messages: this.ready.length, consumers: this.consumers.size };
  }

  publish(arrival: Arrival): void {
    const { message } = arrival;
    const { overflow = 'drop-head', maxPriority = 0 } = this.settings;
    if (
      overflow !== 'drop-head' &&
      exceedsLimits(this, this.ready.length + 1, this.ready.bytes + message.body.length)
    ) {
      this.turnAway(arrival);
      return;
    }
    const copy = this.createCopy(arrival);
    copy.rank = Math.min(message.properties.priority ?? 0, maxPriority);
    copy.order = this.nextOrder++;
    copy.expiresAt = this.core.clock.now + timeToLive(this, message);
    copy.inMemory = this.store.keepsInMemory(this.ready.length === 0);
    this.recordArrival(copy, arrival);
    this.store.write(copy);
    // A consumer that is free gets it even past its TTL or over the limit.
    const consumer = this.ready.length === 0 ? this.rotation.next() : undefined;
    if (consumer) {
      consumer.client.deliver(consumer, this.handOut(copy, consumer.client, consumer, consumer.autoAck));
    } else if (this.settings.messageTtlMs === 0 && this.settings.deadLetterExchange === undefined) {
      this.kill(copy, 'expired');
    } else {
      if (message.failedDeliveries && this.core.release.classicCountsFailures) copy.returns = 1;
      this.ready.push(copy);
      // Only a change of head makes the queue look at expiry, and it overlooks one that a higher priority causes.
      if (this.dropOverflow() || this.ready.length === 1) this.dropExpired();
    }
  }

  get(client: Client, autoAck: boolean) {
    this.renewLease();
    const copy = this.ready.shift();
    if (!copy) return null;
    const delivery = this.handOut(copy, client, null, autoAck);
    this.dropExpired();
    return { delivery, left: this.ready.length };
  }

  consume(consumer: Consumer, accepted: () => void): void {
    const [first] = this.consumers;
    const clashes = consumer.exclusive ? first || this.settings.singleActiveConsumer : first?.exclusive;
    if (clashes) throw accessRefused(`${this.label} in exclusive use`);
    this.hadConsumers = true;
    this.disuse.clear();
    this.addConsumer(consumer);
    this.rotation.add(consumer);
    accepted();
    this.dispatch();
  }

  cancel(consumer: Consumer): void {
    if (!this.consumers.has(consumer)) return;
    this.core.log.follow(this.removeConsumer(consumer, 'cancelled'));
    this.rotation.remove(consumer.client, [consumer]);
    this.consumersLeft([], 'channel-closed');
  }

  settle(all: Delivery[], outcome: Outcome): void {
    const deliveries = all.filter((delivery) => delivery.copy.delivery === delivery);
    if (deliveries.length === 0) return;
    this.rotation.settle(deliveries);
    let event: number | undefined;
    // Rejected copies are read back one priority at a time.
    if (outcome === 'reject') deliveries.sort((a, b) => b.copy.rank - a.copy.rank);
    for (const { copy, byReject } of deliveries) {
      if (byReject && outcome !== 'recover') copy.failures++;
      if (outcome === 'reject') this.kill(copy, 'rejected');
      else if (outcome === 'ack') event = this.acknowledge(copy);
      else event = this.requeue(copy, outcome === 'recover' ? 'recovered' : 'nacked');
    }
    this.core.log.follow(event);
    if (outcome === 'requeue' || outcome === 'recover') this.trim();
    this.dispatch();
  }

  resume(client: Client): void {
    this.rotation.resume(client);
    this.dispatch();
  }

  release(client: Publisher, reason: RequeueReason): void {
    for (const consumer of this.rotation.consumersOf(client)) this.removeConsumer(consumer, 'channel-closed');
    const unacked = this.rotation.release(client);
    if (unacked) this.consumersLeft(unacked, reason, client.node === this.node);
  }

  purge(): number {
    return this.discardReady('purged');
  }

  private discardReady(reason: 'purged' | 'queue-deleted'): number {
    const copies = this.ready.extract(() => true);
    for (const copy of copies) {
      this.recordRemoval(copy, { fate: 'dropped', reason });
      this.copyLeft(copy);
    }
    this.dropExpired();
    return copies.length;
  }

  checkDeletable(ifUnused: boolean, ifEmpty: boolean): number {
    if (ifEmpty && this.ready.length > 0) throw precondition(`${this.label} not empty`);
    if (ifUnused && this.consumers.size > 0) throw precondition(`${this.label} in use`);
    return this.ready.length;
  }

  protected reconfigure(): void {
    this.renewLease();
    this.trim();
    this.dispatch();
  }

  protected dispose(): void {
    this.stopTimers();
    this.store.takeUnwritten();
    this.rotation.clear();
    this.ready.extract(() => true);
  }

  protected stopTimers(): void {
    this.headExpiry.clear();
    this.disuse.clear();
  }

  protected requeue(copy: Copy, reason: RequeueReason): number | undefined {
    if (reason !== 'nacked' && reason !== 'recovered') copy.failures++;
    this.ready.putBack(copy);
    return recordRequeue(this, copy, reason);
  }

  private dispatch(): void {
    while (this.ready.length > 0) {
      const consumer = this.rotation.next();
      if (!consumer) break;
      const { client, autoAck } = consumer;
      client.deliver(consumer, this.handOut(this.ready.shift() as Copy, client, consumer, autoAck));
      this.dropExpired();
    }
  }

  private trim(): void {
    this.dropOverflow();
    this.dropExpired();
  }

  /** Returns whether it dropped any. */
  private dropOverflow(): boolean {
    const { ready } = this;
    const before = ready.length;
    if ((this.settings.overflow ?? 'drop-head') !== 'drop-head') return false;
    while (exceedsLimits(this, ready.length, ready.bytes)) this.kill(ready.shift() as Copy, 'maxlen');
    return ready.length < before;
  }

  /** Expiry only ever takes the head. */
  private dropExpired(): void {
    const { ready } = this;
    const { now } = this.core.clock;
    while ((ready.head?.expiresAt ?? NEVER) <= now) this.kill(ready.shift() as Copy, 'expired');
    const { head } = ready;
    this.store.readAhead(head);
    if (!head) this.headExpiry.clear();
    else if (head.expiresAt !== NEVER) this.headExpiry.ringBy(head.expiresAt);
  }

  private handOut(copy: Copy, client: Client, consumer: Consumer | null, autoAck: boolean): Delivery {
    const delivery = new Delivery(this, copy, client, consumer, copy.message, copy.returns > 0);
    recordDelivery(delivery, autoAck);
    if (autoAck) this.copyLeft(copy);
    else this.rotation.hold(delivery);
    return delivery;
  }

  private acknowledge(copy: Copy): number | undefined {
    const event = this.recordRemoval(copy, { fate: 'acked', reason: 'ack' });
    this.copyLeft(copy);
    return event;
  }

  private kill(copy: Copy, reason: DeathReason): void {
    const isHandedOn = copy.failures > 0 && this.settings.deadLetterExchange !== undefined;
    if (isHandedOn && this.core.release.classicCountsFailures) copy.carryFailures(copy.failures);
    const letter = recordDeath(this, copy, reason);
    this.copyLeft(copy);
    if (letter) sendDeadLetter(this.core, this, letter);
  }

  private turnAway(arrival: Arrival): void {
    this.refuse(arrival, 'queue-full');
    if (this.settings.overflow !== 'reject-publish-dlx' || this.settings.deadLetterExchange === undefined) return;
    sendDeadLetter(this.core, this, createDeadLetter(this.core, this, arrival.message, 'maxlen', NO_COPY));
  }

  private consumersLeft(unacked: Delivery[], reason: RequeueReason, isOwnNode = false): void {
    for (const { copy } of unacked) this.requeue(copy, reason);
    if (this.definition.autoDelete && this.hadConsumers && this.consumers.size === 0) {
      // In a node that is stopping, the queue discards its messages but is too late to remove its definition.
      const isTooLate = reason === 'restart' && isOwnNode && !this.core.release.stopDeletesAutoDeleteQueues;
      if (isTooLate && this.definition.durable) this.discardReady('queue-deleted');
      else this.delete('last-consumer-left');
      return;
    }
    this.renewLease();
    this.trim();
    this.dispatch();
  }

  /** `x-expires` counts from the last use, and not while there are consumers. */
  private renewLease(): void {
    const { expiresMs } = this.settings;
    if (expiresMs === undefined || this.consumers.size > 0) this.disuse.clear();
    else this.disuse.setIn(expiresMs);
  }
}
