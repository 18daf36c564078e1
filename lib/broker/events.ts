/**
 * The one record of a run. The broker emits these and keeps none; graders, the picture and the
 * explanations all fold them. They are plain data, so they cross a worker boundary unchanged.
 */
import type { Release } from './release-names.ts';

export type QueueType = 'classic' | 'quorum' | 'stream';
export const RESOURCES = ['disk', 'memory'] as const;
export type Resource = (typeof RESOURCES)[number];
export const EXCHANGE_TYPES = ['direct', 'fanout', 'topic', 'headers', 'x-consistent-hash'] as const;
export type ExchangeType = (typeof EXCHANGE_TYPES)[number];
export type { Release };

/** A field table as a client library would show it, without wire types. */
export type PlainValue = string | number | boolean | null | Uint8Array | PlainValue[] | PlainTable;
export type PlainTable = { [key: string]: PlainValue };

/** The line of a student's program that made a client call. */
export interface CallSite {
  file: string;
  line: number;
}

export interface PlainProperties {
  contentType?: string;
  contentEncoding?: string;
  headers?: PlainTable;
  deliveryMode?: number;
  priority?: number;
  correlationId?: string;
  replyTo?: string;
  expiration?: string;
  messageId?: string;
  timestamp?: number;
  type?: string;
  userId?: string;
  appId?: string;
  clusterId?: string;
}

export interface MessageInfo {
  /** Unique in the run. Not the `message_id` property, which anyone can forge. */
  id: number;
  exchange: string;
  routingKey: string;
  properties: PlainProperties;
  body: Uint8Array;
}

/** What a queue really does, once its arguments and policies are combined. */
export interface QueueSettings {
  messageTtlMs?: number;
  expiresMs?: number;
  maxLength?: number;
  maxLengthBytes?: number;
  overflow?: 'drop-head' | 'reject-publish' | 'reject-publish-dlx';
  deadLetterExchange?: string;
  deadLetterRoutingKey?: string;
  deadLetterStrategy?: 'at-most-once' | 'at-least-once';
  maxPriority?: number;
  deliveryLimit?: number;
  /** `failed` delays what was rejected or left by a closed channel, and `returned` delays the rest. */
  delayedRetry?: { type: 'all' | 'failed' | 'returned'; minMs: number; maxMs: number };
  singleActiveConsumer?: boolean;
  maxAgeMs?: number;
  maxSegmentBytes?: number;
  lazy?: boolean;
  queueVersion?: 1 | 2;
  policy?: string;
  operatorPolicy?: string;
}

/** Where a queue lives. A classic queue without mirrors has one member, which is its leader. */
export interface Placement {
  leader: number | null;
  members: number[];
  /** Members that are down or still catching up. */
  behind: number[];
  available: boolean;
}

export interface QueueInfo {
  /** Unique in the run: a queue that is deleted and declared again gets a new one. */
  id: number;
  name: string;
  type: QueueType;
  durable: boolean;
  exclusive: boolean;
  autoDelete: boolean;
  serverNamed: boolean;
  arguments: PlainTable;
  settings: QueueSettings;
  placement: Placement;
}

export interface ExchangeInfo {
  name: string;
  type: ExchangeType;
  durable: boolean;
  autoDelete: boolean;
  internal: boolean;
  arguments: PlainTable;
}

export interface BindingInfo {
  id: number;
  source: string;
  destination: string;
  destinationKind: 'queue' | 'exchange';
  routingKey: string;
  arguments: PlainTable;
}

export interface ConsumerInfo {
  id: number;
  tag: string;
  queue: number;
  connection: number;
  channel: number;
  autoAck: boolean;
  /** 0 is unlimited. */
  prefetch: number;
  arguments: PlainTable;
}

/** The reply code and text of a close frame, exactly as the client got them. */
export interface CloseReason {
  code: number;
  text: string;
  /** The method that is blamed, such as `queue.declare`. */
  method?: string;
}

export type StoragePlace = 'memory' | 'queue-index' | 'queue-store' | 'shared-store' | 'raft-log' | 'stream-segment';

export interface Storage {
  place: StoragePlace;
  /** Whether the body is also held in memory. */
  inMemory: boolean;
  /** Whether this copy would outlive a crash of its node right now. */
  safe: boolean;
}

export type QueueDeletionReason =
  'requested' | 'last-consumer-left' | 'owner-disconnected' | 'unused' | 'not-durable' | 'disk-lost';

export type RequeueReason =
  | 'nacked'
  | 'recovered'
  | 'channel-closed'
  | 'connection-closed'
  | 'restart'
  | 'failover'
  | 'timed-out'
  | 'node-unreachable';

export type DeathReason = 'rejected' | 'expired' | 'maxlen' | 'delivery_limit';

/** How a copy left its queue for good. */
export type Ending =
  | { fate: 'acked'; reason: 'ack' | 'auto-ack' }
  | { fate: 'expired'; reason: 'queue-ttl' | 'message-ttl' }
  | { fate: 'dead-lettered'; reason: DeathReason }
  | { fate: 'dropped'; reason: Exclude<DeathReason, 'expired'> | 'purged' | 'queue-deleted' | 'retention' }
  | {
      fate: 'lost';
      reason: 'transient-message' | 'queue-not-durable' | 'not-yet-written' | 'unsynchronised-mirror' | 'disk-lost';
    };

