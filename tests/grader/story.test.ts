import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeAnswer } from '../../lib/grader/answer-files.ts';
import { brokerStateAt } from '../../lib/grader/history/broker-state.ts';
import * as api from '../../lib/grader/lab-api.ts';
import { applyUpdate, emptyLog } from '../../lib/grader/run-log.ts';
import { playStory } from '../../lib/grader/story/play.ts';
import { Agenda } from '../../lib/grader/world/agenda.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { sender } from '../support/labs.ts';

const {
  advance,
  arrange,
  consume,
  declareQueue,
  dropConnection,
  killNode,
  peer,
  publish,
  rabbitmqctl,
  run,
  start,
  waitUntil,
} = api;

const play = async (steps, options = {}) =>
  playStory(steps, { runtime: await loadRuntime(), files: {}, seed: 1, ...options });
const setUp = (options) => arrange('Set up', [declareQueue('q', options)]);
const lengthOf = ({ started, ended }) => ended.at - started.at;

test('a step ends on exit, on idleness, or at its deadline', async () => {
  const files = { 'exits.js': 'setTimeout(() => {}, 300);', 'ticks.js': 'setInterval(() => {}, 100);' };
  const { log } = await play(
    [setUp(), run('exits'), run(peer('idle', [consume('q')])), run('ticks', { withinMs: 5000 })],
    { files },
  );
  expect(log.programs.map(({ outcome }) => outcome)).toEqual(['exited', 'exited', 'idle', 'stopped']);
  const [, exits, idle, ticks] = log.steps.map(lengthOf);
  expect([exits, idle < 100, ticks]).toEqual([300, true, 5000]);
});

test('waiting ends as soon as the condition holds', async () => {
  const ticker = start(peer('ticker', [publish([1, 2, 3, 4, 5], { key: 'q', everyMs: 10_000 })]));
  const { history } = await play([setUp(), ticker, waitUntil('Three', (history) => history.messages.size === 3)]);
  expect(history.messages.size).toBe(3);
});

test('the story goes on around a program that is blocked', async () => {
  const files = { 'busy.js': 'const end = Date.now() + 5000; while (Date.now() < end); console.log("awake");' };
  const { log } = await play([start('busy'), setUp(), advance(10_000)], { files });
  expect(log.events.find(({ type }) => type === 'queue-declared').at).toBeLessThan(2000);
  expect(log.output).toMatchObject([{ text: 'awake\n', at: 5000 }]);
});

test('a peer finds a running node, and a cut connection returns what it held', async () => {
  const holder = start(peer('holder', [consume('q', { settle: 'hold' })]));
  const steps = [
    setUp({ type: 'quorum' }),
    killNode(1),
    run(peer('shop', [publish(['a'], { key: 'q' })])),
    holder,
    dropConnection('holder'),
  ];
  const { history, log } = await play(steps, { nodes: 3 });
  expect(brokerStateAt(history).queues[0].ready).toMatchObject([{ deliveries: 1 }]);
  expect(log.programs.at(-1).error.message).toBe('The connection was lost');
});

test("a student's rabbitmqctl file is played line by line, up to the first failure", async () => {
  const files = {
    'ops.sh': `#!/bin/sh\r\n\r\nrabbitmqctl set_policy ttl '^q$' \\\r\n '{"message-ttl":5}'\r\nrabbitmqctl nonsense\r\nrabbitmqctl delete_queue q`,
  };
  const { history, log } = await play([setUp(), rabbitmqctl({ file: 'ops.sh' })], { files });
  expect(brokerStateAt(history).queues[0].info.settings.messageTtlMs).toBe(5);
  expect(log.programs[1].error.frames).toEqual([{ file: 'ops.sh', line: 5 }]);
});

test('a quotation in a rabbitmqctl file may span lines, and a comment never does', async () => {
  const files = {
    'ops.sh': `# It's a comment \\\nrabbitmqctl set_policy ttl '^q$' '{\n  "message-ttl": 5\n}' # isn't it\nrabbitmqctl ${'x'.repeat(5000)}`,
  };
  const { history, log } = await play([setUp(), rabbitmqctl({ file: 'ops.sh' })], { files });
  expect(brokerStateAt(history).queues[0].info.settings.messageTtlMs).toBe(5);
  expect(log.programs[1].error.frames).toEqual([{ file: 'ops.sh', line: 5 }]);
  expect(log.programs[1].error.message).toHaveLength(2000);
});

test('a file with a second ending cannot stand in for a read-only one', async () => {
  const starter = { 'main.js': "import './fixed.js';", 'fixed.ts': "console.log('fixed');" };
  const files = completeAnswer(starter, ['fixed.ts'], { 'fixed.js.js': "console.log('mine');" });
  expect((await play([run('main')], { files })).log.output).toMatchObject([{ text: 'fixed\n' }]);
});

test('the same source and seed give the same log, and its updates add up to it', async () => {
  const steps = () => [run('send', { input: [1, 2, 3] }), api.restartBroker()];
  const files = { 'send.js': sender('{ messageId: crypto.randomUUID(), timestamp: Date.now() }') };
  const streamed = emptyLog();
  const { log } = await play(steps(), { files, onUpdate: (update) => applyUpdate(streamed, structuredClone(update)) });
  expect(streamed).toEqual(log);
  expect((await play(steps(), { files })).log).toEqual(log);
  expect((await play(steps(), { files, seed: 2 })).log).not.toEqual(log);
});

test('an answer is laid over the starter, and cannot replace a read-only file under any ending', () => {
  const starter = { 'a.js': 'starter', 'b.js': 'starter', 'fixed.ts': 'starter' };
  expect(completeAnswer(starter, ['fixed.ts'], { 'a.ts': 'mine', 'fixed.js': 'mine', fixed: 'mine' })).toEqual({
    'a.ts': 'mine',
    'b.js': 'starter',
    'fixed.ts': 'starter',
  });
});

test('the agenda runs by time, then in the order of adding, and skips what was cancelled', () => {
  const entries = fc.array(fc.record({ at: fc.nat(5), isCancelled: fc.boolean() }));
  const property = fc.property(entries, (planned) => {
    const agenda = new Agenda();
    const ran = [];
    for (const entry of planned) {
      const timer = agenda.add(entry.at, () => ran.push(entry));
      if (entry.isCancelled) timer.cancel();
    }
    while (agenda.nextAt !== null) agenda.runNext();
    const expected = planned.filter((entry) => !entry.isCancelled).sort((a, b) => a.at - b.at);
    return (
      agenda.awaited === 0 && ran.length === expected.length && ran.every((entry, index) => entry === expected[index])
    );
  });
  expect(fc.check(property, { seed: 1 }).failed).toBe(false);
});
