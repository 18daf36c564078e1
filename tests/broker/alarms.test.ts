import { describe, expect, it } from 'vitest';
import { rabbitmqctl } from '@/lib/broker/ctl/index.ts';
import { connect, createBroker } from './harness.ts';

const QUORUM = { 'x-queue-type': 'quorum' };
const KILOBYTE = 'x'.repeat(997); // With its properties.
const depthOf = ({ core }, name = 'q') => core.queues.get(name).contents().ready.length;
const alarmsOf = ({ core }) => core.alarms.raised.map(({ node, resource }) => `${resource} ${node}`);

function flooded(options, args = {}, count = 50) {
  const world = createBroker(options);
  const publisher = connect(world.broker);
  publisher.declare('q', args);
  for (let sent = 0; sent < count; sent++) publisher.send('q', KILOBYTE);
  world.drain();
  return { ...world, publisher };
}

describe('a backlog', () => {
  it('is stopped at the disk’s size, and goes on in order as a consumer makes room', () => {
    const { broker, of, drain, publisher } = flooded({ diskSpace: 10_000 });
    expect(depthOf(broker)).toBe(11);
    expect(of('alarm-raised')).toMatchObject([{ resource: 'disk', reason: 'backlog', allowedBytes: 10_000 }]);
    expect(of('connection-blocked')[0].cause).toBe(of('alarm-raised')[0].id);
    const consumer = connect(broker);
    consumer.call('basic.consume', { queue: 'q', noAck: true });
    drain();
    expect([consumer.all('basic.deliver').length, alarmsOf(broker)]).toEqual([50, []]);
    expect(of('alarm-cleared')[0].at - of('alarm-raised')[0].at).toBe(1000);
    expect(publisher.closed).toBe(null);
  });

  it('raises nothing behind a length limit, or with no watermark', () => {
    expect(flooded({ diskSpace: 10_000 }, { 'x-max-length': 10 }).of('alarm-raised')).toEqual([]);
    expect(flooded({}).of('alarm-raised')).toEqual([]);
  });

  it.each([
    ['classic', '3.10', {}, 10],
    ['lazy', '3.10', { 'x-queue-mode': 'lazy' }, 313],
    ['classic', '4.2', {}, 282],
    ['quorum', '4.2', QUORUM, 313],
    ['stream', '4.2', { 'x-queue-type': 'stream' }, 400],
  ])('in a %s queue on %s takes memory for the bodies that it holds there', (_, release, args, fitted) => {
    expect(depthOf(flooded({ release, memoryWatermark: 10_000 }, args, 400).broker)).toBe(fitted);
  });

  it('counts on the nodes that hold it, and is still there after a restart', () => {
    expect(alarmsOf(flooded({ nodes: 3, diskSpace: 10_000 }).broker)).toEqual(['disk 1']);
    const { broker } = flooded({ nodes: 3, diskSpace: 10_000 }, QUORUM);
    broker.killNode(2);
    expect(alarmsOf(broker)).toEqual(['disk 1', 'disk 3']);
    broker.restart();
    expect(alarmsOf(broker)).toEqual(['disk 1', 'disk 2', 'disk 3']);
  });

  it('counts against a watermark that rabbitmqctl sets, above what an empty node takes', () => {
    const { broker, drain } = flooded({}, QUORUM);
    rabbitmqctl(broker, 'set_vm_memory_high_watermark absolute 100002kB');
    expect(alarmsOf(broker)).toEqual([]);
    rabbitmqctl(broker, 'set_vm_memory_high_watermark absolute 100001kB');
    expect(alarmsOf(broker)).toEqual(['memory 1']);
    rabbitmqctl(broker, 'purge_queue q');
    drain();
    expect(alarmsOf(broker)).toEqual([]);
  });
});

it('a restart frees memory that a fault took, but not a disk', () => {
  const { broker } = createBroker();
  for (const resource of ['memory', 'disk']) broker.raiseAlarm(1, resource);
  broker.crash();
  expect(alarmsOf(broker)).toEqual(['disk 1']);
  broker.clearAlarm(1, 'disk');
  expect(alarmsOf(broker)).toEqual([]);
});

describe('a blocked connection', () => {
  function blocked() {
    const world = createBroker();
    const client = connect(world.broker, { heartbeat: 10 });
    client.declare('q');
    client.send('q', 'taken');
    client.call('basic.get', { queue: 'q' });
    world.broker.raiseAlarm(1, 'memory');
    client.send('q', 'held');
    return { ...world, client };
  }

  it('is sent heartbeats, and is not closed for its silence until it is read again', () => {
    const { broker, advance, client } = blocked();
    advance(600_000);
    expect([client.closed, client.heartbeats > 100]).toEqual([null, true]);
    broker.clearAlarm(1, 'memory');
    advance(31_000);
    expect(client.closed).toBe('reset');
  });

  it('whose client has gone is found out by a heartbeat, and loses what it held', () => {
    const { broker, advance, client, of } = blocked();
    client.server.socketClosed();
    expect(of('connection-closed')).toEqual([]);
    advance(16_000);
    broker.clearAlarm(1, 'memory');
    expect(connect(broker).takeAll('q')).toEqual(['taken']);
  });

  it('runs into the acknowledgement timeout, however soon it acknowledged', () => {
    const { advance, client } = blocked();
    client.call('basic.ack', { deliveryTag: 1 });
    advance(31 * 60_000);
    expect(client.all('channel.close')[0].replyText).toContain('timed out');
  });

  it('can be cut', () => {
    const { broker, client } = blocked();
    broker.dropConnection(client.server.id);
    broker.clearAlarm(1, 'memory');
    expect([client.closed, connect(broker).takeAll('q')]).toEqual(['reset', ['taken']]);
  });
});
