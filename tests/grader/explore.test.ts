import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  advance,
  anyMomentOf,
  arrange,
  crashBroker,
  declareQueue,
  defineHidden,
  defineLab,
  goal,
  met,
  missed,
  publish,
  run,
  start,
  stop,
  waitUntilIdle,
} from 'warren/lab';
import { exploreLab } from '@/lib/grader/explore/explore-lab.ts';
import { gradeLab } from '@/lib/grader/grade-lab.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';

const source = (body) => ({
  'main.js': `import amqp from 'amqplib';
    import { setTimeout as sleep } from 'node:timers/promises';
    const connection = await amqp.connect(process.env.AMQP_URL);
    const channel = await connection.createConfirmChannel();
    const send = (id, queue = 'out') => channel.sendToQueue(queue, Buffer.from(JSON.stringify({ id })), { persistent: true });
    ${body}`,
});

const lab = (fields) => defineLab({ id: 'a', title: 'A', brief: 'A.', story: () => [], ...fields });
const queues = arrange('Queues', [declareQueue('in'), declareQueue('out')]);
const holdsIf = (id, isMet) =>
  goal(id, id, (context) => (isMet(context) ? met('so') : missed({ expected: 'so', seen: 'not so' })));

async function explore(module, body = '', options = {}) {
  const report = await exploreLab(module, { runtime: await loadRuntime(), files: source(body), seed: 1, ...options });
  expect(report.labFault).toBeNull();
  return report;
}

