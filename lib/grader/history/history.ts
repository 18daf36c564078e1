import type { BrokerEvent, EventOf, Release } from '../../broker/events.ts';
import { DEFAULT_RELEASE } from '../../broker/release-names.ts';
import type {
  AlarmRecord,
  BindingRecord,
  BlockRecord,
  ConnectionRecord,
  ConsumerRecord,
  CopyRecord,
  ExchangeRecord,
  MessageRecord,
  QueueRecord,
} from './records.ts';

function known<Key, Value>(records: Map<Key, Value>, key: Key, event: BrokerEvent): Value {
  const record = records.get(key);
  if (record === undefined) throw new Error(`Event ${event.id} (${event.type}) names ${key}, which never began`);
  return record;
}

/** The event log, indexed by the things that it speaks of. It grows as events are added. */
export class History {
  readonly events: BrokerEvent[] = [];
  readonly connections = new Map<number, ConnectionRecord>();
  readonly exchanges: ExchangeRecord[] = [];
  readonly bindings = new Map<number, BindingRecord>();
  readonly queues = new Map<number, QueueRecord>();
  readonly consumers = new Map<number, ConsumerRecord>();
  readonly messages = new Map<number, MessageRecord>();
  readonly copies = new Map<number, CopyRecord>();
  readonly nodeEvents: EventOf<'node-stopped' | 'node-started' | 'disk-lost'>[] = [];
  readonly alarms: AlarmRecord[] = [];
  readonly blocks: BlockRecord[] = [];
  nodeCount = 1;
  release: Release = DEFAULT_RELEASE;
  private readonly openBlocks = new Map<number, BlockRecord>();
  private readonly latestExchanges = new Map<string, ExchangeRecord>();

  constructor(events: Iterable<BrokerEvent> = []) {
    for (const event of events) this.add(event);
  }

  add(event: BrokerEvent): void {
    this.events.push(event);
    this.indexBroker(event);
    this.indexAlarms(event);
    this.indexTopology(event);
    this.indexTraffic(event);
  }

  /** Every queue that has had this name, oldest first. */
  queuesNamed(name: string): QueueRecord[] {
    return [...this.queues.values()].filter((queue) => queue.info.name === name);
  }

  private indexBroker(event: BrokerEvent): void {
    switch (event.type) {
      case 'broker-started':
        this.nodeCount = event.nodes;
        this.release = event.release;
        break;
      case 'node-stopped':
      case 'node-started':
      case 'disk-lost':
        this.nodeEvents.push(event);
        break;
      case 'connection-opened':
        this.connections.set(event.connection, { id: event.connection, actor: event.actor, began: event });
        break;
      case 'connection-closed': {
        // A connection that is refused during its handshake closes without having opened.
        const connection = this.connections.get(event.connection);
        if (connection) connection.ended = event;
        break;
      }
    }
  }

  private indexAlarms(event: BrokerEvent): void {
    if (event.type === 'alarm-raised') {
      this.alarms.push({ began: event });
    } else if (event.type === 'alarm-cleared') {
      const alarm = this.alarms.findLast(({ began }) => began.node === event.node && began.resource === event.resource);
      if (alarm) alarm.ended = event;
    } else if (event.type === 'connection-blocked') {
      const block = { began: event };
      this.blocks.push(block);
      this.openBlocks.set(event.connection, block);
    } else if (event.type === 'connection-unblocked' || event.type === 'connection-closed') {
      const block = this.openBlocks.get(event.connection);
      if (block) block.ended = event;
      this.openBlocks.delete(event.connection);
    }
  }

  private indexTopology(event: BrokerEvent): void {
    switch (event.type) {
      case 'exchange-declared': {
        const exchange = { info: event.exchange, began: event };
        this.exchanges.push(exchange);
        this.latestExchanges.set(event.exchange.name, exchange);
        break;
      }
      case 'exchange-deleted':
        known(this.latestExchanges, event.exchange, event).ended = event;
        break;
      case 'bound':
        this.bindings.set(event.binding.id, { info: event.binding, began: event });
        break;
      case 'unbound':
        known(this.bindings, event.binding, event).ended = event;
        break;
      case 'queue-declared':
        this.queues.set(event.queue.id, { info: event.queue, began: event, changes: [], copies: [], consumers: [] });
        break;
      case 'queue-settings-changed':
      case 'queue-placement-changed':
        known(this.queues, event.queue, event).changes.push(event);
        break;
      case 'queue-deleted':
        known(this.queues, event.queue, event).ended = event;
        break;
      case 'consumer-started': {
        const consumer = { info: event.consumer, actor: event.actor, began: event, timeouts: [] };
        this.consumers.set(event.consumer.id, consumer);
        this.queues.get(event.consumer.queue)?.consumers.push(consumer);
        break;
      }
      case 'consumer-timed-out':
      case 'consumer-resumed':
        known(this.consumers, event.consumer, event).timeouts.push(event);
        break;
      case 'consumer-ended':
        known(this.consumers, event.consumer, event).ended = event;
        break;
    }
  }

  private addMessage(published: MessageRecord['published']): MessageRecord {
    const message = { info: published.message, published, events: [], copies: [], deadLetters: [] };
    this.messages.set(published.message.id, message);
    return message;
  }

  private addDeadLetter(event: EventOf<'dead-letter-published'>): void {
    const letter = this.addMessage(event);
    const parent = this.copies.get(event.from);
    const cause = this.events[event.cause ?? -1];
    if (parent?.ended) {
      letter.parent = parent;
      parent.deadLetter = letter;
      letter.death = { message: parent.message, queue: parent.queue, event: parent.ended };
    } else if (cause?.type === 'refused') {
      const message = known(this.messages, cause.message, event);
      letter.death = { message, queue: known(this.queues, cause.queue, event), event: cause };
    } else throw new Error(`Event ${event.id} is a dead letter of no message that died`);
    letter.death.message.deadLetters.push(letter);
  }

  private indexTraffic(event: BrokerEvent): void {
    switch (event.type) {
      case 'published':
        this.addMessage(event);
        break;
      case 'dead-letter-published':
        this.addDeadLetter(event);
        break;
      case 'unroutable':
      case 'refused':
      case 'confirmed':
      case 'replied':
        known(this.messages, event.message, event).events.push(event);
        break;
      case 'enqueued': {
        const message = known(this.messages, event.message, event);
        const queue = known(this.queues, event.queue, event);
        const copy = { id: event.copy, message, queue, began: event, events: [] };
        this.copies.set(copy.id, copy);
        message.copies.push(copy);
        queue.copies.push(copy);
        break;
      }
      case 'stored':
      case 'delivered':
      case 'read':
      case 'requeued':
      case 'delay-ended':
        known(this.copies, event.copy, event).events.push(event);
        break;
      case 'removed':
        known(this.copies, event.copy, event).ended = event;
        break;
    }
  }
}
