import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rabbitmqctl } from '@/lib/broker/ctl/index.ts';
import { grouped } from '@/lib/broker/definitions/left-out.ts';
import { DefinitionsError } from '@/lib/broker/definitions/read.ts';
import { writeDefinitions } from '@/lib/broker/definitions/write.ts';
import { compilePattern } from '@/lib/broker/policies/policies.ts';
import { credentialsIn } from '@/lib/topology/credentials.ts';
import { openExport } from '@/lib/topology/open-export.ts';
import { PolicyIndex } from '@/lib/topology/policy-index.ts';
import { Probe } from '@/lib/topology/probe/probe.ts';
import { Topology } from '@/lib/topology/topology.ts';
import { labOfExperiment } from '@/lib/ui/author/labs/from-experiment.ts';
import { EXAMPLE } from '@/lib/ui/playground/example.ts';
import { fragmentOf, workIn } from '@/lib/ui/playground/link.ts';
import { workOfPart } from '@/lib/ui/playground/topology/as-work.ts';
import { Graph } from '@/lib/ui/playground/topology/graph.ts';
import { layOut } from '@/lib/ui/playground/topology/layout.ts';
import { createBroker } from '../broker/harness.ts';
import { runs } from '../broker/mutation.ts';
import { bind, COMPANY, classic, exchange, quorum, SECRETS, topologyOf } from './support.ts';

const open = (file) => openExport(JSON.stringify(file));
const summary = (leftOut) => grouped(leftOut).map(({ what, names }) => [what, ...names].join(': '));
const expectNoSecret = (value) =>
  expect(SECRETS.filter((secret) => JSON.stringify(value).includes(secret))).toEqual([]);

describe('reading an export', () => {
  test('gives each virtual host, and lists all that was left out', () => {
    const file = openExport(`\uFEFF${JSON.stringify(COMPANY, null, 1).replaceAll('\n', '\r\n')}`);
    expect([file.release, ...file.hosts.map(({ definitions }) => definitions.vhost)]).toEqual([
      '3.13',
      'commerce',
      'analytics',
      '/',
    ]);
    expect(summary([...file.leftOut, ...file.hosts[0].leftOut, ...topologyOf(COMPANY).leftOut])).toEqual([
      ...['1 user', '1 permission', '1 global parameter', '1 shovel: to-analytics', '1 password', '1 exchange: later'],
      ...['1 policy key: fed: federation-upstream-set', '1 binding: later → parked'],
    ]);
    expectNoSecret(file);
  });

  test('writes back what plugins need, so that importing the result takes nothing from a policy', () => {
    const [{ definitions }] = open(COMPANY).hosts;
    const text = writeDefinitions(definitions);
    expect(text).toContain('federation-upstream-set');
    expect(openExport(text).hosts[0].definitions).toEqual(definitions);
  });

  test('takes one virtual host’s export, with its default queue type', () => {
    const queues = [
      { name: 'new', arguments: [] },
      { name: 'old', type: 'classic' },
      { name: 'brief', durable: 'false', arguments: null },
    ];
    const topology = topologyOf({ original_vhost_name: 'shop', metadata: { default_queue_type: 'quorum' }, queues });
    expect([topology.definitions.vhost, ...[...topology.queues.values()].map(({ type }) => type)]).toEqual([
      'shop',
      'quorum',
      'classic',
      'classic',
    ]);
  });

  test('does not take a queue for a quorum queue that RabbitMQ would import as classic', () => {
    const file = { queues: [{ name: 'q', type: 'quorum' }] };
    expect([topologyOf(file).queues.get('q').type, summary(open(file).hosts[0].leftOut)]).toEqual([
      'classic',
      ['1 queue type: q'],
    ]);
  });

  test('lists every fault at once, and keeps the rest', () => {
    const file = {
      queues: [{}, classic('bad', { 'max-length': 'ten' }), quorum('q'), quorum('q')],
      exchanges: [exchange('odd', 'tpoic'), exchange('amq.rabbitmq.log', 'topic'), exchange('h', 'headers')],
      bindings: [
        bind('', 'q'),
        bind('nowhere', 'q'),
        bind('h', 'bad'),
        bind('h', 'q', '', { arguments: { 'x-match': 'some' } }),
      ],
      policies: [{ name: 'p', pattern: '(', definition: { expires: 1 } }],
    };
    const topology = topologyOf(file);
    expect([...topology.queues.keys()]).toEqual(['q']);
    expect(summary([...open(file).hosts[0].leftOut, ...topology.leftOut])).toEqual([
      ...['1 queue', '1 policy: p', '1 exchange: odd', '1 queue: bad', '1 binding: nowhere → q', '1 binding: h → q'],
      ...['1 repeated queue: q', '1 binding: h → bad'],
    ]);
  });

  test.each([
    ['3.0.4', '3.10'],
    ['3.12.1', '3.13'],
    ['4.0.9', '4.2'],
    ['4.3.6', '4.3'],
    ['5.0.0', '4.3'],
    [undefined, '4.2'],
  ])('plays a file from %s on %s', (version, release) =>
    expect(open({ rabbit_version: version, queues: [] }).release).toBe(release),
  );

  test.each([
    [' ', 'empty'],
    ['{\n"users": [hunter2]}', 'not valid JSON'],
    ['{\n"queues": [{},\n]}', 'at line 2'],
    ['[]', 'holds no definitions'],
    ['{"queues": {}}', '"queues" must be a list'],
    [JSON.stringify({ queues: Array(50_001).fill(0) }), 'at most 50,000'],
  ])('refuses file %# without quoting it', (text, words) => {
    expect(() => openExport(text)).toThrow(words);
    expect(() => openExport(text)).not.toThrow('hunter2');
  });

  test('rabbitmqctl imports its own virtual host from it', () => {
    const { broker } = createBroker({ vhost: 'commerce' });
    const { ok, output } = rabbitmqctl(broker, 'import_definitions d', new Map([['d', JSON.stringify(COMPANY)]]));
    expect([ok, ...broker.core.queues.keys()]).toEqual([true, 'billing.invoices', 'parked']);
    expect(output).toContain('Left out 2 virtual hosts (/, analytics).');
  });

  test('any value in any place is refused or read, drawn and probed, and no secret comes out', async () => {
    const pathsIn = (value) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(
        '',
        '__proto__',
        'amq.topic',
        'a\nb',
        'x amqps://mover:hunter2@h y',
        { 'amqp://mover:hunter2@h': 1 },
        { password: 'hunter2' },
      ),
    );
    const check = async (path, value) => {
      const file = structuredClone(COMPANY);
      path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value;
      const opened = await Promise.resolve(file)
        .then(open)
        .catch((error) => void expect(error).toBeInstanceOf(DefinitionsError));
      if (!opened) return;
      const probe = new Probe(new Topology(opened.hosts[0].definitions, opened.release));
      const graph = new Graph(probe.outline);
      expect(layOut(graph, new Set(graph.places.keys())).cells.size).toBe(graph.places.length);
      expectNoSecret([opened, probe.outline, await probe.findings()]);
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...pathsIn(COMPANY)), values, check), {
      seed: 5672,
      numRuns: runs(80),
    });
  });

  test('the index of policies finds what trying every pattern finds', () => {
    const text = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((list) => list.join(''));
    const patterns = text('a', 'b', 'a?', 'b*', 'a+', 'a{0,1}', '\\.', '\\.?', '.', '|', '$', '(a|b)', '\\d').map(
      (rest) => `^${rest}`,
    );
    const check = (pattern, name) => {
      expect(new PolicyIndex([{ pattern }]).matching(name).length > 0).toBe(compilePattern(pattern).test(name));
    };
    fc.assert(fc.property(patterns, text('a', 'b', '.', '1'), check), { seed: 5672, numRuns: runs(2000) });
  });
});

