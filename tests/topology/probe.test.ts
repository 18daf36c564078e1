import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { History } from '@/lib/grader/history/history.ts';
import { runs } from '../broker/mutation.ts';
import { AT_LEAST_ONCE, bind, classic, exchange, probed, quorum } from './support.ts';

const TO_PARKED = { 'dead-letter-exchange': '', 'dead-letter-routing-key': 'parked' };
const stream = (keys) => classic('q', { 'queue-type': 'stream', ...keys });
const YEAR = 365 * 86_400_000;

describe('what one queue can lose', () => {
  test.each([
    ['a quorum queue without limits', quorum('q'), []],
    ['a classic queue', classic('q'), ['node-lost']],
    ['a transient queue', classic('q', {}, { durable: false }), ['not-durable']],
    ['an auto-delete queue', classic('q', {}, { auto_delete: true }), ['auto-delete', 'node-lost']],
    ['the default delivery limit', classic('q', { 'queue-type': 'quorum' }), ['delivery-limit']],
    ['a high delivery limit', quorum('q', { 'delivery-limit': 100_000 }), ['delivery-limit']],
    ['one member', quorum('q', { 'quorum-initial-group-size': 1 }), ['node-lost']],
    ['a high length limit', quorum('q', { 'max-length': 1e9 }), ['overflow-drops']],
    ['a limit in bytes', quorum('q', { 'max-length-bytes': 1e9 }), ['overflow-drops']],
    ['reject-publish', quorum('q', { 'max-length': 1e6, overflow: 'reject-publish' }), []],
    ['a long TTL', quorum('q', { 'message-ttl': YEAR }), ['expired']],
    ['a TTL of 0', quorum('q', { 'message-ttl': 0 }), ['expired']],
    ['x-expires', quorum('q', { expires: YEAR, ...TO_PARKED, ...AT_LEAST_ONCE }), ['queue-expires']],
    ['a TTL, at most once', quorum('q', { 'message-ttl': 1000, ...TO_PARKED }), ['dead-letter-in-flight']],
    ['drop-head, at most once', quorum('q', { 'max-length': 9, ...TO_PARKED }), ['dead-letter-in-flight']],
    [
      'at least once without reject-publish',
      quorum('q', { ...TO_PARKED, 'dead-letter-strategy': 'at-least-once' }),
      ['dead-letter-in-flight'],
    ],
    [
      'every limit, at least once',
      quorum('q', { 'message-ttl': 1000, 'max-length': 9, 'delivery-limit': 2, ...TO_PARKED, ...AT_LEAST_ONCE }),
      [],
    ],
    ['a missing dead-letter exchange', quorum('q', { 'dead-letter-exchange': 'nowhere' }), ['dead-letter-unroutable']],
    ['the same, at least once', quorum('q', { 'dead-letter-exchange': 'nowhere', ...AT_LEAST_ONCE }), []],
    [
      'dead letters to itself',
      quorum('q', { 'dead-letter-exchange': '', 'message-ttl': 5000 }),
      ['dead-letter-cycle', 'dead-letter-in-flight'],
    ],
    ['a stream', stream({}), []],
    ['a stream with an age', stream({ 'max-age': '7D' }), ['retention']],
    ['a stream with a size', stream({ 'max-length-bytes': 2e10 }), ['retention']],
  ])('%s', async (_, queue, losses) => {
    expect((await probed({ queues: [queue, quorum('parked')] })).losses('q')).toEqual(losses);
  });

  test.each([
    [quorum('q'), ['poison-loop', 'unbounded', 'redelivered', 'rejected']],
    [
      classic('q', { 'max-length': 500, overflow: 'reject-publish' }),
      ['node-lost', 'poison-loop', 'node-down', 'overflow-refuses', 'redelivered', 'rejected'],
    ],
    [
      quorum('q', { 'dead-letter-exchange': 'nowhere', 'delivery-limit': 1, 'max-length': 50, ...AT_LEAST_ONCE }),
      ['dead-letters-held', 'overflow-refuses', 'redelivered'],
    ],
    [stream({}), ['unbounded']],
  ])('and what else happens to %j', async (queue, kinds) => {
    expect((await probed({ queues: [queue] })).about('q')).toEqual(kinds);
  });
});

