import { describe, expect, test } from 'vitest';
import { gradeLab } from '../../lib/grader/grade-lab.ts';
import * as api from '../../lib/grader/lab-api.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { judge } from './judge.ts';

const {
  advance,
  arrange,
  checkpoint,
  consume,
  declareExchange,
  declareQueue,
  deleteQueue,
  goal,
  peer,
  publish,
  restartBroker,
  run,
  start,
  stop,
} = api;

const ITEMS = [{ id: 1 }, { id: 2 }, { id: 3 }];
const send = (items = ITEMS, options = {}, name = 'shop') =>
  run(peer(name, [publish(items, { key: 'q', ...options })]));
const queue = (options) => arrange('Set up', [declareQueue('q', options), declareQueue('dead')]);

describe('a missed goal says why', () => {
  const holds = ({ queue }) => queue('q').holds(ITEMS, { noun: 'order', from: 'shop', inOrder: true });
  const toDead = { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' };
  test.each([
    [
      'All 3 were transient, and a classic queue discards those at a restart.',
      'removed',
      [queue(), send(ITEMS, { properties: { deliveryMode: 1 } }), restartBroker()],
    ],
    ['All 3 were in `q`, which is not durable', 'removed', [queue({ durable: false }), send(), restartBroker()]],
    [
      "All 3 expired in `q` under the queue's TTL",
      'removed',
      [queue({ arguments: { 'x-message-ttl': 500 } }), send(), advance(1000)],
    ],
    [
      '1 of the 3 was dead-lettered from `q` because the queue was over its length limit.',
      'removed',
      [queue({ arguments: { 'x-max-length': 2, ...toDead } }), send()],
    ],
    [
      '1 of the 3 was refused by `q`, which was full.',
      'refused',
      [queue({ arguments: { 'x-max-length': 2, 'x-overflow': 'reject-publish' } }), send()],
    ],
    ['All 3 were published to a queue called `q`, which did not exist then.', 'unroutable', [send(), queue()]],
    [
      'when no binding matched the key `q`',
      'unroutable',
      [queue(), arrange('X', [declareExchange('x', 'direct')]), send(ITEMS, { exchange: 'x' })],
    ],
    ['All 3 reached only `dead`.', 'published', [queue(), send(ITEMS, { key: 'dead' })]],
    [
      '2 of the 3 were taken from `q` and acknowledged by `worker`.',
      'removed',
      [queue(), send(), run(peer('worker', [consume('q', { count: 2 })]))],
    ],
    [
      'All 3 went with `q`: a client deleted it.',
      'removed',
      [queue(), send(), arrange('Again', [deleteQueue('q'), declareQueue('q')])],
    ],
    ['All 3 came from `forger`, not from `shop`.', 'enqueued', [queue(), send(ITEMS, {}, 'forger')]],
    ['`{"id":1}` came more than once.', 'enqueued', [queue(), send([...ITEMS, ITEMS[0]])]],
    ['`extra` should not be among them.', 'enqueued', [queue(), send([...ITEMS, 'extra'])]],
    ['`{"id":3}` came too early.', 'enqueued', [queue(), send(ITEMS.toReversed())]],
  ])('%s', async (why, type, steps) => {
    expect(await judge(steps, holds)).toMatchObject({
      met: false,
      expected: '3 orders in `q`',
      why: expect.stringContaining(why),
      at: { type },
    });
  });

  test('with the error that stopped the program', async () => {
    const { why } = await judge([queue(), run('shop')], holds, { 'shop.js': '\nnull.x;' });
    expect(why).toMatch(/^`shop` stopped at line 2 with TypeError.*\. All 3 were never published\.$/);
  });

  test('when the program is missing', async () => {
    expect((await judge([queue(), run('shop')], holds)).why).toContain('There is no program called shop');
  });
});

test('bodies match however their JSON is written', async () => {
  const result = await judge([queue(), send(['{ "b": 2,\n "a": 1 }'])], ({ queue }) =>
    queue('q').holds([{ a: 1, b: 2 }]),
  );
  expect(result.met).toBe(true);
});

test.each([
  [['a', 'a', 'b'], { allowDuplicates: true }, true],
  [['a', 'b', 'a'], { allowDuplicates: true }, true],
  [['b', 'a', 'b'], { allowDuplicates: true }, false],
  [['x', 'a', 'y', 'b', 'z'], { allowOthers: true }, true],
  [['b', 'x', 'a'], { allowOthers: true }, false],
])('the order of %j, with %j, is that of each item’s first coming', async (sent, options, met) => {
  const check = ({ queue }) => queue('q').holds(['a', 'b'], { inOrder: true, ...options });
  expect((await judge([queue(), send(sent)], check)).met).toBe(met);
});

test('at a checkpoint, a program is judged as it was then', async () => {
  const files = { 'main.js': 'setTimeout(() => eval(process.argv[2]), 5000);' };
  const isMet = async (steps, check) =>
    (await judge(steps, ({ program }) => check(program('main').at('then')), files)).met;
  const later = (code) => [start('main', { args: [code] }), checkpoint('then'), advance(10_000)];
  expect(await isMet(later('1'), (main) => main.finished())).toBe(false);
  expect(await isMet(later('null.x'), (main) => main.ranCleanly())).toBe(true);
  expect(await isMet([run('main'), checkpoint('then'), start('main')], (main) => main.finished())).toBe(true);
});

test('a program cannot end a step early by tampering with its timers', async () => {
  const files = { 'main.js': 'new (setTimeout(() => {}).constructor)(() => {}, [], 1, false, 0);' };
  const steps = [queue(), run('main'), send()];
  expect((await judge(steps, ({ queue }) => queue('q').holds(ITEMS), files)).met).toBe(true);
});

test('a goal can look at an earlier moment', async () => {
  const steps = [queue({ durable: false }), send(), checkpoint('before'), restartBroker()];
  expect((await judge(steps, ({ queue }) => [queue('q').at('before').holds(ITEMS), queue('q').isAbsent()])).met).toBe(
    true,
  );
  expect(await judge(steps, ({ queue }) => queue('q').isEmpty())).toMatchObject({ met: false, seen: 'no such queue' });
});

test('traits are named as a student would say them', async () => {
  const steps = [queue({ arguments: { 'x-message-ttl': 60 } })];
  const result = await judge(steps, ({ queue }) =>
    queue('q').has({ type: 'classic', exclusive: false, messageTtlMs: 60_000 }),
  );
  expect(result).toMatchObject({ met: false, expected: '`q`: message TTL 1 minute', seen: 'message TTL 60 ms' });
});

test('a queue that was deleted and declared again is not the same queue', async () => {
  const steps = [queue(), arrange('Again', [deleteQueue('q'), declareQueue('q')])];
  expect(await judge(steps, ({ queue }) => queue('q').wasKept())).toMatchObject({ met: false, seen: 'it was deleted' });
});

test('what a program received, acknowledged and had confirmed', async () => {
  const steps = [
    queue(),
    start(peer('holder', [consume('q', { settle: 'hold' })])),
    send(),
    stop('holder'),
    run(peer('worker', [consume('q', { workMs: 100 })])),
  ];
  const all = ({ program }) => [
    program('shop').hadConfirmed(ITEMS),
    program('holder').received(ITEMS),
    program('worker').acked(ITEMS),
    program('worker').ranCleanly(),
  ];
  expect((await judge(steps, all)).met).toBe(true);
  expect(await judge(steps, ({ program }) => program('holder').acked(ITEMS))).toMatchObject({ met: false, seen: '0' });
});

test('a fault in the lab is reported as that, and never as a pass', async () => {
  const lab = {
    id: 'x',
    title: 'X',
    brief: 'X',
    story: () => [],
    goals: [goal('g', 'G', ({ queue }) => queue('q').at('never').exists())],
  };
  const report = await gradeLab({ lab }, { runtime: await loadRuntime(), files: {}, seed: 1 });
  expect(report).toMatchObject({ passed: false, goals: [], labFault: 'The story has no checkpoint called "never"' });
});

test('a run that trips a limit never passes, even with every goal met', async () => {
  const lab = {
    id: 'x',
    title: 'X',
    brief: 'X',
    story: () => [queue(), checkpoint('declared'), run('main')],
    goals: [goal('g', 'G', ({ queue }) => queue('q').at('declared').exists())],
  };
  const report = await gradeLab(
    { lab },
    { runtime: await loadRuntime(), files: { 'main.js': 'while (true);' }, seed: 1 },
  );
  expect(report).toMatchObject({ passed: false, goals: [{ met: true }], limit: { name: 'fuel' } });
});
