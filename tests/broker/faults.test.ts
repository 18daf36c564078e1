import { describe, expect, it } from 'vitest';
import { acceptConnection } from '@/lib/amqp/server.ts';
import { rabbitmqctl } from '@/lib/broker/ctl/index.ts';
import { connect, createBroker, encode } from './harness.ts';

const QUORUM = { 'x-queue-type': 'quorum' };
const fates = (removals) => removals.map(({ fate, reason }) => `${fate}: ${reason}`);

function confirming(broker, node = 1) {
  const client = connect(broker, { node });
  client.call('confirm.select');
  return client;
}

describe('a crash', () => {
  it('takes what a classic queue had not written, and says why', () => {
    const { broker, of, drain } = createBroker();
    const client = confirming(broker);
    client.declare('q');
    client.send('q', 'confirmed');
    drain();
    client.send('q', 'transient', {});
    client.send('q', 'unconfirmed');
    broker.crash();
    expect(client.closed).toBe('reset');
    expect(fates(of('removed'))).toEqual(['lost: transient-message', 'lost: not-yet-written']);
    expect(of('removed')[0]).toMatchObject({ actor: 'operator', cause: of('node-stopped')[0].id });
    expect(connect(broker).takeAll('q')).toEqual(['confirmed']);
  });

  it.each([
    [100, []],
    [3000, ['a']],
  ])('%i ms after a publish without confirms leaves %j', (waitMs, left) => {
    const { broker, advance } = createBroker();
    const client = connect(broker);
    client.declare('q');
    client.send('q', 'a');
    advance(waitMs);
    broker.crash();
    expect(connect(broker).takeAll('q')).toEqual(left);
  });

  it('leaves a quorum queue some of its unconfirmed messages, from the front, so that a retry makes duplicates', () => {
    const bodies = [...'abcdefgh'];
    const survivors = Array.from({ length: 20 }, (_, seed) => {
      const { broker } = createBroker({ seed });
      const client = confirming(broker);
      client.declare('q', QUORUM);
      for (const body of bodies) client.send('q', body);
      broker.crash();
      expect(client.all('basic.ack')).toEqual([]);
      return connect(broker).takeAll('q');
    });
    for (const left of survivors) expect(left).toEqual(bodies.slice(0, left.length));
    expect(new Set(survivors.map((left) => left.length)).size).toBeGreaterThan(3);
  });
});

describe('a cluster', () => {
  it('sends the publishes in flight to the next leader of a quorum queue', () => {
    const { broker, of, drain } = createBroker({ nodes: 3 });
    connect(broker, { node: 3 }).declare('q', QUORUM);
    const client = confirming(broker);
    client.send('q', 'a');
    broker.killNode(3);
    client.send('q', 'b');
    drain();
    expect(client.all('basic.ack').at(-1).deliveryTag).toBe(2);
    expect(of('queue-placement-changed').map(({ placement }) => placement.available)).toEqual([false, true]);
    expect(client.takeAll('q')).toEqual(['a', 'b']);
  });

  it('delivers nothing to a consumer that was cancelled while there was no majority', () => {
    const { broker, drain } = createBroker({ nodes: 3 });
    const client = confirming(broker);
    client.declare('q', QUORUM);
    client.send('q', 'a');
    client.call('basic.consume', { queue: 'q', consumerTag: 'c' });
    for (const node of [2, 3]) broker.stopNode(node);
    client.send('q', 'b');
    client.call('basic.cancel', { consumerTag: 'c' });
    broker.startNode(2);
    drain();
    expect(client.all('basic.deliver')).toHaveLength(1);
    expect(client.takeAll('q')).toEqual(['b']);
  });

  it('never elects a member that missed a confirmed write', () => {
    for (let seed = 0; seed < 10; seed++) {
      const { broker, of, drain } = createBroker({ nodes: 3, seed });
      const client = confirming(broker);
      client.declare('q', QUORUM);
      broker.stopNode(3);
      client.send('q', 'a');
      drain();
      broker.killNode(1);
      broker.startNode(3);
      drain();
      expect(of('queue-placement-changed').at(-1).placement).toEqual({
        leader: 2,
        members: [1, 2, 3],
        behind: [1],
        available: true,
      });
    }
  });

  it('refuses connections to a node that is down, and faults on one that does not exist', () => {
    const { broker } = createBroker({ nodes: 3 });
    broker.stopNode(2);
    expect(acceptConnection(broker, { node: 2 })).toBeNull();
    expect(() => broker.killNode(4)).toThrow('There is no node 4: this broker has 3.');
  });
});

describe('a quorum queue without a majority', () => {
  it('takes a waiting publish once, however often the returning node wakes it', () => {
    const { broker, drain } = createBroker({ nodes: 3 });
    const client = confirming(broker);
    client.declare('q', QUORUM);
    connect(broker, { node: 2 }).declare('transient', {}, { durable: false });
    for (const node of [2, 3]) broker.stopNode(node);
    client.send('q', 'a');
    broker.startNode(2);
    drain();
    expect(client.all('basic.ack')).toMatchObject([{ deliveryTag: 1 }]);
    expect(client.takeAll('q')).toEqual(['a']);
  });

  it('still sends a waiting publish to its BCC keys', () => {
    const { broker, drain } = createBroker({ nodes: 3 });
    const client = confirming(broker);
    client.declare('q', QUORUM);
    client.declare('hidden');
    for (const node of [2, 3]) broker.stopNode(node);
    client.send('q', 'a', { headers: { BCC: ['hidden'] } });
    broker.startNode(2);
    drain();
    expect([client.takeAll('q'), client.takeAll('hidden')]).toEqual([['a'], ['a']]);
  });

  it('gives up its held dead letters when a policy ends at-least-once, and keeps what fits', () => {
    const { broker, drain } = createBroker({ nodes: 3, release: '3.13' });
    const client = confirming(broker);
    const careful = { 'x-dead-letter-exchange': 'missing', 'x-dead-letter-strategy': 'at-least-once' };
    client.declare('q', { ...QUORUM, ...careful, 'x-overflow': 'reject-publish' });
    for (const body of 'ab') client.send('q', body, { expiration: '0' });
    drain();
    for (const node of [2, 3]) broker.stopNode(node);
    client.send('q', 'c');
    rabbitmqctl(broker, `set_policy p . '{"overflow":"drop-head","max-length":1}'`);
    broker.startNode(2);
    drain();
    expect(client.takeAll('q')).toEqual(['c']);
  });
});

