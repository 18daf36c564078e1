/** The state of a quorum queue, and what each command does to it once a majority has agreed on the command. */
import { type Client, type Consumer, Delivery, type Outcome, type Publisher } from '../../clients.ts';
import { sendDeadLetter } from '../../dead-letter.ts';
import type { DeathReason, RequeueReason } from '../../events.ts';
import { longField } from '../../fields.ts';
import { withHeader } from '../../message.ts';
import type { Timer } from '../../timers.ts';
import { type Copy, NEVER } from '../copy.ts';
import { exceedsLimits, recordDeath, recordDelivery, recordRequeue } from '../lifecycle.ts';
import type { Contents, Queue } from '../queue.ts';
import { HeldLetters } from './held-letters.ts';
import { type Holder, Holders } from './holders.ts';
import { QuorumLanes, RANK } from './lanes.ts';
import { Publishers } from './publishers.ts';

/** A quorum queue looks only this often at whether it has gone unused. */
const TICK_MS = 5000;
/** Returned copies sort before all others, and among themselves by when they came back. */
const RETURNED_ORDER = -(2 ** 40);

interface Replication {
  whenAvailable(action: () => void): void;
  markSafe(copy: Copy): void;
}

class QuorumDelivery extends Delivery {
  holder: Holder | undefined;
}

export class QuorumMachine {
  readonly ready = new QuorumLanes();
  readonly publishers = new Publishers();
  readonly holders: Holders;
  readonly letters: HeldLetters;
  nextOrder = 0;
  private readonly createdAt: number;
  private readonly headExpiry: Timer;
  private readonly disuse: Timer;

  constructor(
    private readonly queue: Queue,
    private readonly replication: Replication,
  ) {
    const { clock } = queue.core;
    const checkOutSoon = () => replication.whenAvailable(() => this.checkOut());
    this.holders = new Holders(queue.settings.singleActiveConsumer === true, () => this.markUsed());
    this.letters = new HeldLetters(queue, checkOutSoon);
    this.createdAt = clock.now;
    this.headExpiry = clock.timer('expiry', checkOutSoon);
    this.disuse = clock.timer('expiry', () => replication.whenAvailable(() => this.deleteIfUnused()));
  }

  get isFull(): boolean {
    return this.queue.settings.overflow === 'reject-publish' && this.isOverLimit;
  }

  private get isOverLimit(): boolean {
    return exceedsLimits(this.queue, this.ready.length + this.letters.length, this.ready.bytes + this.letters.bytes);
  }

  contents(): Contents {
    const unacked = [...this.holders.current].flatMap(({ held }) => Array.from(held, ({ copy }) => copy));
    return { ready: this.ready.toArray(), unacked };
  }

  enqueue(copy: Copy): void {
    const { core } = this.queue;
    const { expiresAt } = copy;
    // A TTL of 0 is spared for this one command, so that a free consumer can have the message.
    if (expiresAt <= core.clock.now) copy.expiresAt = NEVER;
    this.ready.push(copy);
    this.checkOut(true);
    if (copy.expiresAt === expiresAt) return;
    copy.expiresAt = expiresAt;
    core.later(() => this.replication.whenAvailable(() => this.checkOut(true)));
  }

  get(client: Client, autoAck: boolean, deliveryTag = client.nextDeliveryTag) {
    this.markUsed();
    this.expire();
    const copy = this.ready.shift();
    const delivery = copy && this.handOut(copy, this.holders.forGet(client, deliveryTag), autoAck);
    if (delivery?.holder && autoAck) this.holders.update(delivery.holder);
    // Only an automatic acknowledgement makes the queue look at its head again before it answers.
    if (autoAck) this.expire();
    const left = this.ready.length;
    this.checkOut();
    return delivery ? { delivery, left } : null;
  }

  subscribe(consumer: Consumer): void {
    this.holders.subscribe(consumer);
    this.checkOut();
  }

  settle(deliveries: Delivery[], outcome: Outcome): void {
    let event: number | undefined;
    for (const delivery of deliveries as QuorumDelivery[]) {
      const { copy, holder } = delivery;
      if (!holder?.held.delete(delivery)) continue;
      this.holders.giveCredit(holder, 1);
      if (outcome === 'ack') event = this.queue.recordRemoval(copy, { fate: 'acked', reason: 'ack' });
      else if (outcome === 'reject') this.kill(this.failed(copy), 'rejected');
      else event = this.takeBack(copy, outcome === 'recover' ? 'recovered' : 'nacked', true);
      this.holders.update(holder);
      // Without a delivery limit, each requeue is a command of its own.
      if (outcome !== 'ack' && outcome !== 'reject' && this.queue.settings.deliveryLimit === undefined) this.checkOut();
    }
    this.queue.core.log.follow(event);
    this.checkOut();
  }

  resume(client: Client): void {
    for (const holder of this.holders.of(client)) this.holders.update(holder);
    this.checkOut();
  }

  release(client: Publisher, reason: RequeueReason): void {
    this.publishers.remove(client);
    for (const holder of this.holders.of(client)) {
      for (const { copy } of holder.held) this.takeBack(this.failed(copy), reason, false);
      holder.held.clear();
      holder.unsettled = 0;
      this.holders.cancel(holder);
    }
    this.checkOut();
  }

