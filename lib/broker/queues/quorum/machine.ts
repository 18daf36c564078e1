/** The state of a quorum queue, and what each command does to it once a majority has agreed on the command. */
import type { Client, Consumer, Delivery, Outcome, Publisher } from '../../clients.ts';
import { sendDeadLetter } from '../../dead-letter.ts';
import type { DeathReason, RequeueReason } from '../../events.ts';
import { integerOf, longField } from '../../fields.ts';
import { type Message, withHeader } from '../../message.ts';
import type { Timer } from '../../timers.ts';
import { type Copy, NEVER } from '../copy.ts';
import { exceedsLimits, recordDeath, recordDelivery, recordRequeue } from '../lifecycle.ts';
import type { Contents, Queue } from '../queue.ts';
import { DEFAULT_ACK_TIMEOUT_MS } from '../settings.ts';
import { Delays, retryDelay } from './delays.ts';
import { Disuse } from './disuse.ts';
import { HeldLetters } from './held-letters.ts';
import { type Holder, Holders, QuorumDelivery } from './holders.ts';
import { QuorumLanes, RANK } from './lanes.ts';
import { Publishers } from './publishers.ts';

/** Returned copies sort before all others, and among themselves by when they came back. */
const RETURNED_ORDER = -(2 ** 40);

interface Replication {
  whenAvailable(action: () => void): void;
  markSafe(copy: Copy): void;
}

export class QuorumMachine {
  readonly ready = new QuorumLanes();
  readonly publishers = new Publishers();
  readonly holders: Holders;
  readonly letters: HeldLetters;
  nextOrder = 0;
  private readonly delays = new Delays();
  private readonly disuse: Disuse;
  private readonly headExpiry: Timer;
  private readonly delayEnd: Timer;
  private readonly ackTimeout: Timer;

  constructor(
    private readonly queue: Queue,
    private readonly replication: Replication,
  ) {
    const { clock } = queue.core;
    const checkOutSoon = () => replication.whenAvailable(() => this.checkOut());
    this.holders = new Holders(queue.settings.singleActiveConsumer === true, () => this.disuse.restart());
    this.letters = new HeldLetters(queue, checkOutSoon);
    this.headExpiry = clock.timer('expiry', checkOutSoon);
    this.disuse = new Disuse(queue, () => replication.whenAvailable(() => this.deleteIfUnused()));
    this.delayEnd = clock.timer('expiry', () => replication.whenAvailable(() => this.endDelays()));
    this.ackTimeout = clock.timer('all', () => replication.whenAvailable(() => this.takeBackOverdue()));
  }

  get isFull(): boolean {
    return this.queue.settings.overflow === 'reject-publish' && this.isOverLimit;
  }

  private get isOverLimit(): boolean {
    return exceedsLimits(this.queue, this.length, this.bytes);
  }

  /** As the length limit sees it. */
  private get length(): number {
    return this.ready.length + this.letters.length + this.delays.length;
  }

  private get bytes(): number {
    const { ready, letters, delays, queue } = this;
    const withProperties = queue.settings.maxLengthBytes !== undefined && queue.core.release.limitCountsProperties;
    return (
      ready.bytes + letters.bytes + (withProperties ? ready.propertyBytes + letters.propertyBytes + delays.bytes : 0)
    );
  }

  private get timeoutMs(): number {
    return this.queue.config.number('consumer-timeout') ?? DEFAULT_ACK_TIMEOUT_MS;
  }

  contents(): Contents {
    const unacked = [...this.holders.current].flatMap(({ held }) => Array.from(held, ({ copy }) => copy));
    return { ready: this.ready.toArray(), unacked, delayed: this.delays.toArray() };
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
    this.disuse.restart();
    this.expire();
    const copy = this.ready.shift();
    const delivery = copy && this.handOut(copy, this.holders.forGet(client, deliveryTag, this.timeoutMs), autoAck);
    if (delivery?.holder && autoAck) this.holders.update(delivery.holder);
    // Only an automatic acknowledgement makes the queue look at its head again before it answers.
    if (autoAck) this.expire();
    const left = this.ready.length;
    this.checkOut();
    return delivery ? { delivery, left } : null;
  }

  subscribe(consumer: Consumer): void {
    this.holders.subscribe(consumer, integerOf(consumer.arguments.get('x-consumer-timeout')) ?? this.timeoutMs);
    this.checkOut();
  }