describe('a channel whose command is waiting', () => {
  it('can be opened again after the broker has closed it', () => {
    const { broker, advance } = createBroker({ nodes: 3 });
    const client = connect(broker);
    client.declare('q', { 'x-consumer-timeout': 1000 });
    client.send('q', 'a');
    client.call('basic.get', { queue: 'q' });
    for (const node of [2, 3]) broker.stopNode(node);
    advance(59_000);
    client.declare('waits');
    advance(1000);
    expect(client.inbox.at(-1)).toMatchObject({ name: 'channel.close', replyCode: 406 });
    client.call('channel.close-ok');
    expect(client.call('channel.open')?.name).toBe('channel.open-ok');
  });

  it('stops the socket being read once many have piled up, until every channel has caught up', () => {
    const { broker, advance } = createBroker({ nodes: 3 });
    const stops = [];
    const client = connect(broker, { throttle: (stop) => stops.push(stop) });
    client.server.receive(encode(2, { name: 'channel.open' }));
    for (const node of [2, 3]) broker.killNode(node);
    const pileUp = (channel) => {
      client.server.receive(encode(channel, { name: 'queue.declare', queue: `on ${channel}` }));
      client.server.receive(Buffer.concat(Array(10_000).fill(encode(channel, { name: 'basic.qos' }))));
    };
    pileUp(1);
    pileUp(2);
    expect(stops).toEqual([true]);
    broker.startNode(2);
    advance(1);
    expect(stops).toEqual([true, false]);
    expect(client.all('basic.qos-ok')).toHaveLength(20_000);
  });
});

describe('a lost confirm', () => {
  it('is not covered by the confirms that follow it', () => {
    const { broker, of, drain } = createBroker();
    const client = confirming(broker);
    client.declare('q');
    broker.loseNextConfirm(client.server.id);
    for (const body of 'abc') client.send('q', body);
    drain();
    expect(client.all('basic.ack')).toMatchObject([2, 3].map((deliveryTag) => ({ deliveryTag, multiple: false })));
    expect(of('confirmed').map(({ outcome }) => outcome)).toEqual(['lost-on-the-way', 'ack', 'ack']);
    expect(client.takeAll('q')).toEqual(['a', 'b', 'c']);
  });
});

describe('a dropped connection', () => {
  it('gives back what its consumer held', () => {
    const { broker, of } = createBroker();
    const client = connect(broker);
    client.declare('q');
    client.send('q', 'a');
    client.call('basic.consume', { queue: 'q' });
    broker.dropConnection(client.server.id);
    expect(client.closed).toBe('reset');
    expect(of('requeued')).toMatchObject([{ reason: 'connection-closed', actor: 'operator' }]);
  });
});

describe('losing the only disk', () => {
  it('takes the definitions too, and an export brings them back without messages', () => {
    const { broker, of } = createBroker();
    const files = new Map();
    const client = connect(broker);
    client.declare('q', QUORUM);
    client.call('queue.bind', { queue: 'q', exchange: 'amq.topic', routingKey: '#' });
    client.send('q', 'a');
    client.call('basic.get', { queue: 'q' });
    rabbitmqctl(broker, `set_operator_policy cap . '{"max-length":9}'`);
    rabbitmqctl(broker, 'export_definitions backup.json', files);
    const before = rabbitmqctl(broker, 'export_definitions -').output;
    broker.loseDisk(1);
    broker.startNode(1);
    expect(fates(of('removed'))).toEqual(['lost: disk-lost']);
    expect(JSON.parse(rabbitmqctl(broker, 'export_definitions -').output)).toMatchObject({
      queues: [],
      parameters: [],
    });
    expect(rabbitmqctl(broker, 'import_definitions backup.json', files).ok).toBe(true);
    expect(rabbitmqctl(broker, 'export_definitions -').output).toBe(before);
    expect(connect(broker).takeAll('q')).toEqual([]);
  });
});

describe('sync_queue', () => {
  it('blocks the mirrored queue until its mirrors have the backlog', () => {
    const { broker, of, drain } = createBroker({ nodes: 3, release: '3.13' });
    const client = confirming(broker);
    client.declare('q');
    client.send('q', 'older');
    rabbitmqctl(broker, `set_policy ha ^q$ '{"ha-mode":"all"}'`);
    expect(of('queue-placement-changed').at(-1).placement.behind).toEqual([2, 3]);
    rabbitmqctl(broker, 'sync_queue q');
    expect(client.call('basic.get', { queue: 'q' })).toBeUndefined();
    drain();
    expect(client.all('basic.get-ok')).toHaveLength(1);
    expect(of('queue-placement-changed').at(-1).placement).toMatchObject({ behind: [], available: true });
  });
});