describe('releases', () => {
  test('3.13 has no default delivery limit, and confirms what it cannot route to a node that is down', async () => {
    const { losses } = await probed({ queues: [classic('q', { 'queue-type': 'quorum' }), classic('c')] }, '3.13');
    expect([losses('q'), losses('c')]).toEqual([[], ['node-down-drops', 'node-lost']]);
  });

  test('mirrors outlive a node, on whatever nodes they are named, until 4.0', async () => {
    const policies = [
      { name: 'ha', pattern: '', definition: { 'ha-mode': 'nodes', 'ha-params': ['rabbit@a', 'rabbit@b'] } },
    ];
    const lossesOn = async (release) => (await probed({ queues: [classic('q')], policies }, release)).losses('q');
    expect([await lossesOn('3.13'), await lossesOn('4.2')]).toEqual([[], ['node-lost']]);
  });

  test('3.13 forgets a transient dead-letter exchange', async () => {
    const file = {
      queues: [quorum('q', { 'dead-letter-exchange': 'dlx' }), quorum('parked')],
      exchanges: [exchange('dlx', 'fanout', { durable: false })],
      bindings: [bind('dlx', 'parked')],
    };
    expect((await probed(file, '3.13')).detail('dead-letter-unroutable')).toContain('which a restart removes');
    expect((await probed(file, '4.2')).losses('q')).toEqual(['dead-letter-in-flight']);
  });

  test('only 4.3 lets a nack go past the delivery limit', async () => {
    const loops = async (release) =>
      (await probed({ queues: [quorum('q', { 'delivery-limit': 3 })] }, release)).about('q').includes('nack-loop');
    expect([await loops('4.2'), await loops('4.3')]).toEqual([false, true]);
  });
});

describe('dead letters', () => {
  const through = (type, keys, onward) => ({
    queues: [quorum('q', { 'dead-letter-exchange': 'dlx' }), quorum('parked')],
    exchanges: [exchange('in', type), exchange('dlx', 'direct')],
    bindings: [...keys.map((key) => bind('in', 'q', key)), ...onward.map((key) => bind('dlx', 'parked', key))],
  });

  test('are followed for every binding of the queue', async () => {
    const keys = Array.from({ length: 25 }, (_, index) => `k${index}`);
    expect((await probed(through('direct', keys, keys))).losses('q')).toEqual(['dead-letter-in-flight']);
    const { detail } = await probed(through('direct', keys, keys.slice(0, -1)));
    expect(detail('dead-letter-unroutable')).toBe(
      'They go to exchange `dlx` with the key `k24`, which leads to no queue.',
    );
  });

  test('depend on the publisher where the queue takes any key', async () => {
    expect((await probed(through('fanout', [''], ['q']))).losses('q')).toEqual([
      'dead-letter-key',
      'dead-letter-in-flight',
    ]);
  });

  test('keep their key through a retry queue, and reach the other subscribers again', async () => {
    const { about, losses } = await probed({
      queues: [
        quorum('wait', { 'message-ttl': 60_000, 'dead-letter-exchange': 'in', ...AT_LEAST_ONCE }),
        quorum('work', { 'dead-letter-exchange': 'retry', ...AT_LEAST_ONCE }),
        quorum('audit'),
      ],
      exchanges: [exchange('retry', 'fanout'), exchange('in', 'topic')],
      bindings: [bind('retry', 'wait'), bind('in', 'work', 'order.*'), bind('in', 'audit', 'order.#')],
    });
    expect([losses('work'), losses('wait')]).toEqual([[], []]);
    expect(about('wait')).not.toContain('dead-letters-held');
    expect(about('work')).toEqual(expect.arrayContaining(['retry-loop', 'retry-fans-out']));
  });

  test('are caught by an alternate exchange, and lost at a full queue', async () => {
    const file = through('direct', ['k'], []);
    file.exchanges = [
      exchange('in', 'direct'),
      exchange('dlx', 'direct', { arguments: { 'alternate-exchange': 'amq.fanout' } }),
    ];
    file.bindings.push(bind('amq.fanout', 'parked'));
    expect((await probed(file)).losses('q')).toEqual(['dead-letter-in-flight']);
    const full = [
      quorum('q', { 'max-length': 100, ...TO_PARKED }),
      classic('parked', { 'max-length': 9000, overflow: 'reject-publish' }),
    ];
    expect((await probed({ queues: full })).losses('q')).toContain('dead-letter-refused');
  });

  test('are not called lost where they go to a plugin’s exchange', async () => {
    const { about, losses } = await probed({
      queues: [quorum('q', { 'dead-letter-exchange': 'later' })],
      exchanges: [exchange('later', 'x-delayed-message')],
    });
    expect([losses('q'), about('q')[0]]).toEqual([[], 'dead-letter-unchecked']);
  });
});

