import { expect, test } from 'vitest';
import { arrange, declareQueue, publish, run } from 'warren/lab';
import { explainProgramError } from '@/lib/grader/explain/errors.ts';
import { findProblems } from '@/lib/grader/explain/problems.ts';
import { play } from './play.ts';

/** The code starts on line 2, and finds two messages in a durable queue called `jobs`. */
async function problemsOf(code) {
  const setUp = arrange('Set up', [
    declareQueue('jobs'),
    publish(['a', 'b'], { key: 'jobs' }),
    publish(['astray'], { key: 'nowhere' }),
  ]);
  const { log, history, files } = await play([setUp, run('main')], { code });
  return findProblems(log, history, files).map(
    ({ kind, title, quote, why, site }) => `${kind} at ${site?.line}: ${title} | ${quote ?? ''} | ${why?.text ?? ''}`,
  );
}

test.each([
  [
    "\nawait channel.assertQueue('jobs', { durable: false })",
    /^broker at 3: The broker refused `queue.declare` and closed the channel \| 406 PRECONDITION_FAILED - inequivalent arg 'durable'.* \| The queue `jobs` already exists/,
  ],
  [
    "channel.sendToQueue('jobs', 'text')",
    /^error at 2: .*TypeError: content is not a buffer \| A message body is bytes/,
  ],
  ["channel.sendToQueue('jobs', Buffer.from({ id: 1 }))", /^error at 2: .*`Buffer.from` takes text or bytes/],
  [
    "await channel.consume('jobs', (message) => { channel.ack(message); channel.ack(message); })",
    /^broker at 2: .*unknown delivery tag.*acknowledged twice/,
  ],
  [
    "await channel.close();\nchannel.sendToQueue('jobs', Buffer.from('x'))",
    /^error at 3: .*Channel closed \| The channel or connection was already closed/,
  ],
  [
    "await channel.consume('jobs', () => {})",
    /^nudge at 2: `main` never acknowledged a message \| {2}\| It was given 2 messages/,
  ],
  [
    "await channel.assertQueue('new', { arguments: { 'x-mesage-ttl': 5 } })",
    /^nudge at 2: .*Did you mean `x-message-ttl`/,
  ],
  [
    "for (const n of '123') channel.sendToQueue('job', Buffer.from(n))",
    /^nudge at 2: A message reached no queue.*no queue was called `job`/,
  ],
  ["channel.sendToQueue('jobs', Buffer.from(String({})))", /^nudge at 2: The body is `\[object Object\]`/],
  [
    "channel.sendToQueue('jobs', Buffer.from('x'), { timestamp: Date.now() })",
    /^nudge at 2: The timestamp is in milliseconds/,
  ],
  [
    "channel.sendToQueue('jobs', Buffer.from('x'), { headers: { expiration: 5 } })",
    /^nudge at 2: A header called `expiration`/,
  ],
  ['for (;;) {}', /^limit at .*computation limit/],
])('%s', async (code, problem) => {
  expect(await problemsOf(code)).toEqual([expect.stringMatching(problem)]);
});

test('a missing await is named before the error that it causes', async () => {
  expect(await problemsOf("const other = connection.createChannel();\nawait other.assertQueue('x')")).toEqual([
    expect.stringMatching(/^nudge at 2: A missing `await` before `createChannel`/),
    expect.stringMatching(/^error at 3: .*not a function/),
  ]);
});

test.each([
  "await channel.consume('jobs', (message) => channel.ack(message))",
  "await channel.consume('jobs', (message) => channel.nack(message, false, false))",
  "await channel.consume('jobs', () => {}, { noAck: true })",
  "await channel.assertQueue('new', { arguments: { 'x-team': 'billing' } })",
])('finds nothing wrong with %s, nor with what the lab did', async (code) => {
  expect(await problemsOf(code)).toEqual([]);
});

test('an error that two starts of a program throw is told once', async () => {
  const { log, history, files } = await play([run('main'), run('main')], { code: "throw new Error('no')" });
  expect(findProblems(log, history, files).map(({ title }) => title)).toEqual([
    '`main` and `main#2` stopped with an error',
  ]);
});

test.each([
  ['ch.sendToqueue', '`ch` has no method called `sendToqueue`. Did you mean `sendToQueue`?'],
  ['this.channel.queue_declare', 'Did you mean `assertQueue`?'],
  ['conn.assertQueue', 'A channel has one. If it is a promise, an `await` is missing'],
  ['ch.waitForConfirms', 'Only a channel from `createConfirmChannel()`'],
  ['orders.frobnicate', 'Check the spelling'],
])('explains that %s is not a function', (callee, advice) => {
  expect(explainProgramError(`${callee} is not a function`).text).toContain(advice);
});
