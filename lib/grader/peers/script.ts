import { fromPlainTable, type MethodInit } from '../../amqp/codec.ts';
import { DEFAULT_FRAME_MAX } from '../../amqp/frames.ts';
import { decodeText } from '../../broker/text.ts';
import type { Action, ConsumeOptions, Incoming } from './actions.ts';
import type { Client, Delivery } from './client.ts';
import { decodeItem } from './items.ts';

/** A script yields what it waits for: a condition, or a number of milliseconds. */
export type Script = Generator<(() => boolean) | number, void>;
type ActionOf<Kind> = Extract<Action, { kind: Kind }>;

const DEFAULT_PREFETCH = 10;

function* awaitReply(client: Client): Script {
  yield () => client.replies.length > 0;
  client.replies.shift();
}

export function call(client: Client, method: MethodInit): Script {
  client.send(method);
  return awaitReply(client);
}

export function* open(client: Client, virtualHost: string, { heartbeatSeconds = 0, confirms = true } = {}): Script {
  yield* awaitReply(client);
  client.logIn();
  yield* awaitReply(client);
  client.send({ name: 'connection.tune-ok', channelMax: 1, frameMax: DEFAULT_FRAME_MAX, heartbeat: heartbeatSeconds });
  yield* call(client, { name: 'connection.open', virtualHost });
  yield* call(client, { name: 'channel.open' });
  if (confirms) yield* call(client, { name: 'confirm.select' });
}

function* publishAll(client: Client, { messages, everyMs }: ActionOf<'publish'>): Script {
  for (const [index, message] of messages.entries()) {
    if (index > 0 && everyMs > 0) yield everyMs;
    client.publish(message);
  }
  yield () => client.unconfirmed.size === 0;
}

const incoming = ({ body, properties, redelivered }: Delivery): Incoming => ({
  item: decodeItem(body),
  properties,
  redelivered,
});

function handle(client: Client, { settle = 'ack', reply }: ConsumeOptions, delivery: Delivery): void {
  const { deliveryTag } = delivery;
  const message = incoming(delivery);
  const { replyTo: routingKey, correlationId } = message.properties;
  if (routingKey !== undefined) {
    const item = reply?.(message);
    if (item !== undefined) client.publish({ exchange: '', routingKey, properties: { correlationId }, item });
  }
  client.settle(deliveryTag, typeof settle === 'function' ? settle(message) : settle);
}

function* consumeFrom(client: Client, action: ActionOf<'consume'>): Script {
  const { queue, prefetch = DEFAULT_PREFETCH, workMs = 0, count = Number.POSITIVE_INFINITY, offset } = action;
  const args = fromPlainTable(offset === undefined ? {} : { 'x-stream-offset': offset });
  client.isCancelled = false;
  yield* call(client, { name: 'basic.qos', prefetchCount: Math.min(prefetch, count) });
  yield* call(client, { name: 'basic.consume', queue, consumerTag: queue, arguments: args });
  for (let handled = 1; handled <= count; handled++) {
    yield () => client.deliveries.length > 0 || client.isCancelled;
    const delivery = client.deliveries.shift();
    if (!delivery) return;
    const busyMs = typeof workMs === 'function' ? workMs(incoming(delivery)) : workMs;
    if (busyMs > 0) yield busyMs;
    // Cancelled before the last ack, which would otherwise draw one more message.
    if (handled === count) yield* call(client, { name: 'basic.cancel', consumerTag: queue });
    handle(client, action, delivery);
  }
  for (const { deliveryTag } of client.deliveries.splice(0))
    client.send({ name: 'basic.reject', deliveryTag, requeue: true });
}

function* getOne(client: Client, action: ActionOf<'get'>): Script {
  yield* call(client, { name: 'basic.get', queue: action.queue });
  const delivery = client.deliveries.shift();
  client.print(
    delivery ? `Got from ${action.queue}: ${decodeText(delivery.body)}` : `${action.queue} has no message ready`,
  );
  if (delivery) handle(client, action, delivery);
}

function* perform(client: Client, action: Action): Script {
  switch (action.kind) {
    case 'declare-queue': {
      const { name: queue, type, durable = true, exclusive, autoDelete } = action;
      const args = fromPlainTable({ ...(type && { 'x-queue-type': type }), ...action.arguments });
      return yield* call(client, { name: 'queue.declare', queue, durable, exclusive, autoDelete, arguments: args });
    }
    case 'declare-exchange': {
      const { name: exchange, type } = action;
      return yield* call(client, {
        name: 'exchange.declare',
        exchange,
        type,
        durable: true,
        arguments: fromPlainTable(action.arguments),
      });
    }
    case 'bind': {
      const { queue, exchange, key: routingKey } = action;
      return yield* call(client, {
        name: 'queue.bind',
        queue,
        exchange,
        routingKey,
        arguments: fromPlainTable(action.arguments),
      });
    }
    case 'delete-queue':
      return yield* call(client, { name: 'queue.delete', queue: action.name });
    case 'publish':
      return yield* publishAll(client, action);
    case 'consume':
      return yield* consumeFrom(client, action);
    case 'get':
      return yield* getOne(client, action);
    case 'pause':
      yield action.durationMs;
  }
}

export function* scriptFor(client: Client, actions: Action[], vhost: string): Script {
  yield* open(client, vhost);
  for (const action of actions) yield* perform(client, action);
  yield* call(client, { name: 'connection.close', replyCode: 200, replyText: 'Goodbye' });
}