describe('policies and exchanges', () => {
  const policy = (name, priority, definition, rest = {}) => ({ name, pattern: '^q', priority, definition, ...rest });
  const DLX = { 'dead-letter-exchange': 'dlx' };

  test.each([
    [
      [policy('a', 0, DLX), policy('b', 1, { 'max-length': 5 })],
      'policy-shadowed',
      '`b` wins, so it gets no `dead-letter-exchange` from `a`.',
    ],
    [
      [policy('a', 0, DLX), policy('b', 1, { 'federation-upstream-set': 'all' })],
      'policy-shadowed',
      '`b` wins, so it gets no `dead-letter-exchange` from `a`.',
    ],
    [[policy('a', 0, DLX), policy('b', 0, { expires: 5000 })], 'policy-tie', '`a` and `b` both have the priority 0.'],
    [[policy('a', 0, { ...DLX, 'delivery-limit': 3 })], 'policy-unfit', 'It gets no `dead-letter-exchange` from `a`.'],
  ])('%j', async (policies, kind, text) => {
    const { detail, probe, findings } = await probed({ queues: [classic('q')], policies });
    expect(detail(kind)).toBe(text);
    const { log } = await probe.replay(findings.find((finding) => finding.kind === kind).cases[0]);
    expect(log.programs.map(({ error }) => error)).toEqual(log.programs.map(() => undefined));
  });

  test('a policy that repeats every key, or is for something else, shadows nothing', async () => {
    const policies = [
      policy('a', 0, DLX),
      policy('b', 1, { ...DLX, expires: 5000 }),
      policy('c', 0, { 'max-length': 1 }, { 'apply-to': 'streams' }),
    ];
    expect(
      (await probed({ queues: [classic('q')], policies })).about('q').filter((kind) => kind.startsWith('policy')),
    ).toEqual([]);
  });

  test('an exchange that leads nowhere is told, and is no loss', async () => {
    const exchanges = [
      exchange('empty', 'topic'),
      exchange('in', 'direct', { arguments: { 'alternate-exchange': 'gone' } }),
      exchange('fine', 'direct'),
    ];
    const { findings } = await probed({
      queues: [quorum('q')],
      exchanges,
      bindings: [bind('in', 'q'), bind('fine', 'q')],
    });
    expect(findings.at(-1).cases.map(({ name, detail }) => [name, detail])).toEqual([
      ['empty', 'Nothing is bound to it.'],
      ['in', 'Its alternate exchange `gone` does not exist.'],
    ]);
  });
});

test('losses agree with RabbitMQ’s documented rules, whatever else the file holds, and each replay shows its loss', async () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const designs = fc.record({
    isQuorum: fc.boolean(),
    ttl: maybe(fc.constantFrom(500, 60_000, YEAR)),
    length: maybe(fc.constantFrom(1, 7, 1e7)),
    overflow: fc.constantFrom('drop-head', 'reject-publish'),
    limit: fc.constantFrom(-1, 0, 3, 500, undefined),
    route: fc.constantFrom('none', 'works', 'broken'),
    isCareful: fc.boolean(),
    byPolicy: fc.boolean(),
    bystanders: fc.nat(2),
  });
  const check = async ({ isQuorum, ttl, length, overflow, limit, route, isCareful, byPolicy, bystanders }) => {
    const given = {
      'message-ttl': ttl,
      'max-length': length,
      overflow,
      'dead-letter-exchange': route === 'none' ? undefined : 'dlx',
      ...(isQuorum && { 'delivery-limit': limit, 'dead-letter-strategy': isCareful ? 'at-least-once' : undefined }),
    };
    const others = Array.from({ length: bystanders }, (_, index) => `other${index}`);
    const { losses, probe, findings } = await probed({
      queues: [
        ...others.map((name) => classic(name, { 'max-length': 0 })),
        classic('q', { 'queue-type': isQuorum ? 'quorum' : 'classic', ...(!byPolicy && given) }),
        quorum('parked'),
      ],
      policies: byPolicy ? [{ name: 'p', pattern: '^q$', definition: given }] : [],
      exchanges: [exchange('in', 'topic'), exchange('dlx', 'topic')],
      bindings: [
        ...others.map((name) => bind('in', name, '#')),
        bind('in', 'q', 'a.*'),
        bind('dlx', 'parked', route === 'works' ? 'a.#' : 'b'),
      ],
    });
    const atMostOnce = !(isQuorum && isCareful && overflow === 'reject-publish');
    const expected = {
      'dead-letter-unroutable': route === 'broken' && atMostOnce,
      'overflow-drops': route === 'none' && length !== undefined && overflow === 'drop-head',
      expired: route === 'none' && ttl !== undefined,
      'delivery-limit': route === 'none' && isQuorum && limit !== -1,
      'node-lost': !isQuorum,
      'dead-letter-in-flight': route === 'works' && atMostOnce,
    };
    expect(losses('q')).toEqual(Object.keys(expected).filter((kind) => expected[kind]));
    for (const { cases } of findings.filter(({ kind }) => expected[kind])) {
      const { messages } = new History((await probe.replay(cases.find(({ name }) => name === 'q'))).log.events);
      const isGone = ({ copies }) =>
        copies.every(({ ended, deadLetter }) => ended && (deadLetter ? isGone(deadLetter) : ended.fate !== 'acked'));
      const isConfirmed = ({ events }) => events.some(({ outcome }) => outcome === 'ack');
      expect([...messages.values()].some((message) => isConfirmed(message) && isGone(message))).toBe(true);
    }
  };
  await fc.assert(fc.asyncProperty(designs, check), { seed: 5672, numRuns: runs(60) });
});
