import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '@/lib/grader/history/history.ts';
import { experimentSchema, movedTo } from '@/lib/grader/live/experiment.ts';
import { EXAMPLE } from '@/lib/ui/playground/example.ts';
import { fragmentOf, workIn } from '@/lib/ui/playground/link.ts';
import { recentProblems } from '@/lib/ui/playground/recent-problems.ts';
import { Refusal } from '@/lib/words/refusal.ts';
import { anyAction, ctl, get, JS, openLive, PROGRAMS, PY, publish, queue, start } from './live.ts';

const problemsIn = (log) => recentProblems({ log, history: new History(log.events) });
const outcomes = (log) => log.programs.filter(({ file }) => file).map(({ outcome }) => outcome);

test.each([
  ['JavaScript', Object.keys(PROGRAMS).filter((file) => file.endsWith('.js')), 25],
  ['both languages', ['producer.js', 'busy.js', 'producer.py', 'worker.py'], 6],
])('in %s, a link replays to the same log however the clock was ticked', async (_name, files, numRuns) => {
  const ticks = fc.array(fc.oneof(fc.nat(3), fc.nat(1200)), { maxLength: 4 });
  const session = fc.array(fc.tuple(anyAction(files), ticks), { minLength: 4, maxLength: 9 });
  const slice = fc.constantFrom(7, 50, Infinity);
  const property = fc.asyncProperty(session, fc.nat(), slice, slice, async (done, seed, first, second) => {
    const live = await openLive({ seed }, { stepsPerSlice: first });
    for (const [action, durations] of done) {
      await live.runner.act(action);
      for (const durationMs of durations) await live.runner.advance(durationMs);
    }
    await live.runner.advance(0);
    const { experiment } = workIn(fragmentOf({ files: EXAMPLE.files, experiment: live.runner.experiment }));
    expect((await openLive(experiment, { stepsPerSlice: second })).log).toEqual(live.log);
  });
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
});

test('each start keeps the source that it had, and the seed decides what is random', async () => {
  const live = await openLive();
  await live.runner.act(start('a.js', 'console.log("first", Math.random())'));
  await live.runner.act(start('a.js', 'console.log("second")'));
  const { experiment } = live.runner;
  expect(live.printed()).toMatch(/^first 0\.\d+\nsecond\n$/);
  expect((await openLive(experiment)).printed()).toBe(live.printed());
  expect((await openLive({ ...experiment, seed: 2 })).printed()).not.toBe(live.printed());
});

test('a program that waits in a loop takes its time, and the clock does not leap', async () => {
  const { runner, log, printed } = await openLive();
  await runner.act(start('busy.js', PROGRAMS['busy.js'].replace('900', '3000')));
  await runner.act(publish('jobs', { copies: 2 }));
  const acks = () => log.events.filter(({ fate }) => fate === 'acked').length;
  await runner.advance(2500);
  expect([acks(), printed(), log.endedAt < 2700]).toEqual([0, '', true]);
  await runner.advance(1000);
  expect([acks(), printed()]).toEqual([1, 'busy\n']);

  await runner.act(start('once.js', 'for (const end = Date.now() + 500; Date.now() < end; ); console.log("over")'));
  await runner.advance(3000);
  expect([acks(), printed(), outcomes(log)]).toEqual([2, 'busy\nover\nbusy\n', ['running', 'exited']]);
});

test('a limit stops only the program that trips it, and a long leap trips none', async () => {
  const { runner, log } = await openLive();
  await runner.act(start('steady.js', 'setInterval(() => {}, 2)'));
  await runner.act(start('loop.js', 'while (true);'));
  await runner.advance(45_000);
  expect([log.limit.name, outcomes(log)]).toEqual(['fuel', ['running', 'limit']]);
  await runner.act(start('fine.js', ''));
  expect(log.limit).toBe(null);
});

test('a program that prints without end fills the log, which ends the broker', async () => {
  const { runner } = await openLive();
  await runner.act(start('loud.js', 'const line = "x".repeat(400_000); setInterval(() => console.log(line), 1000)'));
  await expect(runner.advance(3_600_000)).rejects.toThrow('more than its log can hold');
});

