/** The one interface that every queue type has, and the bookkeeping that they share. */
import { Usage } from '../alarms/usage.ts';
import type { Client, Consumer, Delivery, Outcome, Publisher, Receipt, Session } from '../clients.ts';
import type { Core } from '../core.ts';
import { AmqpError } from '../errors.ts';
import type {
  Ending,
  EventOf,
  Placement,
  QueueDeletionReason,
  QueueInfo,
  QueueSettings,
  QueueType,
  RequeueReason,
  Storage,
} from '../events.ts';
import { type Table, toPlainTable } from '../fields.ts';
import type { Message } from '../message.ts';
import type { Binding } from '../routing/exchanges.ts';
import { Copy, NEVER } from './copy.ts';
import { Configuration, describeSettings, resolveSettings } from './settings.ts';

export interface QueueDefinition {
  readonly name: string;
  readonly type: QueueType;
  readonly durable: boolean;
  readonly autoDelete: boolean;
  readonly serverNamed: boolean;
  readonly owner: Session | null;
  readonly arguments: Table;
}

/** A message on its way into one queue. */
export interface Arrival {
  message: Message;
  bindings: readonly number[];
  /** Null for a dead letter that nobody waits for. */
  publisher: Publisher | null;
  receipt: Receipt | null;
}

export interface Contents {
  ready: Copy[];
  unacked: Copy[];
  /** Requeued, and waiting out a delay. */
  delayed?: Copy[];
}

const FATE_ON_DELETION: Partial<Record<QueueDeletionReason, Ending>> = {
  'not-durable': { fate: 'lost', reason: 'queue-not-durable' },
  'disk-lost': { fate: 'lost', reason: 'disk-lost' },
};

export abstract class Queue {
  readonly kind = 'queue';
  readonly id: number;
  readonly name: string;
  readonly label: string;
  readonly inbound = new Set<Binding>();
  readonly consumers = new Set<Consumer>();
  readonly usage = new Usage(this);
  config: Configuration;
  settings: QueueSettings;
  deleted = false;
  private announced = '';

  constructor(
    readonly core: Core,
    readonly definition: QueueDefinition,
  ) {
    this.id = ++core.lastId.queue;
    this.name = definition.name;
    this.label = core.vhost.label('queue', definition.name);
    this.config = this.configuration();
    this.settings = resolveSettings(definition.type, this.config, core.release);
  }

  /** Where its events happen. */
  abstract get node(): number;
  abstract placement(): Placement;
  abstract contents(): Contents;
  abstract storageOf(copy: Copy): Storage;

  // What clients ask. Any of these may throw an AmqpError, or MustWait before it has changed anything.
  abstract counts(): { messages: number; consumers: number };
  abstract get(client: Client, autoAck: boolean): { delivery: Delivery; left: number } | null;
  /** Calls `accepted` before the first delivery. */
  abstract consume(consumer: Consumer, accepted: () => void): void;
  abstract purge(): number;
  /** Returns the message count to report. */
  abstract checkDeletable(ifUnused: boolean, ifEmpty: boolean): number;
  /** Whether the queue can be asked anything at all. */
  checkReachable(): void {}
  /** The last chance to make a publisher wait or fail, before its message exists. */
  admit(_publisher: Client): void {}

  /** Whether a publish from this channel first has to wait for an answer from the queue. */
  mustRegister(_publisher: Client): boolean {
    return false;
  }

  // What clients tell it. These never throw.
  abstract publish(arrival: Arrival): void;
  abstract cancel(consumer: Consumer): void;
  /** The deliveries all went to one consumer, or there is only one. */
  abstract settle(deliveries: Delivery[], outcome: Outcome): void;
  /** The client can take deliveries again. */
  abstract resume(client: Client): void;
  abstract release(client: Publisher, reason: RequeueReason): void;

  // What the cluster tells it.
  abstract nodesWentDown(killed: boolean): void;
  abstract nodesCameUp(): void;
  abstract diskLost(node: number): void;

  /** Called once declared, and whenever the policies change. */
  protected abstract reconfigure(): void;
  /** Stops its timers and lets go of its clients. */
  protected abstract dispose(): void;

  get isRoutable(): boolean {
    return true;
  }

  open(): void {
    this.core.queues.set(this.name, this);
    this.definition.owner?.exclusiveQueues.add(this);
    this.announced = JSON.stringify(this.placement());
    this.core.log.follow(this.core.log.emit?.({ type: 'queue-declared', queue: this.describe() }, this.node));
    this.reconfigure();
  }

  describe(): QueueInfo {
    const { name, type, durable, autoDelete, serverNamed, owner } = this.definition;
    const flags = { durable, exclusive: owner !== null, autoDelete, serverNamed };
    const [args, settings] = [toPlainTable(this.definition.arguments), describeSettings(this.settings)];
    return { id: this.id, name, type, ...flags, arguments: args, settings, placement: this.placement() };
  }