describe('credentials', () => {
  test.each([
    'amqp://shop:hunter2@broker/shop',
    'amqps://shop:p@ss/w:rd@broker',
    'amqp://guest:hunter2@localhost',
    '"amqp:\\/\\/shop:hunter2@broker"',
    'amqp%3A%2F%2Fshop%3Ahunter2%40broker',
    'amqps://broker?keyfile=k.pem&password=hunter2',
    '{"password_hash": "c2FsdGVk"}',
    'password_hash: c2FsdGVk',
    '"{\\"password_hash\\":\\"c2FsdGVk\\"}"',
    '{"users": [{"name": "a", "password": "b", "tags": ""}]}',
  ])('%s is one', (text) => expect(credentialsIn(text)).not.toEqual([]));

  test.each([
    'amqp://guest:guest@localhost:5672/%2F',
    "['amqp://guest:guest@one', 'amqp://guest:guest@two']",
    "['amqp://guest:guest@one','amqp://guest:guest@two']",
    'amqp://USER:PASSWORD@HOST',
    'amqp://user:password@host',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a program's text
    '`amqp://${user}:${password}@host`',
    'https://localhost:3000/@scope/name',
    'amqp://localhost:5672 and ann@example.edu',
    '{"users": [{"name": "ann"}]}',
    'An export holds each `password_hash`.',
  ])('%s is none', (text) => expect(credentialsIn(text)).toEqual([]));

  test('no link is made of files or actions that hold one', () => {
    const files = { ...EXAMPLE.files, 'definitions.json': JSON.stringify(COMPANY) };
    expect(() => fragmentOf({ ...EXAMPLE, files })).toThrow('Line 1 of definitions.json holds a password hash');
    for (const action of [
      { kind: 'rabbitmqctl', line: 'import_definitions definitions.json', files },
      { kind: 'rabbitmqctl', line: 'set_parameter shovel s amqp://mover:hunter2@prod', files: {} },
    ]) {
      const experiment = { ...EXAMPLE.experiment, actions: [{ at: 0, action }] };
      expect(() => fragmentOf({ ...EXAMPLE, experiment })).toThrow('The experiment holds');
    }
  });

  test('the lab of the part in focus has that part, and no secret', () => {
    const topology = topologyOf(COMPANY);
    const graph = new Graph(new Probe(topology).outline);
    const part = [...graph.around(graph.idOf({ kind: 'exchange', name: 'orders' }))].map(graph.place);
    const lab = labOfExperiment(workIn(fragmentOf(workOfPart(topology.definitions, '4.2', part))));
    expect(lab['solution/setup.js']).toContain('channel.bindQueue("billing.invoices", "orders", "order.paid")');
    expect(lab['solution/setup.js']).not.toContain('parked');
    expect(lab['lab.yaml']).toContain('set_policy');
    expectNoSecret(lab);
  });
});