test('a leap that is stopped leaves an experiment that replays', async () => {
  const live = await openLive({}, { stepsPerSlice: 20 });
  await live.runner.act(start('producer.js', PROGRAMS['producer.js']));
  await live.runner.advance(3_600_000, AbortSignal.abort());
  await live.runner.act(get('jobs'));
  await live.runner.advance(0);
  expect(live.log.endedAt).toBeLessThan(60_000);
  expect((await openLive(live.runner.experiment)).log).toEqual(live.log);
});

test.each([
  ['a syntax error', start('a.js', 'const = 1;'), 'SyntaxError'],
  ['a killed node', start('a.js', JS, 2), 'ECONNREFUSED'],
  ['a syntax error in Python', start('a.py', 'def f(:'), 'SyntaxError'],
  ['a killed node in Python', start('a.py', PY, 2), 'AMQPConnectionError'],
])('a program that fails before it connects shows its error: %s', async (_name, action, quote) => {
  const { runner, log } = await openLive();
  await runner.act({ kind: 'kill-node', node: 2 });
  await runner.act(action);
  expect(problemsIn(log)).toMatchObject([{ kind: 'error', quote: expect.stringContaining(quote) }]);
  await runner.act(start('fine.js', ''));
  expect(problemsIn(log)).toEqual([]);
});

test('a thirteenth program is not run, even from a link', async () => {
  const actions = Array(13).fill({ at: 0, action: start('a.js', 'setInterval(() => {}, 1000)') });
  const { log } = await openLive({ actions });
  expect(outcomes(log)).toEqual([...Array(12).fill('running'), 'threw']);
  expect(problemsIn(log)[0].quote).toContain('At most 12 programs');
});

test('the example’s Python worker joins its JavaScript producer late, and does the jobs', async () => {
  const { runner, printed } = await openLive();
  const { files } = EXAMPLE;
  await runner.act(start('producer.js', files['producer.js']));
  await runner.advance(2500);
  await runner.act(start('worker.py', files['worker.py'], 3));
  await runner.advance(5000);
  expect(printed()).toBe('done: job 1\ndone: job 2\ndone: job 3\n');
});

test.each([
  ['is not a recording', () => '{"steps": 1}', 'not in a form'],
  ['is of another run', (text) => text.replace(/(digest\\":)\d+/, '$11'), 'no longer fits'],
])('what Python’s worker says is refused if it %s', async (_name, tamper, message) => {
  const { runner } = await openLive({}, { tamper });
  await expect(runner.act(start('a.py', PY))).rejects.toThrow(message);
});

test('an action past a limit is refused, and changes nothing', async () => {
  const { runner, log } = await openLive();
  for (const letter of 'ab') await runner.act(start('a.js', `//${letter.repeat(190_000)}`));
  const before = structuredClone([log, runner.experiment]);
  await expect(runner.act(start('a.js', `//${'c'.repeat(190_000)}`))).rejects.toThrow('at most 500,000 characters');
  await expect(runner.act(publish('q', { copies: 1001 }))).rejects.toThrow(Refusal);
  expect([log, runner.experiment]).toEqual(before);
});

test('an experiment moves to another release, and to one node', async () => {
  const live = await openLive();
  const done = [
    queue('q'),
    { kind: 'kill-node', node: 3 },
    start('a.js', `${JS}console.log("in")`, 2),
    ctl('list_queues name'),
  ];
  for (const action of done) await live.runner.act(action);
  const moved = experimentSchema.parse(movedTo(live.runner.experiment, { nodes: 1, release: '3.10' }));
  expect(moved.actions.map(({ action }) => action.kind)).toEqual(['declare-queue', 'start', 'rabbitmqctl']);
  const { log, printed } = await openLive(moved);
  expect(log.events[0]).toMatchObject({ release: '3.10', nodes: 1 });
  expect(printed()).toMatch(/^in\n.*\bq\b/s);
});