export type EventBody =
  | { type: 'broker-started'; release: Release; nodes: number }
  | { type: 'node-stopped'; killed: boolean }
  | { type: 'node-started' }
  | { type: 'disk-lost' }
  /** `allowedBytes` is what messages may take of the resource. With the reason `limit`, even none would be too many. */
  | { type: 'alarm-raised'; resource: Resource; reason: 'backlog' | 'limit' | 'fault'; allowedBytes: number }
  | { type: 'alarm-cleared'; resource: Resource }
  /** The most memory that a node may use, or the least disk space that it must leave free. */
  | { type: 'alarm-limit-set'; resource: Resource; bytes: number }
  /** It published during an alarm, and nothing more is read from it. */
  | { type: 'connection-blocked'; connection: number; resources: Resource[] }
  | { type: 'connection-unblocked'; connection: number }
  | { type: 'connection-opened'; connection: number }
  | { type: 'connection-closed'; connection: number; by: 'client' | 'broker' | 'network'; reason?: CloseReason }
  | { type: 'channel-opened'; connection: number; channel: number }
  | { type: 'channel-closed'; connection: number; channel: number; reason?: CloseReason }
  /** The default and `amq.*` exchanges exist from the start, without this event. */
  | { type: 'exchange-declared'; exchange: ExchangeInfo }
  | { type: 'exchange-deleted'; exchange: string }
  | { type: 'bound'; binding: BindingInfo }
  /** Also emitted for each binding that goes with a deleted queue or exchange. */
  | { type: 'unbound'; binding: number }
  | { type: 'queue-declared'; queue: QueueInfo }
  /** A declare that found the queue already there. */
  | { type: 'queue-redeclared'; queue: number; passive: boolean }
  | { type: 'queue-settings-changed'; queue: number; settings: QueueSettings }
  | { type: 'queue-placement-changed'; queue: number; placement: Placement }
  /** Follows a `removed` for each copy and a `consumer-ended` for each consumer. */
  | { type: 'queue-deleted'; queue: number; reason: QueueDeletionReason }
  | { type: 'policy-set'; name: string; operator: boolean; pattern: string; definition: PlainTable }
  | { type: 'policy-cleared'; name: string; operator: boolean }
  | { type: 'consumer-started'; consumer: ConsumerInfo }
  | {
      type: 'consumer-ended';
      consumer: number;
      reason: 'cancelled' | 'channel-closed' | 'queue-deleted' | 'queue-down';
    }
  /** It held a message for too long, and gets no more until it has answered for all that were taken back. */
  | { type: 'consumer-timed-out'; consumer: number; timeoutMs: number }
  | { type: 'consumer-resumed'; consumer: number }
  | {
      type: 'published';
      message: MessageInfo;
      connection: number;
      channel: number;
      mandatory: boolean;
      confirming: boolean;
    }
  /**
   * The broker's own publish of the copy `from`, which was just removed as dead-lettered. `from` is 0 when
   * `reject-publish-dlx` refused the message, so that there was no copy; the cause is then the `refused` event.
   * An at-least-once dead letter may wait a long time for its `enqueued`.
   */
  | { type: 'dead-letter-published'; message: MessageInfo; from: number }
  | {
      type: 'unroutable';
      message: number;
      reason: 'no-binding' | 'no-exchange' | 'dead-letter-cycle';
      returned: boolean;
    }
  /** Routed to a queue that would not take it. */
  | { type: 'refused'; message: number; queue: number; reason: 'queue-full' | 'queue-down' }
  /** Delivered straight to a direct reply-to consumer, with no queue between. */
  | { type: 'replied'; message: number; connection: number }
  | {
      type: 'enqueued';
      /** Unique in the run: one for each queue that a message reaches. */
      copy: number;
      message: number;
      queue: number;
      /** The ids of the bindings followed; empty through the default exchange. */
      route: number[];
      /** Ready copies are served by descending `rank`, then ascending `order`. In a stream, `order` is the offset. */
      rank: number;
      order: number;
      expiresAt: number | null;
      storage: Storage;
    }
  | { type: 'stored'; copy: number; storage: Storage }
  | { type: 'confirmed'; message: number; outcome: 'ack' | 'nack' | 'lost-on-the-way' }
  /** `consumer` is null for basic.get. With `autoAck`, a `removed` follows at once. */
  | {
      type: 'delivered';
      copy: number;
      connection: number;
      consumer: number | null;
      autoAck: boolean;
      redelivered: boolean;
    }
  /** A stream's delivery, which leaves the copy where it is. */
  | { type: 'read'; copy: number; consumer: number }
  | {
      type: 'requeued';
      copy: number;
      reason: RequeueReason;
      order: number;
      rank?: number;
      /** Set where only failed deliveries count towards a delivery limit: whether this was one. */
      failed?: boolean;
      /** Set if it must wait until then. A `delay-ended` makes it ready. */
      readyAt?: number;
    }
  | { type: 'delay-ended'; copy: number; order: number; rank: number }
  | ({ type: 'removed'; copy: number } & Ending)
  /** Something worth knowing that changes nothing, such as a feature that a later release refuses. */
  | { type: 'note'; topic: string; text: string };

export interface EventOrigin {
  /** The event's position in the log, from 0. */
  id: number;
  /** Virtual milliseconds since the broker was made. */
  at: number;
  /** The program whose call led to this, `operator` for faults and rabbitmqctl, or `broker` for timers. */
  actor: string;
  /** From 1. */
  node: number;
  /** The id of the event that led to this one. */
  cause: number | null;
  site?: CallSite;
}

export type BrokerEvent = EventOrigin & EventBody;
export type EventOf<Type extends EventBody['type']> = Extract<BrokerEvent, { type: Type }>;
