import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rabbitmqctl } from '@/lib/broker/ctl/index.ts';
import { fold, inspect } from './fold.ts';
import { connect, createBroker } from './harness.ts';
import { nearly, runs } from './mutation.ts';

const SETTINGS = { seed: 15_672, numRuns: runs(200) };
const REFUSAL = /^(Error\b|Object .* was not found)/m;
const releases = fc.constantFrom('4.3', '4.2', '3.13');

const LINES = [
  `sudo rabbitmqctl set_policy -p / cap '^q$' '{"max-length": 1, "overflow": "drop-head"}' --priority 2`,
  `set_policy ha "(?i)Q" "{\\"ha-mode\\":\\"exactly\\",\\"ha-params\\":2}" --apply-to=queues`,
  `set_operator_policy o . '{"expires":500,"message-ttl":0}' # brief`,
  'clear_policy cap -n rabbit@node1',
  'list_queues name,arguments effective_policy_definition --formatter json',
  'list_bindings --no-table-headers -q',
  'delete_queue q --if-unused',
  'purge_queue q',
  'export_definitions -',
];
const PIECES = [...`'"\\ \n#-={}[](,.*9é\ud800`, '--', '1e999', '__proto__', 'constructor'];

const DEFINITIONS = {
  policies: [{ name: 'p', pattern: '^q', definition: { 'dead-letter-exchange': 'x' }, priority: 1, 'apply-to': 'all' }],
  parameters: [{ component: 'operator_policy', name: 'o', value: { pattern: '.', definition: { 'max-length': 1 } } }],
  exchanges: [{ name: 'x', type: 'headers', durable: true, arguments: { 'alternate-exchange': 'amq.fanout' } }],
  queues: [
    {
      name: 'q',
      type: 'quorum',
      durable: true,
      arguments: { 'x-queue-type': 'quorum', 'x-message-ttl': 10, 'x-delivery-limit': 2 },
    },
    { name: 's', vhost: '/', auto_delete: false, arguments: { 'x-queue-type': 'stream', 'x-max-age': '1D' } },
  ],
  bindings: [
    { source: 'x', destination: 's', destination_type: 'queue', routing_key: 'k', arguments: { 'x-match': 'all' } },
  ],
};

const pathsIn = (value, path = []) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])])
    : [];

function withValueAt(path, value) {
  const copy = structuredClone(DEFINITIONS);
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
  return JSON.stringify(copy);
}

const oddValues = fc.constantFrom(undefined, '', '\n', 'q', 'amq.x', 'é'.repeat(128), 'stream', -1, 0, 1.5, 1e300);
const definitionFiles = fc.oneof(
  nearly([JSON.stringify(DEFINITIONS)], PIECES),
  fc
    .tuple(fc.constantFrom(...pathsIn(DEFINITIONS)), fc.oneof(oddValues, fc.jsonValue({ maxDepth: 2 })))
    .map(([path, value]) => withValueAt(path, value)),
);

/** The broker still serves a client, and its events still tell its state. */
function expectSound({ broker, events, advance }) {
  const client = connect(broker);
  client.send('q', 'a');
  advance(10_000);
  expect(client.declare('another').name).toBe('queue.declare-ok');
  expect(fold(events)).toEqual(inspect(broker));
}

describe('damaged input to rabbitmqctl', () => {
  it('a line is carried out, or refused with a reason and nothing changed', () => {
    const check = (release, line) => {
      const world = createBroker({ release });
      connect(world.broker).declare('q');
      const eventCount = world.events.length;
      const { ok, output } = rabbitmqctl(world.broker, line);
      if (!ok) {
        expect(output).toMatch(REFUSAL);
        expect(world.events).toHaveLength(eventCount);
      }
      expectSound(world);
    };
    fc.assert(fc.property(releases, nearly(LINES, PIECES), check), SETTINGS);
  });

  it('definitions are refused with a reason, or imported so that their export imports to the same', () => {
    const imported = (release, text) => {
      const world = createBroker({ release });
      const result = rabbitmqctl(world.broker, 'import_definitions d', new Map([['d', text]]));
      return { world, ...result, exported: rabbitmqctl(world.broker, 'export_definitions -').output };
    };
    expect(imported('4.2', JSON.stringify(DEFINITIONS)).ok).toBe(true);
    const check = (release, text) => {
      const { world, ok, output, exported } = imported(release, text);
      if (ok) expect(imported(release, exported)).toMatchObject({ ok: true, exported });
      else expect(output).toMatch(REFUSAL);
      expectSound(world);
    };
    fc.assert(fc.property(releases, definitionFiles, check), SETTINGS);
  });
});
