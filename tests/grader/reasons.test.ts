import { expect, test } from 'vitest';
import { findProblems } from '../../lib/grader/explain/problems.ts';
import { exploreLab } from '../../lib/grader/explore/explore-lab.ts';
import { toldOnce } from '../../lib/grader/goals/told-once.ts';
import {
  anyMomentOf,
  arrange,
  checkpoint,
  consume,
  declareExchange,
  declareQueue,
  defineLab,
  goal,
  peer,
  publish,
  run,
} from '../../lib/grader/lab-api.ts';
import { playStory } from '../../lib/grader/story/play.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { judge } from './judge.ts';

const program = (code) => ({
  'main.js': `import amqp from 'amqplib';
const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createConfirmChannel();
const send = (queue, text) => channel.sendToQueue(queue, Buffer.from(text));
${code}`,
});
const setup = arrange('Declare', [declareQueue('in'), declareQueue('out'), declareExchange('x', 'direct')]);
const feed = run(peer('shop', [publish(['job 1', 'job 2'], { key: 'in' })]));

test.each([
  ['only forbids something', ({ program }) => program('main').heldAtMost(1)],
  ['reads the history itself', ({ history }) => ({ met: history.messages.size === 0, expected: 'none', seen: '' })],
  ['asks how the story ends', ({ queue }) => queue('out').exists()],
  ['looks at a checkpoint that never came', ({ queue }) => queue('out').at('later').isEmpty()],
])('after a limit, a goal that %s is not met', async (_name, check) => {
  const result = await judge([setup, run('main'), checkpoint('later')], check, program('for (;;) console.log(1);'));
  expect(result).toMatchObject({ met: false, seen: 'the run was stopped before that' });
});

test('the same goes for a limit in a further play', async () => {
  const lab = defineLab({
    id: 'x',
    title: 'X',
    brief: 'X',
    data: (_random, vary) => ({ isBad: vary.sometimes('it goes badly') }),
    story: ({ isBad }) => [setup, run('main', { args: isBad ? ['bad'] : [] })],
    goals: [goal('g', 'G', ({ queue }) => queue('out').isEmpty())],
  });
  const files = program('while (process.argv[2]) console.log(1);');
  const { goals, limit } = await exploreLab({ lab }, { runtime: await loadRuntime(), files, seed: 1 });
  expect([limit.name, goals[0].met]).toEqual(['output', false]);
});

test.each([
  [
    'a limit, and not a lost connection',
    'for (;;) console.log(1);',
    'The run was stopped at a limit. Both were never published.',
  ],
  [
    'a loss before the error that followed it',
    "send('nowhere', 'a'); await channel.waitForConfirms(); throw new Error('oh');",
    '1 of the 2 was published to a queue called `nowhere`, which did not exist then. `main` stopped at line 5 with Error: oh. 1 of the 2 was never published.',
  ],
  [
    'a return as a return, once for all keys',
    "for (const key of 'ab') channel.publish('x', key, Buffer.from(key), { mandatory: true });",
    'Both were published to `x` when no binding matched the keys `a` and `b`, so the broker returned them. No second publish of them reached the broker.',
  ],
  [
    'an exit that overtook the publishes',
    "send('out', 'a'); send('out', 'b'); process.exit();",
    'Both were never published. Nothing had the body `a`. A publish only reaches the broker if the program stays connected long enough to send it.',
  ],
])('a reason tells %s', async (_name, code, why) => {
  const result = await judge([setup, run('main')], ({ queue }) => queue('out').holds(['a', 'b']), program(code));
  expect(result.why).toBe(why);
});

test('another item is not taken for a wrong body', async () => {
  const check = ({ queue }) => queue('out').holds(['job 1'], { allowOthers: true });
  const { why } = await judge([setup, run('main')], check, program("send('out', 'job 2');"));
  expect(why).toBe('It was never published. Nothing had the body `job 1`.');
});

test('a peer is not blamed for a queue that is missing', async () => {
  const steps = [setup, feed, run(peer('bank', [consume('payouts')]))];
  const { why } = await judge(steps, ({ program }) => program('bank').acked(['job 1']));
  expect(why).toMatch(/^The lab’s `bank` could not go on: NOT_FOUND - no queue 'payouts'/);
});

test.each([
  ["send('out', m.content + ' dne'); channel.ack(m);", /^A different body was published: `job 1 dne`/],
  ["channel.ack(m); send('out', m.content + ' dne');", /acknowledged it before publishing/],
])('an ack is blamed only if it came early: %s', async (code, why) => {
  const check = ({ program }) => program('main').answeredBeforeAck(['job 1', 'job 2'], (job) => `${job} done`);
  const result = await judge([setup, feed, run('main')], check, program(`channel.consume('in', (m) => { ${code} });`));
  expect(result).toMatchObject({ met: false, why: expect.stringMatching(why) });
});

test('a program that is cut short at any moment is not told that it never acknowledges', async () => {
  const files = program(`channel.consume('in', async (m) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    send('out', 'done');
    await channel.waitForConfirms();
    channel.ack(m);
  });`);
  const options = { runtime: await loadRuntime(), files, seed: 1 };
  const steps = [setup, feed, anyMomentOf(run('main'), 'it is killed')];
  const { moments } = (await playStory(steps, options)).interruptions.get('it is killed');
  expect(moments.length).toBeGreaterThan(4);
  for (const moment of moments) {
    const variation = [{ kind: 'moment', name: 'it is killed', moment }];
    const { log, history } = await playStory(steps, { ...options, variation });
    expect(findProblems(log, history, files), JSON.stringify(moment)).toEqual([]);
  }
});

test('a cause is shown once, and a sentence about a goal’s own subject each time', () => {
  const whys = ['`a. b` broke. One is lost.', '`a. b` broke. Two are lost.', 'It should be `2`.', 'It should be `2`.'];
  const told = toldOnce(
    whys.map((why, index) => ({ title: `G${index}`, met: false, expected: `thing ${index}`, why })),
  );
  expect(told.map(({ why }) => why)).toEqual(whys.with(1, 'The cause is the same as for “G0”. Two are lost.'));
});