  settle(deliveries: Delivery[], outcome: Outcome): void {
    const { core, settings } = this.queue;
    let event: number | undefined;
    for (const delivery of deliveries as QuorumDelivery[]) {
      const { copy, holder, byReject } = delivery;
      if (holder?.overdue?.delete(delivery) && holder.overdue.size === 0) this.endTimeout(holder);
      if (!holder?.held.delete(delivery)) continue;
      this.holders.giveCredit(holder, 1);
      if (outcome === 'ack') event = this.queue.recordRemoval(copy, { fate: 'acked', reason: 'ack' });
      else if (outcome === 'reject') this.discard(copy, byReject);
      else if (outcome === 'recover') event = this.takeBack(copy, 'recovered', false);
      else event = this.takeBack(copy, 'nacked', byReject && core.release.countsOnlyFailures);
      this.holders.update(holder);
      // A requeue to the back is a command of its own.
      const isRequeue = outcome !== 'ack' && outcome !== 'reject';
      if (isRequeue && settings.deliveryLimit === undefined && !core.release.countsOnlyFailures) this.checkOut();
    }
    core.log.follow(event);
    this.checkOut();
  }

  resume(client: Client): void {
    for (const holder of this.holders.of(client)) this.holders.update(holder);
    this.checkOut();
  }

  release(client: Publisher, reason: RequeueReason): void {
    this.publishers.remove(client);
    for (const holder of this.holders.of(client)) {
      for (const { copy } of holder.held) this.takeBack(copy, reason, reason !== 'node-unreachable');
      holder.held.clear();
      holder.unsettled = 0;
      this.holders.cancel(holder);
    }
    this.checkOut();
  }

  purge(): number {
    const copies = [...this.ready.extract(() => true), ...this.delays.takeUntil(NEVER)];
    const letters = this.letters.length > 0 && this.queue.core.release.purgesHeldDeadLetters ? this.letters.length : 0;
    if (letters > 0) this.letters.clear();
    this.delayEnd.clear();
    for (const copy of copies) this.queue.recordRemoval(copy, { fate: 'dropped', reason: 'purged' });
    this.checkOut();
    return copies.length + letters;
  }

  reconfigure(): void {
    this.letters.sendAgain();
    this.disuse.restart();
    this.checkOut();
  }

  dispose(): void {
    this.headExpiry.clear();
    this.disuse.stop();
    this.delayEnd.clear();
    this.ackTimeout.clear();
    this.delays.takeUntil(NEVER);
    this.letters.clear();
    this.ready.extract(() => true);
    for (const client of [...this.publishers.all(), ...this.holders.clients()]) client.queues.delete(this.queue);
  }

  /** Every command ends here: expire, deliver, then apply the length limit. */
  private checkOut(awaitsWrite = false): void {
    const { ready, holders } = this;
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
    if (settings.overflow !== 'reject-publish') {
      while (ready.length > 0 && this.isOverLimit) this.kill(ready.shift() as Copy, 'maxlen');
    }
    this.publishers.review(settings, this.length, this.bytes, this.isFull);
    if (!awaitsWrite) this.publishers.deliverWarnings();
    const expiresAt = this.expiresEveryLane(NEVER) ? ready.soonestExpiry : (ready.head?.expiresAt ?? NEVER);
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
    const count = copy.returns || (copy.message.failedDeliveries ?? 0);
    const isCounted = count > 0 || (consumer === null && this.queue.core.release.countsFirstGet);
    const message = isCounted ? this.withCounts(copy.message, count) : copy.message;
    const delivery = new QuorumDelivery(this.queue, copy, client, consumer, message, count > 0);
    delivery.holder = holder;
    this.replication.markSafe(copy);
    recordDelivery(delivery, autoAck);
    if (autoAck) return delivery;
    delivery.deadline = this.queue.core.clock.now + holder.timeoutMs;
    holder.held.add(delivery);
    this.ackTimeout.ringBy(delivery.deadline);
    return delivery;
  }

  private withCounts(message: Message, returns: number): Message {
    if (!this.queue.core.release.countsOnlyFailures) return withHeader(message, 'x-delivery-count', longField(returns));
    const counted = withHeader(message, 'x-acquired-count', longField(returns));
    const { failedDeliveries } = message;
    return failedDeliveries ? withHeader(counted, 'x-delivery-count', longField(failedDeliveries)) : counted;
  }

