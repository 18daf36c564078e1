/** A quorum queue as clients reach it: what they may ask, and what they are told without a majority. */

import type { Client, Consumer, Delivery, Outcome, Publisher } from '../../clients.ts';
import { nodeName } from '../../cluster.ts';
import type { Core } from '../../core.ts';
import { AmqpError, internalError, notImplemented } from '../../errors.ts';
import type { RequeueReason, Storage } from '../../events.ts';
import { noteChange } from '../../notes.ts';
import type { Copy } from '../copy.ts';
import { timeToLive } from '../lifecycle.ts';
import type { Arrival, Contents, QueueDefinition } from '../queue.ts';
import { ReplicatedQueue } from '../replicated-queue.ts';
import { Disconnections } from './disconnections.ts';
import { RANK } from './lanes.ts';
import { QuorumMachine } from './machine.ts';

const DEFAULT_MEMBERS = 3;
const COMMAND_TIMEOUT_MS = 65_000;
/** Also the highest that is not high, where there are only two. */
const DEFAULT_PRIORITY = 4;
const HIGHEST_PRIORITY = 31;

export class QuorumQueue extends ReplicatedQueue {
  private readonly machine = new QuorumMachine(this, {
    whenAvailable: (action) => this.whenAvailable(action),
    markSafe: (copy) => this.markSafe(copy),
  });

  private readonly disconnections = new Disconnections(this, (client, reason) =>
    this.releaseWhenAvailable(client, reason),
  );

  constructor(core: Core, definition: QueueDefinition, clientNode: number) {
    super(core, definition, clientNode, 'quorum-initial-group-size', DEFAULT_MEMBERS);
  }

  contents(): Contents {
    return this.machine.contents();
  }

  storageOf({ safe }: Copy): Storage {
    return { place: 'raft-log', inMemory: false, safe };
  }

  counts() {
    if (this.replicas.leader === null) return { messages: 0, consumers: 0 };
    return { messages: this.machine.ready.length, consumers: this.machine.holders.current.size };
  }

  override mustRegister(publisher: Client): boolean {
    return !this.machine.publishers.knows(publisher);
  }

  override admit(publisher: Client): void {
    if (!this.available && this.mustRegister(publisher)) this.core.waitUpTo(COMMAND_TIMEOUT_MS);
  }

  override publish(arrival: Arrival): void {
    const { publisher } = arrival;
    const { publishers, isFull } = this.machine;
    if (publisher && !this.available && !publishers.knows(publisher)) this.refuse(arrival, 'queue-down');
    else if (publisher && !publishers.accepts(publisher, isFull)) this.refuse(arrival, 'queue-full');
    else super.publish(arrival);
    publisher?.queues.add(this);
  }

  get(client: Client, autoAck: boolean) {
    if (!this.available) {
      if (this.replicas.leader !== null) this.core.waitUpTo(COMMAND_TIMEOUT_MS);
      this.giveUp(client, 1);
      throw internalError(this.explainFailedGet());
    }
    if (this.settings.singleActiveConsumer) {
      const detail = 'basic.get operations are not supported by <<"quorum">> queues with single active consumer';
      throw new AmqpError('RESOURCE_LOCKED', `cannot obtain access to locked ${this.label}. ${detail}`);
    }
    client.queues.add(this);
    return this.machine.get(client, autoAck);
  }

  consume(consumer: Consumer, accepted: () => void): void {
    if (consumer.client.sharedPrefetch.limit > 0) throw notImplemented(`${this.label} does not support global qos`);
    if (!this.available) {
      this.core.waitUpTo(COMMAND_TIMEOUT_MS);
      this.giveUp(consumer.client, consumer.prefetch || this.machine.ready.length);
      throw internalError(`failed consuming from quorum ${this.label}: nodedown`);
    }
    this.addConsumer(consumer);
    accepted();
    this.machine.subscribe(consumer);
  }

  cancel(consumer: Consumer): void {
    this.core.log.follow(this.removeConsumer(consumer, 'cancelled'));
    const holder = this.machine.holders.find(consumer);
    if (holder) this.machine.holders.cancel(holder);
    this.resume(consumer.client);
  }

