/** A stream: an append-only log that consumers read without changing it. */

import { type Client, type Consumer, Delivery, type Publisher } from '../../clients.ts';
import type { Core } from '../../core.ts';
import { AmqpError, internalError, notImplemented, precondition } from '../../errors.ts';
import type { Storage } from '../../events.ts';
import { integerOf, longField, type Table } from '../../fields.ts';
import { withHeader } from '../../message.ts';
import type { Copy } from '../copy.ts';
import { MAX_SEGMENT_BYTES } from '../keys.ts';
import type { Arrival, Contents, QueueDefinition } from '../queue.ts';
import { ReplicatedQueue } from '../replicated-queue.ts';
import { asStored, isConvertible } from './conversion.ts';
import { Reader } from './reader.ts';
import { Segments } from './segments.ts';

const COORDINATOR_TIMEOUT_MS = 30_000;
/** A stream's message count is a statistic, refreshed this often. */
const STATISTICS_MS = 5000;

export function checkStreamArguments(args: Table): void {
  if ((integerOf(args.get('x-stream-max-segment-size-bytes')) ?? 0) > MAX_SEGMENT_BYTES) {
    throw precondition('Exceeded max value for x-stream-max-segment-size-bytes');
  }
  const filterBytes = args.has('x-stream-filter-size-bytes') ? integerOf(args.get('x-stream-filter-size-bytes')) : 16;
  if (filterBytes === undefined || filterBytes < 16 || filterBytes > 255) {
    throw precondition('Invalid value for  x-stream-filter-size-bytes');
  }
}

export class StreamQueue extends ReplicatedQueue {
  private readonly log = new Segments();
  /** The channels that have registered with the stream, and their readers by tag. */
  private readonly clients = new Map<Publisher, Map<string, Reader>>();
  private readonly createdAt = this.core.clock.now;
  private beganSegment = false;

  constructor(core: Core, definition: QueueDefinition, clientNode: number) {
    super(core, definition, clientNode, 'initial-cluster-size', core.cluster.nodes.length);
  }

  contents(): Contents {
    return { ready: this.log.toArray(), unacked: [] };
  }

  storageOf({ safe }: Copy): Storage {
    return { place: 'stream-segment', inMemory: false, safe };
  }

  counts() {
    const { log } = this;
    const { now } = this.core.clock;
    const refreshedAt = now - ((now - this.createdAt) % STATISTICS_MS);
    const last = log.chunk(log.search((chunk) => chunk.writtenAt > refreshedAt) - 1)?.copies.at(-1);
    const first = log.chunk(log.firstChunk)?.copies[0];
    return { messages: first && last ? last.order - first.order + 1 : 0, consumers: 0 };
  }

  override admit(publisher: Client): void {
    if (!this.register(publisher))
      throw new AmqpError('RESOURCE_ERROR', `Stream coordinator unavailable for ${this.label}`);
  }

  override publish(arrival: Arrival): void {
    if (isConvertible(arrival.message)) {
      super.publish(arrival);
      return;
    }
    this.refuse({ ...arrival, receipt: null }, 'queue-down');
    arrival.publisher?.crash?.();
  }

  get(): never {
    throw notImplemented(`basic.get not supported by stream queues ${this.label}`);
  }

  purge(): never {
    throw notImplemented(`queue.purge not supported by stream queues ${this.label}`);
  }

  checkDeletable(): number {
    return 0;
  }

  consume(consumer: Consumer, accepted: () => void): void {
    const { client } = consumer;
    const readers = this.register(client);
    if (!readers) throw internalError();
    if (consumer.prefetch === 0) throw precondition(`consumer prefetch count is not set for stream ${this.label}`);
    if (consumer.autoAck) throw notImplemented(`automatic acknowledgement not supported by stream ${this.label}`);
    if (client.sharedPrefetch.limit > 0) throw notImplemented(`${this.label} does not support global qos`);
    if (!this.replicas.isPresentOn(client.node)) {
      throw precondition(`stream ${this.label} does not have a running replica on the local node`);
    }
    const reader = new Reader(consumer, this.log, this.core.clock.now, this.core.epochMs);
    readers.set(consumer.tag, reader);
    this.addConsumer(consumer);
    accepted();
    this.feed(reader);
  }

  cancel(consumer: Consumer): void {
    this.removeConsumer(consumer, 'cancelled');
    this.clients.get(consumer.client)?.delete(consumer.tag);
  }

  /** Any answer only makes room for more. */
  settle(deliveries: Delivery[]): void {
    const { client, consumer } = deliveries[0] as Delivery;
    const reader = consumer && this.clients.get(client)?.get(consumer.tag);
    if (!reader) return;
    reader.credit += deliveries.length;
    this.feed(reader);
  }

  resume(client: Publisher): void {
    for (const reader of this.clients.get(client)?.values() ?? []) this.feed(reader);
  }

  release(client: Publisher): void {
    for (const { consumer } of this.clients.get(client)?.values() ?? [])
      this.removeConsumer(consumer, 'channel-closed');
    this.clients.delete(client);
    this.abandonPublishes(client);
  }

  protected append(arrival: Arrival): void {
    const copy = this.createCopy({ ...arrival, message: asStored(arrival.message) });
    if (this.log.append(copy, this.settings)) this.beganSegment = true;
    this.recordArrival(copy, arrival);
    this.startWrite(copy, arrival);
  }

  protected written(): void {
    this.log.closeChunk(this.core.clock.now);
    for (const client of this.clients.keys()) this.resume(client);
    if (this.beganSegment) this.applyRetention();
  }

  protected forget(copies: Set<Copy>): void {
    this.log.forget(copies);
  }

  protected reconfigure(): void {
    if (!this.available) return;
    this.applyRetention();
    for (const client of this.clients.keys()) this.resume(client);
  }

  protected override dispose(): void {
    super.dispose();
    for (const client of this.clients.keys()) client.queues.delete(this);
    this.clients.clear();
  }

  /** A channel's first use of a stream goes through the cluster's coordinator, which needs a majority of nodes. */
  private register(client: Client): Map<string, Reader> | undefined {
    if (!this.clients.has(client)) {
      if (!this.core.cluster.hasMajority) {
        this.core.waitUpTo(COORDINATOR_TIMEOUT_MS);
        return undefined;
      }
      this.clients.set(client, new Map());
      client.queues.add(this);
    }
    return this.clients.get(client);
  }

  private applyRetention(): void {
    this.beganSegment = false;
    for (const copy of this.log.retain(this.settings, this.core.clock.now)) {
      this.recordRemoval(copy, { fate: 'dropped', reason: 'retention' });
    }
  }

  private feed(reader: Reader): void {
    const { consumer } = reader;
    const { client } = consumer;
    const { log } = this.core;
    while (this.available && reader.credit > 0 && !client.congested) {
      const copy = reader.next();
      if (!copy) return;
      reader.credit--;
      log.emit?.({ type: 'read', copy: copy.id, consumer: consumer.id }, client.node, log.cause ?? copy.event);
      const message = withHeader(copy.message, 'x-stream-offset', longField(copy.order));
      client.deliver(consumer, new Delivery(this, copy, client, consumer, message, false));
    }
  }
}
