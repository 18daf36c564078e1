// How the cost of one operation grows with what the broker already holds. Bytes in, bytes out, no sockets.
// Usage: npx tsx scripts/bench/engine-scaling.ts [NAME-PART]
import {
  FrameWriter,
  fromPlainTable,
  type MethodInit,
  PROTOCOL_HEADER,
  type Properties,
} from '../../lib/amqp/codec.ts';
import { acceptConnection } from '../../lib/amqp/server.ts';
import { Broker } from '../../lib/broker/broker.ts';
import type { PlainTable } from '../../lib/broker/events.ts';

const OPERATIONS = 10_000;
const ROUNDS = 9;
const MAX_GROWTH = 1.5;
const BODY = new Uint8Array(64);

class Bench {
  readonly broker = new Broker({ seed: 1, epochMs: 0 });
  readonly out = new FrameWriter();
  expectedCopies = 0;
  lastTag = 0;
  private readonly connection = acceptConnection(this.broker, {
    node: 1,
    actor: 'bench',
    send: () => {},
    close: () => {},
  });

  constructor() {
    this.out.bytes(PROTOCOL_HEADER);
    this.out.method(0, { name: 'connection.start-ok', mechanism: 'ANONYMOUS' });
    this.out.method(0, { name: 'connection.tune-ok', channelMax: 1, frameMax: 131_072 });
    this.out.method(0, { name: 'connection.open', virtualHost: '/' });
    this.call({ name: 'channel.open' });
  }

  call(method: MethodInit): void {
    this.out.method(1, method);
  }

  declare(queue: string, args: PlainTable = {}): void {
    this.call({ name: 'queue.declare', queue, durable: true, arguments: fromPlainTable(args) });
  }

  publish(exchange: string, routingKey: string, properties: Properties = {}): void {
    this.call({ name: 'basic.publish', exchange, routingKey });
    this.out.content(1, properties, BODY);
  }

  /** Feeds the broker what has been written, lets time pass, and returns the CPU microseconds that took. */
  run(): number {
    const bytes = this.out.take();
    const before = process.cpuUsage();
    this.connection?.receive(bytes);
    this.broker.advanceTo(this.broker.now + 10);
    const { user, system } = process.cpuUsage(before);
    if (this.broker.core.lastId.copy < this.expectedCopies) throw new Error('the broker did not take every message');
    return user + system;
  }
}

interface Case {
  sizes: [number, number];
  fill(bench: Bench, size: number): void;
  /** One operation, which publishes one message and leaves the broker as full as it was. */
  operate(bench: Bench, size: number, index: number): void;
}

const repeat = (count: number, action: (index: number) => void) => {
  for (let index = 0; index < count; index++) action(index);
};

const backlog = (args: PlainTable, properties: (index: number) => Properties = () => ({})): Case => ({
  sizes: [10_000, 100_000],
  fill(bench, size) {
    bench.declare('q', args);
    repeat(size, (index) => bench.publish('', 'q', properties(index)));
  },
  operate(bench, _size, index) {
    bench.publish('', 'q', properties(index));
    bench.call({ name: 'basic.get', queue: 'q' });
    bench.call({ name: 'basic.ack', deliveryTag: ++bench.lastTag });
  },
});

const unacked: Case = {
  sizes: [10_000, 100_000],
  fill(bench, size) {
    bench.declare('q');
    bench.call({ name: 'basic.consume', queue: 'q' });
    repeat(size, () => bench.publish('', 'q'));
  },
  operate(bench) {
    bench.publish('', 'q');
    bench.call({ name: 'basic.ack', deliveryTag: ++bench.lastTag, multiple: true });
  },
};

type Address = { routingKey: string; table?: PlainTable };

const routed = (exchange: string, binding: (n: number) => Address, message = binding, args: PlainTable = {}): Case => ({
  sizes: [100, 1000],
  fill(bench, size) {
    repeat(size, (n) => {
      const [queue, { routingKey, table = {} }] = [`q${1000 + n}`, binding(1000 + n)];
      bench.declare(queue, args);
      if (exchange) bench.call({ name: 'queue.bind', queue, exchange, routingKey, arguments: fromPlainTable(table) });
      if (!args['x-message-ttl']) bench.call({ name: 'basic.consume', queue, noAck: true });
    });
  },
  operate(bench, size, index) {
    const { routingKey, table } = message(1000 + (index % size));
    bench.publish(exchange, routingKey, table && { headers: fromPlainTable(table) });
  },
});

const byName = (n: number) => ({ routingKey: `q${n}` });
const expiring = (index: number) => ({ expiration: `${3_600_000 + (index % 1000)}` });

const CASES: Record<string, Case> = {
  'classic, queued messages': backlog({}),
  'priority, queued messages': backlog({ 'x-max-priority': 9 }, (index) => ({ priority: index % 10 })),
  'quorum, queued messages': backlog({ 'x-queue-type': 'quorum' }),
  'classic, pending TTLs': backlog({}, expiring),
  'quorum, pending TTLs': backlog({ 'x-queue-type': 'quorum' }, expiring),
  'classic, unacked messages': unacked,
  queues: routed('', byName),
  'queues whose messages expire': routed('', byName, byName, { 'x-message-ttl': 5 }),
  'direct bindings': routed('amq.direct', byName),
  'topic bindings': routed(
    'amq.topic',
    (n) => ({ routingKey: `*.${n}.#` }),
    (n) => ({ routingKey: `eu.${n}.a.b` }),
  ),
  'headers bindings': routed('amq.headers', (n) => ({ routingKey: '', table: { region: 'eu', shop: n } })),
};

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The two sizes take turns, so that both meet the same machine. The first rounds only warm up. */
function measure({ sizes, fill, operate }: Case): number[] {
  const runs = sizes.map((size) => ({ size, bench: new Bench(), costs: [] as number[] }));
  for (const { bench, size } of runs) {
    fill(bench, size);
    bench.run();
  }
  for (let round = -2; round < ROUNDS; round++) {
    for (const { bench, size, costs } of runs) {
      bench.expectedCopies = bench.broker.core.lastId.copy + OPERATIONS;
      repeat(OPERATIONS, (index) => operate(bench, size, index));
      const cost = bench.run() / OPERATIONS;
      if (round >= 0) costs.push(cost);
    }
  }
  return runs.map(({ costs }) => median(costs));
}

console.log('| What grows | From | To | CPU µs an operation | Growth |\n| --- | --- | --- | --- | --- |');
for (const [name, one] of Object.entries(CASES).filter(([title]) => title.includes(process.argv[2] ?? ''))) {
  const [small = 0, large = 0] = measure(one);
  const sizes = one.sizes.map((size) => size.toLocaleString('en')).join(' | ');
  console.log(`| ${name} | ${sizes} | ${small.toFixed(1)} to ${large.toFixed(1)} | ${(large / small).toFixed(2)} |`);
  if (large / small > MAX_GROWTH) process.exitCode = 1;
}