  settle(deliveries: Delivery[], outcome: Outcome): void {
    this.whenAvailable(() => this.machine.settle(deliveries, outcome));
  }

  resume(client: Client): void {
    this.whenAvailable(() => this.machine.resume(client));
  }

  release(client: Publisher, reason: RequeueReason): void {
    for (const { consumer } of this.machine.holders.of(client)) {
      if (consumer) this.removeConsumer(consumer, 'channel-closed');
    }
    this.abandonPublishes(client);
    const isMissed = this.machine.holders
      .of(client)
      .some(({ isIdle }) => !isIdle || this.settings.singleActiveConsumer);
    if (!isMissed || !this.disconnections.waitFor(client)) this.releaseWhenAvailable(client, reason);
  }

  override nodesCameUp(): void {
    this.disconnections.endWhere(this.core.cluster.isRunning);
    super.nodesCameUp();
  }

  override diskLost(node: number): void {
    this.disconnections.endWhere((other) => other === node);
    super.diskLost(node);
  }

  purge(): number {
    if (this.available) return this.machine.purge();
    if (this.replicas.leader !== null) this.core.waitUpTo(COMMAND_TIMEOUT_MS);
    throw internalError();
  }

  checkDeletable(ifUnused: boolean, ifEmpty: boolean): number {
    if (!ifUnused && !ifEmpty) return this.counts().messages;
    const flag = ifUnused ? 'if-unused' : 'if-empty';
    throw notImplemented(
      `cannot delete ${this.label}. queue.delete operations with ${flag} flag set are not supported by quorum queues`,
    );
  }

  protected append(arrival: Arrival): void {
    const { message } = arrival;
    const { priority } = message.properties;
    const copy = this.createCopy(arrival);
    if (priority !== undefined) copy.rank = this.rankOf(priority);
    copy.order = this.machine.nextOrder++;
    copy.expiresAt = this.core.clock.now + timeToLive(this, message);
    this.recordArrival(copy, arrival);
    if (priority) noteChange(this.core, 'quorum-priority');
    this.startWrite(copy, arrival);
    this.machine.enqueue(copy);
  }

  protected written(): void {
    this.machine.publishers.deliverWarnings();
  }

  protected forget(copies: Set<Copy>): void {
    this.machine.ready.extract((copy) => copies.has(copy));
  }

  protected reconfigure(): void {
    // Even without a majority: the commands that are waiting will run under the new settings.
    if (this.settings.deadLetterStrategy !== 'at-least-once') this.machine.letters.clear();
    if (this.available) this.machine.reconfigure();
  }

  protected override dispose(): void {
    super.dispose();
    this.machine.dispose();
    this.disconnections.clear();
  }

  private releaseWhenAvailable(client: Publisher, reason: RequeueReason): void {
    this.whenAvailable(() => this.machine.release(client, reason));
  }

  private rankOf(priority: number): number {
    const { quorumPriorities } = this.core.release;
    if (quorumPriorities === 'strict') return Math.min(priority, HIGHEST_PRIORITY) - DEFAULT_PRIORITY;
    this.machine.ready.sharesTurns = true;
    return quorumPriorities === 'shared' && priority > DEFAULT_PRIORITY ? RANK.high : RANK.normal;
  }

  /** A request that timed out on a leader is still in its log, and takes messages for a client that has gone. */
  private giveUp(client: Client, messages: number): void {
    if (this.replicas.leader === null) return;
    client.queues.add(this);
    this.whenAvailable(() => {
      if (this.settings.singleActiveConsumer) return;
      for (let taken = 0; taken < messages; taken++) this.machine.get(client, false, client.nextDeliveryTag + taken);
    });
  }

  private explainFailedGet(): string {
    const { leader } = this.replicas;
    const start = `Cannot get a message from queue '${this.label}': `;
    if (leader === null) return `${start}nodedown`;
    const newLine = `\n${' '.repeat(start.length + 1)}`;
    return `${start}{timeout,${newLine}{'${this.core.vhost.raftName(this.name)}',${newLine} ${nodeName(leader)}}}`;
  }
}