  private takeBack(copy: Copy, reason: RequeueReason, failed: boolean): number | undefined {
    const { settings, core } = this.queue;
    const { countsOnlyFailures, carriesDeliveryCount } = core.release;
    if (failed && carriesDeliveryCount) copy.carryFailures(1);
    const count = countsOnlyFailures ? (copy.message.failedDeliveries ?? 0) : copy.returns + 1;
    if (count > (settings.deliveryLimit ?? NEVER)) {
      this.kill(copy, 'delivery_limit');
      return undefined;
    }
    const delayMs = retryDelay(settings, copy, failed);
    if (delayMs > 0) {
      const readyAt = core.clock.now + delayMs;
      this.delays.add(copy, readyAt, (copy.delivery as QuorumDelivery | null)?.holder?.key ?? 0);
      this.delayEnd.ringBy(readyAt);
      return recordRequeue(this.queue, copy, reason, { failed, readyAt });
    }
    // Without a limit, a client's requeue goes to the back, so that a poison message cannot block the queue.
    this.putBack(copy, !countsOnlyFailures && !failed && settings.deliveryLimit === undefined);
    return recordRequeue(this.queue, copy, reason, countsOnlyFailures ? { failed } : undefined);
  }

  private putBack(copy: Copy, toBack = false): void {
    copy.rank = toBack ? RANK.normal : RANK.returned;
    copy.order = this.nextOrder++ + (toBack ? 0 : RETURNED_ORDER);
    this.ready.push(copy);
  }

  private endDelays(): void {
    const { core, node } = this.queue;
    for (const copy of this.delays.takeUntil(core.clock.now)) {
      this.putBack(copy);
      const { id, order, rank } = copy;
      core.log.follow(core.log.emit?.({ type: 'delay-ended', copy: id, order, rank }, node, copy.event));
    }
    if (this.delays.length > 0) this.delayEnd.setAt(this.delays.nextReadyAt);
    this.checkOut();
  }

  private takeBackOverdue(): void {
    const { core, node } = this.queue;
    for (const holder of [...this.holders.current]) {
      const late = [...holder.held].filter(({ deadline }) => deadline <= core.clock.now);
      if (late.length > 0) {
        if (!core.release.queueTimesConsumers) return;
        const { consumer, client, timeoutMs } = holder;
        if (consumer)
          core.log.follow(core.log.emit?.({ type: 'consumer-timed-out', consumer: consumer.id, timeoutMs }, node));
        for (const delivery of late) {
          holder.held.delete(delivery);
          this.takeBack(delivery.copy, 'timed-out', false);
        }
        this.holders.giveCredit(holder, late.length);
        this.holders.timeOut(holder, late);
        core.later(() => client.timedOut(consumer));
        this.checkOut();
      }
      const [oldest] = holder.held;
      if (oldest) this.ackTimeout.ringBy(oldest.deadline);
    }
  }

  private endTimeout(holder: Holder): void {
    holder.overdue = undefined;
    if (!holder.consumer || holder.status === 'finished') return;
    this.queue.core.log.emit?.({ type: 'consumer-resumed', consumer: holder.consumer.id }, this.queue.node);
    this.holders.update(holder);
  }

  private discard(copy: Copy, byReject: boolean): void {
    const { settings, core } = this.queue;
    const isHandedOn = settings.deadLetterExchange !== undefined && core.release.carriesDeliveryCount;
    if (isHandedOn && (byReject || !core.release.countsOnlyFailures)) copy.carryFailures(1);
    this.kill(copy, 'rejected');
  }

  private expiresEveryLane(by: number): boolean {
    const { ready, queue } = this;
    if (!ready.hasManyLanes) return false;
    const { soonestExpiry } = ready;
    return soonestExpiry !== NEVER && soonestExpiry <= by && queue.core.release.expiresEveryPriority;
  }

  private expire(): void {
    const { now } = this.queue.core.clock;
    if (this.expiresEveryLane(now)) for (const copy of this.ready.takeExpired(now)) this.kill(copy, 'expired');
    while ((this.ready.head?.expiresAt ?? NEVER) <= now) this.kill(this.ready.shift() as Copy, 'expired');
  }

  private kill(copy: Copy, reason: DeathReason): void {
    const letter = recordDeath(this.queue, copy, reason);
    if (!letter) return;
    if (this.queue.settings.deadLetterStrategy === 'at-least-once') this.letters.add(letter, copy.message.routingKeys);
    else sendDeadLetter(this.queue.core, this.queue, letter);
  }

  private deleteIfUnused(): void {
    if (this.holders.current.size === 0 && !this.disuse.isRunning) this.queue.delete('unused');
  }
}
