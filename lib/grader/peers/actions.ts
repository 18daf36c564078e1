import type { ExchangeType, PlainProperties, PlainTable, QueueType } from '../../broker/events.ts';

/** A message's body. Text and bytes are sent as they are, and anything else as JSON. */
export type Item = string | number | boolean | object;

export interface QueueOptions {
  type?: QueueType;
  /** True unless set. */
  durable?: boolean;
  exclusive?: boolean;
  autoDelete?: boolean;
  arguments?: PlainTable;
}

type PerItem<Of, Value> = Value | ((item: Of, index: number) => Value);

export interface PublishOptions<Of> {
  /** The default exchange unless set, in which case `key` is the name of a queue. */
  exchange?: string;
  key?: PerItem<Of, string>;
  /** Messages are persistent unless `deliveryMode` says otherwise. */
  properties?: PerItem<Of, PlainProperties>;
  everyMs?: number;
}

export interface Outgoing {
  exchange: string;
  routingKey: string;
  properties: PlainProperties;
  item: Item;
}

export interface Incoming {
  /** The parsed JSON, or else the text. */
  item: unknown;
  properties: PlainProperties;
  redelivered: boolean;
}

/** `requeue` puts the message back with `basic.reject`, and `nack` with `basic.nack`. */
export type Settlement = 'ack' | 'reject' | 'requeue' | 'nack' | 'hold';

export interface ConsumeOptions {
  prefetch?: number;
  /** How long each message takes. They are worked on one at a time. */
  workMs?: number | ((message: Incoming) => number);
  /** Go on to the next action after this many. Without it, the peer consumes until it is stopped. */
  count?: number;
  /** For a stream. */
  offset?: 'first' | 'last' | 'next' | number;
  settle?: Settlement | ((message: Incoming) => Settlement);
  /** Sends the result to the message's `reply_to`, under its `correlation_id`. `undefined` sends nothing. */
  reply?: (message: Incoming) => Item | undefined;
}

/** One thing that a scripted peer does. */
export type Action =
  | ({ kind: 'declare-queue'; name: string } & QueueOptions)
  | { kind: 'declare-exchange'; name: string; type: ExchangeType; arguments: PlainTable }
  | { kind: 'bind'; queue: string; exchange: string; key: string; arguments: PlainTable }
  | { kind: 'delete-queue'; name: string }
  | { kind: 'publish'; messages: Outgoing[]; everyMs: number }
  | ({ kind: 'consume'; queue: string } & ConsumeOptions)
  | { kind: 'get'; queue: string; settle: Settlement }
  | { kind: 'pause'; durationMs: number };

export const declareQueue = (name: string, options: QueueOptions = {}): Action => ({
  kind: 'declare-queue',
  name,
  ...options,
});

export const declareExchange = (name: string, type: ExchangeType, args: PlainTable = {}): Action => ({
  kind: 'declare-exchange',
  name,
  type,
  arguments: args,
});

export const bindQueue = (queue: string, exchange: string, key = '', args: PlainTable = {}): Action => ({
  kind: 'bind',
  queue,
  exchange,
  key,
  arguments: args,
});

export const deleteQueue = (name: string): Action => ({ kind: 'delete-queue', name });

/** Publishes with confirms, and waits for them. */
export function publish<Of extends Item>(items: readonly Of[], options: PublishOptions<Of>): Action {
  const { exchange = '', key = '', properties = {}, everyMs = 0 } = options;
  const messages = items.map((item, index) => ({
    exchange,
    routingKey: typeof key === 'function' ? key(item, index) : key,
    properties: {
      deliveryMode: 2,
      ...(typeof item !== 'string' && !(item instanceof Uint8Array) && { contentType: 'application/json' }),
      ...(typeof properties === 'function' ? properties(item, index) : properties),
    },
    item,
  }));
  return { kind: 'publish', messages, everyMs };
}

export const consume = (queue: string, options: ConsumeOptions = {}): Action => ({
  kind: 'consume',
  queue,
  ...options,
});

/** Takes one message, if there is one, and prints it. */
export const get = (queue: string, settle: Settlement = 'ack'): Action => ({ kind: 'get', queue, settle });

export const pause = (durationMs: number): Action => ({ kind: 'pause', durationMs });

/** A program that the lab plays itself. */
export interface Peer {
  name: string;
  actions: Action[];
  /** The node that it connects to. Unless set, the first one that is running. */
  node?: number;
}

export const peer = (name: string, actions: Action[], options: Pick<Peer, 'node'> = {}): Peer => ({
  name,
  actions,
  ...options,
});