describe('ranges', () => {
  test('whatever the seed, a miss at either end is found, and shrunk to one departure near its edge', async () => {
    const property = fc.asyncProperty(
      fc.integer({ min: 1 }),
      fc.integer({ min: 3000, max: 59_000 }),
      async (seed, edge) => {
        const varied = lab({
          data: (_, vary) => ({
            ms: vary.duration('it takes {}', 1000, 60_000, 2000),
            n: vary.integer('{} wait', 0, 99, 5),
          }),
          goals: [holdsIf('long', ({ ms }) => ms <= edge), holdsIf('none', ({ n }) => n > 0)],
        });
        const [long, none] = (await explore({ lab: varied }, '', { seed })).goals;
        expect(none.play.when).toBe('0 wait');
        expect(long.play.variation).toHaveLength(1);
        expect(long.play.variation[0].value / edge).toSatisfy((ratio) => ratio > 1 && ratio < 1.5);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('no play leaves a range, and each choice is tried', async () => {
    const seen = [];
    const data = (_, vary) => ({ ms: vary.duration('{}', 1234, 56_789), node: vary.oneOf('node {}', [1, 2, 3]) });
    await explore({ lab: lab({ plays: 50, data, goals: [holdsIf('a', (each) => seen.push(each))] }) });
    const times = seen.map(({ ms }) => ms);
    expect([Math.min(...times), Math.max(...times), new Set(seen.map(({ node }) => node)).size]).toEqual([
      1234, 56_789, 3,
    ]);
  });

  test('a miss that needs two departures names both', async () => {
    const data = (_, vary) => ({
      a: vary.sometimes('it rains'),
      b: vary.sometimes('it is late'),
      c: vary.sometimes('no'),
    });
    const { play } = await explore({ lab: lab({ data, goals: [holdsIf('a', ({ a, b }) => !(a && b))] }) });
    expect(play.when).toBe('it rains and it is late');
  });

  test('a hidden miss shows nothing of its play', async () => {
    const open = lab({ data: (_, vary) => ({ a: vary.sometimes('it rains') }), goals: [holdsIf('open', () => true)] });
    const report = await explore({
      lab: open,
      hidden: defineHidden(open, { goals: [holdsIf('secret', ({ a }) => !a)] }),
    });
    expect([report.passed, report.play, report.goals[1].play.when]).toEqual([false, undefined, 'it rains']);
  });

  test('a lab that was bundled without plays gets the usual one alone', async () => {
    const { plays: _, ...old } = lab({
      data: (random) => ({ n: random.integer(1, 1e9) }),
      goals: [holdsIf('a', () => true)],
    });
    expect((await explore({ lab: old })).plays).toBe(1);
  });
});

describe('timing', () => {
  const sending = lab({
    timing: { networkMs: 30, diskMs: 2000 },
    story: () => [queues, run('main', { withinMs: 500 })],
    goals: [goal('safe', 'Safe', ({ program }) => [program('main').finished(), program('main').awaitedEveryConfirm()])],
  });

  test('a sleep does not stand in for a confirm, and the counterexample plays again exactly', async () => {
    const body = 'send("a"); await sleep(100); await connection.close();';
    const { play, log, goals } = await explore({ lab: sending }, body);
    expect(play.when).toMatch(/^a write to disk takes 1\d0 ms$/);
    const again = await gradeLab(
      { lab: sending },
      { runtime: await loadRuntime(), files: source(body), seed: 1, ...play },
    );
    expect(again.log).toEqual(log);
    expect(again.goals[0]).toEqual({ ...goals[0], play: undefined });
  });

  test('time lost to the network and the disk does not count against a deadline', async () => {
    const body = 'for (const id of "abcd") { send(id); await channel.waitForConfirms(); } await connection.close();';
    for (const seed of [1, 2, 3]) expect((await explore({ lab: sending }, body, { seed })).passed).toBe(true);
  });

  test('each channel keeps its order, but two channels have none between them', async () => {
    const ordered = {
      ...sending,
      goals: [
        goal('order', 'In order', ({ queue }) => queue('out').holds([{ id: 'a' }, { id: 'b' }], { inOrder: true })),
      ],
    };
    const two = (then) => `const other = await connection.createChannel(); send('a'); ${then}
      other.sendToQueue('out', Buffer.from('{"id":"b"}'));`;
    expect((await explore({ lab: ordered }, 'send("a"); send("b");')).passed).toBe(true);
    expect((await explore({ lab: ordered }, two('await channel.waitForConfirms();'))).passed).toBe(true);
    expect((await explore({ lab: ordered }, two(''))).play.variation).toEqual([{ kind: 'reversed' }]);
  });

  test('a wait that the lab owns takes as long as the lab says', async () => {
    const work = lab({
      data: (_, vary) => ({ ms: vary.duration('the work takes {}', 100, 5000) }),
      story: ({ ms }) => [queues, run('main', { waits: { 100: ms } })],
      goals: [
        goal('first', 'Done first', ({ queue }) =>
          queue('out').holds([{ id: 'done' }, { id: 'ack' }], { inOrder: true }),
        ),
      ],
    });
    const { play } = await explore(
      { lab: work },
      'sleep(100).then(() => send("done")); sleep(200).then(() => send("ack"));',
    );
    expect(play.when).toMatch(/^the work takes 2\d0 ms$/);
  });

  test('a list of waits is used in turn, so that later work can finish first', async () => {
    const order = ['b', 'a', 'c'].map((id) => ({ id }));
    const work = lab({
      story: () => [queues, run('main', { waits: { 100: [900, 0] } })],
      goals: [goal('order', 'The second is first', ({ queue }) => queue('out').holds(order, { inOrder: true }))],
    });
    const source =
      'sleep(100).then(() => send("a")); sleep(100).then(() => send("b")).then(() => sleep(100)).then(() => send("c"));';
    expect((await explore({ lab: work }, source)).passed).toBe(true);
  });

  test('polling through a long lull is no runaway, and a tight loop is', async () => {
    const lull = lab({
      plays: 0,
      data: (_, vary) => ({ ms: vary.duration('nothing comes for {}', 1000, 3_600_000) }),
      story: ({ ms }) => [queues, start('main', { withinMs: 0 }), advance(ms)],
      goals: [holdsIf('a', () => true)],
    });
    const polling = (ms) => `for (;;) { await channel.get('in'); ${ms ? `await sleep(${ms})` : ''} }`;
    expect((await explore({ lab: lull }, polling(100))).passed).toBe(true);
    expect((await explore({ lab: lull }, polling(0))).limit).toMatchObject({
      name: 'traffic',
      when: 'nothing comes for 1 hour',
    });
  });
});

describe('a fault at any moment', () => {
  const ITEMS = ['a', 'b', 'c'].map((id) => ({ id }));
  const relay = (...fault) =>
    lab({
      story: () => [
        queues,
        arrange('Work', [publish(ITEMS, { key: 'in' })]),
        start('main', { withinMs: 0 }),
        anyMomentOf(waitUntilIdle(), 'it stops'),
        ...fault,
        run('main'),
      ],
      goals: [goal('all', 'All', ({ queue }) => queue('out').holds(ITEMS, { allowDuplicates: true }))],
    });
  const worker = (handle) => `await channel.prefetch(1);
    await channel.consume('in', async (m) => { const { id } = JSON.parse(m.content); ${handle} });`;

  test('lands between an ack and the next call, on every seed', async () => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const { play, log } = await explore(
        { lab: relay(stop('main')) },
        worker('channel.ack(m); await sleep(5); send(id);'),
        { seed },
      );
      expect(play.when).toMatch(/^it stops just after `main` acknowledges `[abc]`$/);
      expect(log.events[play.event]).toMatchObject({ type: 'removed', reason: 'ack' });
    }
  });

  test('never fails a worker that waits for its confirm', async () => {
    const safe = worker('send(id); await channel.waitForConfirms(); channel.ack(m);');
    const crashing = { ...relay(crashBroker()), timing: { networkMs: 20, diskMs: 300 } };
    const report = await explore({ lab: crashing }, safe);
    expect(report.passed).toBe(true);
    expect(report.plays).toBeGreaterThan(20);
  });
});

test.each([
  [{}, {}, undefined],
  [{ 'x-expires': 60_000 }, {}, 'an expiry of 1 minute'],
  [{ 'x-message-ttl': 60_000 }, {}, 'a message TTL of 1 minute'],
  [{ 'x-message-ttl': 60_000 }, { forMs: 60_000 }, undefined],
  [{ 'x-max-length': 1000 }, {}, 'a limit of 1,000 messages'],
  [{ 'x-max-length': 1000 }, { upTo: 10 }, undefined],
  [{ 'x-max-length-bytes': 50 }, { upTo: 100 }, 'a limit of 50 bytes'],
])('keepsMessages: a queue with %j, under %j, has %s', async (args, options, seen) => {
  const story = () => [arrange('Queue', [declareQueue('q', { arguments: args })])];
  const { goals } = await explore({
    lab: lab({ story, goals: [goal('a', 'A', ({ queue }) => queue('q').keepsMessages(options))] }),
  });
  expect(goals[0].met ? undefined : goals[0].seen).toBe(seen);
});
