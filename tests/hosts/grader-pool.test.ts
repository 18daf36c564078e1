import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { loadLab } from '../../lib/content/labs/load-lab.ts';
import { sideBySide } from '../../lib/grader/story/plain-stories.ts';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { stopwatchOf, threadStatFile } from '../../lib/hosts/pool/stopwatch.ts';
import { Turns } from '../../lib/hosts/pool/turns.ts';
import { SMALL_LAB } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';

const load = (files) => loadLab(tempFolder(files), tempFolder());

function poolWith(options) {
  const pool = new GraderPool(options);
  onTestFinished(() => pool.close());
  return pool;
}

test('answers graded at once each get their own result', async () => {
  const lab = await load(SMALL_LAB);
  const pool = poolWith({ size: 2 });
  const answers = [lab.solution, lab.starter, { 'send.js': 'while (true);' }, {}, lab.solution];
  const grades = await Promise.all(answers.map((files, seed) => pool.grade({ lab, files, seed })));
  expect(grades.map(({ passed, seed }) => [seed, passed])).toEqual([
    [0, true],
    [1, false],
    [2, false],
    [3, false],
    [4, true],
  ]);
});

test('a right answer that runs out of real time is tried again alone, and passes', async () => {
  const lab = await load(SMALL_LAB);
  expect(
    await poolWith({ size: 2, withinMs: 0, aloneWithinMs: 50_000 }).grade({ lab, files: lab.solution, seed: 1 }),
  ).toMatchObject({ passed: true, limit: null });
});

test('a run that is stuck in a built-in is killed, keeps its log, and leaves the pool usable', async () => {
  const pool = poolWith({ size: 1, withinMs: 2000, aloneWithinMs: 0 });
  const files = {
    'main.js': 'console.log("before"); const big = new Array(1e6).fill(1); while (true) big.indexOf(2);',
  };
  const log = await pool.runPrograms({ files, steps: sideBySide([{ file: 'main.js' }]), seed: 1 });
  expect(log).toMatchObject({
    limit: { name: 'wall-clock' },
    output: [{ text: 'before\n' }],
    programs: [{ outcome: 'limit' }],
  });
  const lab = await load(SMALL_LAB);
  expect((await pool.grade({ lab, files: lab.solution, seed: 1 })).passed).toBe(true);
});

test('hidden goals are judged by the server, and are not in the module for browsers', async () => {
  const lab = await load({
    ...SMALL_LAB,
    'hidden.ts': `import { defineHidden, goal, run } from 'warren/lab';
      import lab from './lab.ts';
      export default defineHidden(lab, {
        story: () => [run('send', { input: [] })],
        goals: [goal('secret-goal', 'Quorum', ({ queue }) => queue('orders').has({ type: 'quorum' }))],
      });`,
  });
  expect(readFileSync(lab.publicModule.path, 'utf8') + JSON.stringify(lab.outline)).not.toContain('secret-goal');
  const grade = await poolWith({ size: 1 }).grade({ lab, files: lab.solution, seed: 1 });
  expect(grade).toMatchObject({
    passed: false,
    goals: [{ met: true }, { id: 'secret-goal', met: false, hidden: true }],
  });
});

test("a lab's version follows its files, not its place", async () => {
  const [dir, cache] = [tempFolder(SMALL_LAB), tempFolder()];
  const { version } = await loadLab(dir, cache);
  expect((await load(SMALL_LAB)).version).toBe(version);
  writeFileSync(join(dir, 'lab.ts'), SMALL_LAB['lab.ts'].replace('5, 12', '5, 130'));
  expect((await loadLab(dir, cache)).version).not.toBe(version);
});

test.each([
  ["id: 'small'", "id: 'Not an id'", 'lab.ts:4: `id` must be lower-case words'],
  ["brief: 'Keep the orders.'", "brief: 'Keep", 'lab.ts:6: Unterminated string literal'],
  ["title: 'Small',", "title: 'Small',\n  hint: [],", 'lab.ts:6: `hint` is not known here. Did you mean `hints`?'],
  [
    "title: 'Small',",
    "title: 'Small',\n  readOnly: ['nope.js'],",
    'lab.ts:6: readOnly: starter/ has no file called nope.js',
  ],
  ['restartBroker()]', 'orders.none.x]', 'lab.ts:8: the lab threw while it was loaded'],
])('a mistake in lab.ts is named by line: %s → %s', async (right, wrong, message) => {
  await expect(load({ ...SMALL_LAB, 'lab.ts': SMALL_LAB['lab.ts'].replace(right, wrong) })).rejects.toThrow(message);
});

test('a flood of events stops at the limit, and a grade carries no log', async () => {
  const lab = await load(SMALL_LAB);
  const files = {
    'send.js': `const channel = await (await require('amqplib').connect('amqp://localhost')).createChannel();
      for (let n = 0; n < 1000; n++) await channel.bindQueue((await channel.assertQueue('q' + n)).queue, 'amq.fanout', '');
      for (let n = 0; n < 900; n++) channel.publish('amq.fanout', '', Buffer.from('x'));`,
  };
  const pool = poolWith({ size: 1, withinMs: 50_000 });
  const grade = await pool.grade({ lab, files, seed: 1 });
  expect(grade).toMatchObject({ passed: false, labFault: null, limit: { name: 'events' } });
  expect(JSON.stringify(grade).length).toBeLessThan(5000);
});

test('urgent work interrupts a slow run and passes those that wait, which are all still done', async () => {
  const turns = new Turns(['the one worker']);
  const order = [];
  const take = (name, isUrgent, work = async () => {}) =>
    turns.take({ isUrgent, isAlone: false }, (_, signal) => work(signal).then(() => order.push(name)));
  let tries = 0;
  const slow = async (signal) => ++tries === 1 && sleep(1e6, undefined, { signal });
  await Promise.all([take('slow', false, slow), take('practice', false), take('exam', true)]);
  expect([order, tries]).toEqual([['exam', 'slow', 'practice'], 2]);
});

test('background work goes last, and makes way for any other', async () => {
  const turns = new Turns(['the one worker']);
  const order = [];
  const take = (name, isBackground, work = async () => {}) =>
    turns.take({ isUrgent: false, isBackground, isAlone: false }, (_, signal) =>
      work(signal).then(() => order.push(name)),
    );
  let tries = 0;
  const slow = async (signal) => ++tries === 1 && sleep(1e6, undefined, { signal });
  await Promise.all([take('slow check', true, slow), take('check', true), take('practice', false)]);
  expect([order, tries]).toEqual([['practice', 'slow check', 'check'], 2]);
});

test.runIf(threadStatFile())('a stopwatch does not count what other threads use', async () => {
  const hasUsed = stopwatchOf(threadStatFile())();
  const spin = 'const { user } = process.cpuUsage(); while (process.cpuUsage().user - user < 400e3);';
  await once(new Worker(spin, { eval: true }), 'exit');
  expect(hasUsed(300)).toBe(false);
  while (!hasUsed(300));
});