  purge(): number {
    const copies = this.ready.extract(() => true);
    for (const copy of copies) this.queue.recordRemoval(copy, { fate: 'dropped', reason: 'purged' });
    this.checkOut();
    return copies.length;
  }

  reconfigure(): void {
    this.letters.sendAgain();
    this.markUsed();
    this.checkOut();
  }

  dispose(): void {
    this.headExpiry.clear();
    this.disuse.clear();
    this.letters.clear();
    this.ready.extract(() => true);
    for (const client of [...this.publishers.all(), ...this.holders.clients()]) client.queues.delete(this.queue);
  }

  /** Every command ends here: expire, deliver, then apply the length limit. */
  private checkOut(awaitsWrite = false): void {
    const { ready, holders, letters } = this;
    holders.activateNext();
    const batch: QuorumDelivery[] = [];
    for (this.expire(); ready.length > 0; this.expire()) {
      const holder = holders.next();
      if (!holder) break;
      batch.push(this.deliverTo(holder));
    }
    // Each consumer gets its share in one piece.
    if (batch.length > 1) batch.sort((a, b) => (a.holder?.key ?? 0) - (b.holder?.key ?? 0));
    for (const delivery of batch) delivery.client.deliver(delivery.consumer as Consumer, delivery);

    const { settings } = this.queue;
    if (settings.overflow !== 'reject-publish') while (this.isOverLimit) this.kill(ready.shift() as Copy, 'maxlen');
    this.publishers.review(settings, ready.length + letters.length, ready.bytes + letters.bytes, this.isFull);
    if (!awaitsWrite) this.publishers.deliverWarnings();
    const expiresAt = ready.head?.expiresAt ?? NEVER;
    if (expiresAt === NEVER) this.headExpiry.clear();
    else if (!this.headExpiry.isSet || this.headExpiry.at !== expiresAt) this.headExpiry.setAt(expiresAt);
  }

  private deliverTo(holder: Holder): QuorumDelivery {
    const { autoAck } = holder.consumer as Consumer;
    const delivery = this.handOut(this.ready.shift() as Copy, holder, autoAck);
    holder.credit--;
    this.holders.update(holder);
    if (autoAck && holder.unsettled++ === 0) {
      this.queue.core.later(() => this.replication.whenAvailable(() => this.settleAutomatically(holder)));
    }
    return delivery;
  }

  private settleAutomatically(holder: Holder): void {
    if (holder.unsettled === 0) return;
    this.holders.giveCredit(holder, holder.unsettled);
    holder.unsettled = 0;
    this.holders.update(holder);
    this.checkOut();
  }

  private handOut(copy: Copy, holder: Holder, autoAck: boolean): QuorumDelivery {
    const { consumer, client } = holder;
    const countsFromZero = consumer === null && this.queue.core.release.countsFirstGet;
    const count = copy.returns || (copy.message.failedDeliveries ?? 0);
    const counted = count > 0 || countsFromZero;
    const message = counted ? withHeader(copy.message, 'x-delivery-count', longField(count)) : copy.message;
    const delivery = new QuorumDelivery(this.queue, copy, client, consumer, message, count > 0);
    delivery.holder = holder;
    this.replication.markSafe(copy);
    recordDelivery(delivery, autoAck);
    if (!autoAck) holder.held.add(delivery);
    return delivery;
  }

  /** Without a limit, a client's requeue goes to the back, so that a poison message cannot block the queue. */
  private takeBack(copy: Copy, reason: RequeueReason, requested: boolean): number | undefined {
    const { deliveryLimit } = this.queue.settings;
    if (copy.returns >= (deliveryLimit ?? NEVER)) {
      this.kill(copy, 'delivery_limit');
      return undefined;
    }
    const toBack = requested && deliveryLimit === undefined;
    copy.rank = toBack ? RANK.normal : RANK.returned;
    copy.order = this.nextOrder++ + (toBack ? 0 : RETURNED_ORDER);
    this.ready.push(copy);
    return recordRequeue(this.queue, copy, reason);
  }

  private failed(copy: Copy): Copy {
    if (!this.queue.core.release.carriesDeliveryCount) return copy;
    copy.message = { ...copy.message, failedDeliveries: (copy.message.failedDeliveries ?? 0) + 1 };
    return copy;
  }

  private expire(): void {
    const { now } = this.queue.core.clock;
    while ((this.ready.head?.expiresAt ?? NEVER) <= now) this.kill(this.ready.shift() as Copy, 'expired');
  }

  private kill(copy: Copy, reason: DeathReason): void {
    const letter = recordDeath(this.queue, copy, reason);
    if (!letter) return;
    if (this.queue.settings.deadLetterStrategy === 'at-least-once') this.letters.add(letter, copy.message.routingKeys);
    else sendDeadLetter(this.queue.core, this.queue, letter);
  }

  private markUsed(): void {
    const { expiresMs } = this.queue.settings;
    if (expiresMs === undefined) {
      this.disuse.clear();
      return;
    }
    const ticks = Math.floor((this.queue.core.clock.now + expiresMs - this.createdAt) / TICK_MS) + 1;
    this.disuse.setAt(this.createdAt + ticks * TICK_MS);
  }

  private deleteIfUnused(): void {
    if (this.holders.current.size === 0 && !this.disuse.isSet) this.queue.delete('unused');
  }
}
