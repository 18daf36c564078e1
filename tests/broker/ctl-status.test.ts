import { expect, it } from 'vitest';
import { rabbitmqctl } from '@/lib/broker/ctl/index.ts';
import { connect, createBroker, dial, opening } from './harness.ts';

it('status has the real lines about what the engine models', () => {
  const { broker, advance } = createBroker({ nodes: 3 });
  connect(broker, { node: 2 }).declare('q');
  advance(61_500);
  rabbitmqctl(broker, 'set_disk_free_limit 100000GB -n rabbit@node2');
  expect(rabbitmqctl(broker, 'rabbitmq-diagnostics status -n rabbit@node2').output.split(/\n+/)).toEqual([
    'Status of node rabbit@node2 ...',
    'Runtime',
    'Uptime (seconds): 61',
    'Is under maintenance?: false',
    'RabbitMQ version: 4.2.5',
    'Node name: rabbit@node2',
    'Alarms',
    'Free disk space alarm on node rabbit@node2',
    'Memory',
    'Total memory used: 0.1 gb',
    'Memory high watermark setting: 0.6 of available memory, computed to: 4.8 gb',
    'Free Disk Space',
    'Low free disk space watermark: 1.0e5 gb',
    'Free disk space: 50.0 gb',
    'Totals',
    'Connection count: 1',
    'Queue count: 1',
    'Virtual host count: 1',
  ]);
  expect(rabbitmqctl(broker, 'status --unit mb').output).toContain('Total memory used: 100.0 mb');
});

it('cluster_status and quorum_status follow the nodes', () => {
  const { broker, drain } = createBroker({ nodes: 3 });
  connect(broker, { node: 2 }).declare('q', { 'x-queue-type': 'quorum' });
  broker.killNode(3);
  drain();
  expect(
    rabbitmqctl(broker, 'rabbitmq-queues quorum_status q').output,
  ).toBe(`Status of quorum queue q on node rabbit@node1 ...
┌──────────────┬─────────────────────────┬────────────┐
│ Node Name    │ Raft State              │ Membership │
├──────────────┼─────────────────────────┼────────────┤
│ rabbit@node1 │ follower                │ voter      │
├──────────────┼─────────────────────────┼────────────┤
│ rabbit@node2 │ leader                  │ voter      │
├──────────────┼─────────────────────────┼────────────┤
│ rabbit@node3 │ {nodedown,rabbit@node3} │            │
└──────────────┴─────────────────────────┴────────────┘`);
  broker.loseDisk(1);
  expect(JSON.parse(rabbitmqctl(broker, 'cluster_status --formatter json').output)).toMatchObject({
    disk_nodes: ['rabbit@node2', 'rabbit@node3'],
    running_nodes: ['rabbit@node2'],
  });
});

it('names its virtual host in errors and listings, and has no other', () => {
  const { broker } = createBroker({ vhost: 'shop/eu', defaultQueueType: 'quorum' });
  const stranger = dial(broker);
  for (const bytes of opening()) stranger.server.receive(bytes);
  expect(stranger.inbox.at(-1).replyText).toBe('NOT_ALLOWED - vhost / not found');
  const client = connect(broker);
  client.declare('q');
  expect(client.declare('q', { 'x-max-length': 1 }).replyText).toContain("queue 'q' in vhost 'shop/eu'");
  const lines = [
    `set_policy -p shop/eu p . '{"max-length":1}'`,
    ...['queues', 'exchanges', 'bindings', 'consumers', 'policies', 'connections vhost'].map((what) => `list_${what}`),
    ...['clear_policy p', 'purge_queue q'],
  ];
  for (const line of lines)
    expect(rabbitmqctl(broker, line)).toEqual({ ok: true, output: expect.stringContaining('shop/eu') });
  expect(rabbitmqctl(broker, 'list_queues -s type').output).toBe('quorum');
  expect(rabbitmqctl(broker, 'list_queues -p /').output).toContain("Virtual host '/' does not exist");
});