  applyPolicies(): void {
    const config = this.configuration();
    if (JSON.stringify(config.applied) === JSON.stringify(this.config.applied)) return;
    this.config = config;
    this.settings = resolveSettings(this.definition.type, config, this.core.release);
    const { log } = this.core;
    const settings = describeSettings(this.settings);
    log.follow(log.emit?.({ type: 'queue-settings-changed', queue: this.id, settings }, this.node));
    this.reconfigure();
  }

  /** With `strict`, a shared queue is as wrong for an exclusive request as someone else's queue is. */
  checkOwner(session: Session | null, strict = false): void {
    const { owner } = this.definition;
    if (owner === session || (owner === null && !strict)) return;
    throw new AmqpError(
      'RESOURCE_LOCKED',
      `cannot obtain exclusive access to locked ${this.label}. It could be originally declared on another ` +
        'connection or the exclusive property value does not match that of the original declaration.',
    );
  }

  checkBindable(session: Session | null): void {
    if (!this.isRoutable) this.checkReachable();
    if (session) this.checkOwner(session);
  }

  delete(reason: QueueDeletionReason, ending = FATE_ON_DELETION[reason]): void {
    if (this.deleted) return;
    this.deleted = true;
    const { ready, unacked, delayed = [] } = this.contents();
    for (const copy of [...unacked, ...ready, ...delayed]) {
      this.recordRemoval(copy, ending ?? { fate: 'dropped', reason: 'queue-deleted' });
      copy.confirm();
    }
    this.cancelConsumers('queue-deleted');
    this.dispose();
    for (const binding of this.inbound) this.core.exchanges.unbind(binding);
    this.core.queues.delete(this.name);
    this.definition.owner?.exclusiveQueues.delete(this);
    this.core.log.emit?.({ type: 'queue-deleted', queue: this.id, reason }, this.node);
    this.core.wakeWaiters();
  }

  announcePlacement(): void {
    const { log } = this.core;
    if (!log.emit || this.deleted) return;
    const placement = this.placement();
    if (JSON.stringify(placement) === this.announced) return;
    this.announced = JSON.stringify(placement);
    log.emit({ type: 'queue-placement-changed', queue: this.id, placement }, this.node);
  }

  announceStorage(copy: Copy, cause?: number): void {
    this.usage.update(copy);
    this.core.log.emit?.({ type: 'stored', copy: copy.id, storage: this.storageOf(copy) }, this.node, cause);
  }

  recordRemoval(copy: Copy, ending: Ending, cause?: number): number | undefined {
    copy.gone = true;
    this.usage.update(copy);
    copy.delivery = null;
    return this.core.log.emit?.({ type: 'removed', copy: copy.id, ...ending }, this.node, cause);
  }

  protected createCopy({ message, receipt }: Arrival): Copy {
    return new Copy(++this.core.lastId.copy, message, receipt);
  }

  protected recordArrival(copy: Copy, { bindings }: Arrival): void {
    this.usage.update(copy);
    const { log } = this.core;
    if (!log.emit) return;
    const { id, message, rank, order } = copy;
    const place = { queue: this.id, route: [...bindings], rank, order, storage: this.storageOf(copy) };
    const expiresAt = copy.expiresAt === NEVER ? null : copy.expiresAt;
    copy.event = log.emit({ type: 'enqueued', copy: id, message: message.id, ...place, expiresAt }, this.node);
    log.follow(copy.event);
  }

  protected refuse({ message, receipt }: Arrival, reason: EventOf<'refused'>['reason']): void {
    const { log } = this.core;
    log.follow(log.emit?.({ type: 'refused', message: message.id, queue: this.id, reason }, this.node));
    receipt?.answer(false, this.definition.type === 'quorum');
  }

  protected addConsumer(consumer: Consumer): void {
    const { id, tag, client, autoAck, prefetch } = consumer;
    this.consumers.add(consumer);
    client.queues.add(this);
    const { log } = this.core;
    if (!log.emit) return;
    const place = { queue: this.id, connection: client.session.id, channel: client.number };
    const info = { id, tag, ...place, autoAck, prefetch, arguments: toPlainTable(consumer.arguments) };
    log.follow(log.emit({ type: 'consumer-started', consumer: info }, client.node));
  }

  protected removeConsumer(consumer: Consumer, reason: EventOf<'consumer-ended'>['reason']): number | undefined {
    if (!this.consumers.delete(consumer)) return undefined;
    return this.core.log.emit?.({ type: 'consumer-ended', consumer: consumer.id, reason }, consumer.client.node);
  }

  protected cancelConsumers(reason: 'queue-deleted' | 'queue-down'): void {
    for (const consumer of this.consumers) {
      this.removeConsumer(consumer, reason);
      consumer.client.cancelled(consumer);
    }
  }

  private configuration(): Configuration {
    const { name, type, arguments: args } = this.definition;
    return new Configuration(type, args, this.core.policies.forQueue(name, type));
  }
}
