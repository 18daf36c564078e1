import {
  FrameReader,
  FrameWriter,
  fromPlainProperties,
  fromPlainTable,
  PROTOCOL_HEADER,
  toPlainProperties,
} from '@/lib/amqp/codec.ts';
import { acceptConnection } from '@/lib/amqp/server.ts';
import { Broker } from '@/lib/broker/broker.ts';

export function createBroker(options = {}) {
  const events = [];
  const broker = new Broker({ seed: 1, epochMs: 1.7e12, onEvent: (event) => events.push(event), ...options });
  const advance = (ms) => broker.advanceTo(broker.now + ms);
  return {
    broker,
    events,
    advance,
    of: (type) => events.filter((event) => event.type === type),
    /** Runs until nothing in the scope is pending, and fails if that never happens. */
    drain(scope = 'work') {
      for (let turns = 0; broker.nextTimerAt(scope) !== null; turns++) {
        if (turns > 10_000) throw new Error(`'${scope}' timers never end`);
        broker.advanceTo(broker.nextTimerAt(scope));
      }
    },
  };
}

export function encode(channel, method, body = undefined, properties = {}) {
  const writer = new FrameWriter();
  writer.method(channel, { ...method, arguments: fromPlainTable(method.arguments ?? {}) });
  if (body !== undefined) writer.content(channel, fromPlainProperties(properties), new TextEncoder().encode(body));
  return writer.take();
}

export const opening = (heartbeat = 0, virtualHost = '/') => [
  PROTOCOL_HEADER,
  encode(0, {
    name: 'connection.start-ok',
    clientProperties: fromPlainTable({ capabilities: { consumer_cancel_notify: true } }),
    mechanism: 'PLAIN',
    response: '\0guest\0guest',
  }),
  encode(0, { name: 'connection.tune-ok', channelMax: 2047, frameMax: 131072, heartbeat }),
  encode(0, { name: 'connection.open', virtualHost }),
  encode(1, { name: 'channel.open' }),
];

/** A socket to the broker. `inbox` holds the methods that came back, with any content. */
export function dial(broker, link = {}) {
  const reader = new FrameReader();
  const client = { inbox: [], heartbeats: 0, closed: null };
  client.server = acceptConnection(broker, {
    node: 1,
    actor: 'test',
    close: (how) => Object.assign(client, { closed: how }),
    send(bytes) {
      reader.push(bytes);
      for (let frame = reader.next(); frame; frame = reader.next()) {
        const last = client.inbox.at(-1);
        if (frame.type === 'method') client.inbox.push(frame.method);
        else if (frame.type === 'header') Object.assign(last, { ...toPlainProperties(frame.properties), body: '' });
        else if (frame.type === 'body') last.body += new TextDecoder().decode(frame.bytes);
        else client.heartbeats++;
      }
      client.onBytes?.();
    },
    ...link,
  });
  return client;
}

/** An open connection with channel 1 open. */
export function connect(broker, { heartbeat, ...link } = {}) {
  const client = dial(broker, link);
  for (const bytes of opening(heartbeat, broker.core.vhost.name)) client.server.receive(bytes);
  client.inbox.length = 0;
  /** Returns the first method that came back at once, if any did. */
  const call = (name, fields = {}, ...content) => {
    const before = client.inbox.length;
    client.server.receive(encode(1, { name, ...fields }, ...content));
    return client.inbox[before];
  };
  return Object.assign(client, {
    call,
    declare: (queue, args = {}, flags = {}) =>
      call('queue.declare', { queue, durable: true, arguments: args, ...flags }),
    send: (queue, body, properties = { deliveryMode: 2 }) =>
      call('basic.publish', { routingKey: queue }, body, properties),
    all: (name) => client.inbox.filter((method) => method.name === name),
    takeAll(queue) {
      const bodies = [];
      for (let got = call('basic.get', { queue, noAck: true }); got?.name === 'basic.get-ok'; ) {
        bodies.push(got.body);
        got = call('basic.get', { queue, noAck: true });
      }
      return bodies;
    },
  });
}
