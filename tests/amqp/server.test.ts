import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { acceptConnection } from '@/lib/amqp/server.ts';
import { fold, inspect } from '../broker/fold.ts';
import { connect, createBroker, dial, encode, opening } from '../broker/harness.ts';
import { runs } from '../broker/mutation.ts';

const SETTINGS = { seed: 5672 };

const SESSION = new Uint8Array(
  Buffer.concat([
    ...opening(),
    encode(1, { name: 'exchange.declare', exchange: 'x', type: 'headers' }),
    ...['classic', 'quorum', 'stream'].flatMap((queue) => [
      encode(1, {
        name: 'queue.declare',
        queue,
        durable: true,
        arguments: { 'x-queue-type': queue, 'x-max-length-bytes': 99 },
      }),
      encode(1, { name: 'queue.bind', queue, exchange: 'x', arguments: { 'x-match': 'any', a: 1 } }),
      encode(1, { name: 'basic.qos', prefetchCount: 1 }),
      encode(1, { name: 'basic.consume', queue }),
    ]),
    encode(1, { name: 'basic.publish', exchange: 'x' }, 'größe', { headers: { a: 1, CC: ['k'] }, expiration: '50' }),
    encode(1, { name: 'basic.publish', routingKey: 'nowhere', mandatory: true }, 'returned'),
    encode(1, { name: 'basic.nack', deliveryTag: 2, multiple: true, requeue: true }),
    encode(1, { name: 'basic.get', queue: 'classic' }),
    encode(1, { name: 'channel.close' }),
    encode(0, { name: 'connection.close' }),
  ]),
);

function feed(bytes, cuts) {
  const world = createBroker();
  let line = 0;
  const client = dial(world.broker, { callSite: () => ({ file: 'main.js', line: ++line }) });
  const ends = [...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
  for (const [index, end] of ends.entries()) client.server.receive(bytes.slice(ends[index - 1] ?? 0, end));
  return { events: world.events, inbox: client.inbox };
}

describe('a connection', () => {
  it('does the same however its bytes are split', () => {
    const whole = feed(SESSION, []);
    expect(whole.inbox.at(-1).name).toBe('connection.close-ok');
    const splits = fc.array(fc.nat(), { maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(splits, (cuts) => void expect(feed(SESSION, cuts)).toEqual(whole)),
      { ...SETTINGS, numRuns: runs(50) },
    );
  });

  it('harms nobody else, and leaves nothing behind, whatever it sends', () => {
    const changes = fc.array(fc.tuple(fc.noBias(fc.nat(SESSION.length - 1)), fc.nat(255)), {
      minLength: 1,
      maxLength: 3,
    });
    const survives = (damage) => {
      const { broker, events, advance } = createBroker();
      const bystander = connect(broker);
      const bytes = SESSION.slice();
      for (const [at, value] of damage) bytes[at] = value;
      const server = acceptConnection(broker, { node: 1, actor: 'vandal', send() {}, close() {} });
      server.receive(bytes);
      advance(100);
      server.socketClosed();
      expect(bystander.declare('mine').name).toBe('queue.declare-ok');
      expect(broker.core.sessions.size).toBe(1);
      expect(fold(events)).toEqual(inspect(broker));
    };
    fc.assert(fc.property(changes, survives), { ...SETTINGS, numRuns: runs(600) });
  });

  it('asks for the call site of every method frame, and stamps what that frame caused', () => {
    const { broker, of, advance } = createBroker();
    let line = 0;
    const client = connect(broker, { actor: 'checkout', callSite: () => ({ file: 'main.js', line: ++line }) });
    client.declare('q', { 'x-message-ttl': 10 });
    client.send('q', 'a');
    client.call('basic.get', { queue: 'missing' });
    client.send('q', 'ignored by the closing channel');
    advance(10);
    expect(line).toBe(8);
    const [published] = of('published');
    expect(published).toMatchObject({ actor: 'checkout', site: { line: 6 }, cause: null });
    expect(of('enqueued')).toMatchObject([{ site: { line: 6 }, cause: published.id }]);
    expect(of('channel-closed')).toMatchObject([{ site: { line: 7 }, reason: { code: 404, method: 'basic.get' } }]);
    expect(of('removed')).toMatchObject([{ actor: 'broker', at: 10, fate: 'expired', cause: of('enqueued')[0].id }]);
    expect(of('removed')[0].site).toBeUndefined();
  });

  it.each(['classic', 'quorum', 'stream'])('stops feeding a slow reader from a %s queue, and loses nothing', (type) => {
    const { broker, drain } = createBroker();
    const client = connect(broker);
    client.declare('q', { 'x-queue-type': type });
    for (let count = 0; count < 3000; count++) client.send('q', 'x'.repeat(500));
    drain();
    client.onBytes = () => client.server.pauseDeliveries();
    const isStream = type === 'stream';
    if (isStream) client.call('basic.qos', { prefetchCount: 5000 });
    client.call('basic.consume', { queue: 'q', noAck: !isStream, arguments: isStream ? { 'x-stream-offset': 0 } : {} });
    expect(client.all('basic.deliver').length).toBeLessThanOrEqual(2000);
    client.onBytes = undefined;
    client.server.resumeDeliveries();
    expect(client.all('basic.deliver')).toHaveLength(3000);
  });

  it('is closed, alone, when a dead letter has a key too long for a frame', () => {
    const { broker } = createBroker();
    const [client, other] = [connect(broker), connect(broker)];
    client.declare('dead');
    client.call('queue.bind', { queue: 'dead', exchange: 'amq.fanout' });
    const deadLetters = { 'x-dead-letter-exchange': 'amq.fanout', 'x-dead-letter-routing-key': 'k'.repeat(256) };
    client.declare('q', { 'x-max-length': 0, ...deadLetters });
    client.send('q', 'a');
    expect(client.call('basic.get', { queue: 'dead' })).toMatchObject({ name: 'connection.close', replyCode: 541 });
    expect(other.declare('dead').messageCount).toBe(1);
  });

  it('sends heartbeats, drops a silent client, and counts neither as pending work', () => {
    const { broker, advance } = createBroker();
    const client = connect(broker, { heartbeat: 10 });
    expect(broker.nextTimerAt('expiry')).toBeNull();
    advance(20_000);
    expect(client).toMatchObject({ heartbeats: 3, closed: null });
    advance(10_000);
    expect(client.closed).toBe('reset');
  });

  it('closes a channel that holds a message for half an hour', () => {
    const { broker, advance } = createBroker();
    const client = connect(broker);
    client.declare('q');
    client.send('q', 'a');
    client.call('basic.get', { queue: 'q' });
    advance(1_800_000);
    expect(client.all('channel.close')).toEqual([]);
    advance(60_000);
    expect(client.all('channel.close')[0].replyText).toMatch(/on channel 1 timed out. Timeout value used: 1800000 ms/);
  });
});
