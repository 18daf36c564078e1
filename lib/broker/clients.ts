/** What the broker needs from connections and channels. The protocol layer implements these. */
import type { PlainTable } from './events.ts';
import type { Table } from './fields.ts';
import type { Message } from './message.ts';
import type { Copy } from './queues/copy.ts';
import type { Queue } from './queues/queue.ts';

export interface ChannelReport {
  number: number;
  transactional: boolean;
  confirm: boolean;
  consumers: number;
  prefetch: number;
  unacked: number;
  unconfirmed: number;
  uncommittedMessages: number;
  uncommittedAcks: number;
}

/** The two ends of a socket. The peer is the client. */
export interface Address {
  host: string;
  port: number;
  peerHost: string;
  peerPort: number;
}

/** What was agreed in the handshake. */
export interface SessionTerms {
  mechanism: string;
  clientProperties: PlainTable;
  heartbeat: number;
  frameMax: number;
  channelMax: number;
  connectedAt: number;
}

export interface SessionReport extends Address, SessionTerms {
  id: number;
  node: number;
  state: string;
  channels: ChannelReport[];
}

export interface Session {
  readonly id: number;
  readonly node: number;
  readonly exclusiveQueues: Set<Queue>;
  readonly isOpen: boolean;
  confirmsToLose: number;
  report(): SessionReport;
  alarmsChanged(): void;
  /** Stops deliveries, ahead of an ending. */
  freeze(): void;
  end(why: 'node-stopped' | 'node-killed' | 'dropped'): void;
}

/** A channel, or a queue that forwards its dead letters. */
export interface Publisher {
  readonly node: number;
  /** The queues that keep state for it, and must be told when it goes. */
  readonly queues: Set<Queue>;
  /** It sent something on which RabbitMQ's channel process would have crashed. */
  crash?(): void;
}

/** The prefetch limit that a channel's consumers share. */
export interface SharedPrefetch {
  /** Uses up a place. If there is none, the queue is resumed when one comes free. */
  tryTake(queue: Queue, needsAck: boolean): boolean;
  readonly limit: number;
}

export interface Client extends Publisher {
  readonly session: Session;
  readonly number: number;
  readonly isOpen: boolean;
  readonly nextDeliveryTag: number;
  readonly sharedPrefetch: SharedPrefetch;
  /** True while it can take no deliveries. Its queues are resumed when that passes. */
  readonly congested: boolean;
  deliver(consumer: Consumer, delivery: Delivery): void;
  /** The broker has ended this consumer. */
  cancelled(consumer: Consumer): void;
  /** A queue has taken back what this consumer, or a basic.get, held for too long. */
  timedOut(consumer: Consumer | null): void;
}

export interface Consumer {
  readonly id: number;
  readonly tag: string;
  readonly client: Client;
  readonly autoAck: boolean;
  readonly exclusive: boolean;
  readonly prefetch: number;
  readonly priority: number;
  readonly arguments: Table;
}

/** A message in a client's hands. */
export class Delivery {
  /** It was answered with basic.reject, which 4.3 counts as a failure where it does not count basic.nack. */
  byReject = false;

  constructor(
    readonly queue: Queue,
    readonly copy: Copy,
    readonly client: Client,
    /** Null for basic.get. */
    readonly consumer: Consumer | null,
    /** With whatever headers this delivery adds. */
    readonly message: Message,
    readonly redelivered: boolean,
  ) {}
}

export type Outcome = 'ack' | 'requeue' | 'recover' | 'reject';

/** A publisher's wait for one message. Each queue that the message reached answers once. */
export interface Receipt {
  /** `byChannel` marks a refusal that the channel makes itself, without asking the queue. */
  answer(accepted: boolean, byChannel?: boolean): void;
}

/** A consumer of direct replies, which has an address but no queue. */
export interface ReplyConsumer {
  readonly session: Session;
  reply(message: Message): void;
}
