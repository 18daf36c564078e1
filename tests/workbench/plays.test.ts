import { afterEach, expect, test, vi } from 'vitest';
import { defineLab } from 'warren/lab';
import { goalTalliesOf } from '@/lib/classroom/analysis/goal-tallies.ts';
import { withoutHiddenGoals } from '@/lib/classroom/grading/submissions.ts';
import { parseStored, storedGradeSchema } from '@/lib/classroom/stored.ts';
import { counterexamplesOf, describeCounterexample, openingOf } from '@/lib/grader/explore/counterexamples.ts';
import { outlineOf } from '@/lib/grader/outline.ts';
import { runEveryPlay } from '@/lib/hosts/browser/every-play.ts';

const playOf = (when, more) => ({ variation: [{ kind: 'value', name: when, value: 1 }], when, ...more });
const miss = (id, more) => ({ id, title: id, met: false, expected: '2', seen: '1', why: 'It was lost.', ...more });
const gradeOf = (goals, more) => ({ passed: false, seed: 1, goals, labFault: null, plays: 9, ...more });
const slow = playOf('the disk is slow');
const secret = playOf('the secret happens', { isHidden: true });

afterEach(() => vi.useRealTimers());

test('code is said to work in the usual play only if that meets every goal', () => {
  const grade = gradeOf([miss('a', { play: playOf('it rains') }), miss('b', { play: slow, event: 7 })], { play: slow });
  expect(describeCounterexample(grade)).toBe(
    'It works in the usual play. But if the disk is slow, the code misses “b”. It was lost.',
  );
  expect(openingOf(grade, slow)).toBe(7);
  expect(counterexamplesOf(grade).map(({ when }) => when)).toEqual(['the disk is slow', 'it rains']);
  expect(describeCounterexample(gradeOf([miss('a'), miss('b', { play: slow })]))).toBeUndefined();
});

test('a limit in another play says when', () => {
  const limit = { name: 'fuel', message: 'It ran too long.', when: slow.when };
  const told = 'the disk is slow, the run is stopped. It ran too long.';
  expect(describeCounterexample(gradeOf([], { limit, play: slow }))).toBe(`It works in the usual play. But if ${told}`);
  expect(describeCounterexample(gradeOf([miss('a')], { limit }))).toBe(`If ${told}`);
});

test('a stored grade keeps its plays, and gives away none of a hidden goal', () => {
  const grade = gradeOf([miss('a', { play: slow }), miss('b', { play: secret, hidden: true })], { play: slow });
  expect(parseStored(storedGradeSchema, JSON.stringify(grade))).toEqual(grade);
  expect(counterexamplesOf(grade)).toEqual([slow]);
  expect(withoutHiddenGoals({ grade }).grade).toEqual({ ...grade, goals: [grade.goals[0]], plays: undefined });
});

test('analysis groups a reason whatever the play that it came in', () => {
  const goals = [miss('a', { why: 'Other.' }), miss('a', { play: slow }), miss('a', { play: playOf('it rains') })];
  const responses = goals.map((goal) => ({ who: {}, scored: { labGrading: { grade: gradeOf([goal]) } } }));
  expect(goalTalliesOf([{ id: 'a' }], responses).goals).toMatchObject([
    { reason: '1. It was lost. For example, if the disk is slow.', missedInOtherPlays: 2 },
  ]);
});

test('the outline says what varies, unless the lab is from before there were further plays', () => {
  const fields = { id: 'a', title: 'A', brief: 'A.', story: () => [], goals: [] };
  const data = (_, vary) => ({
    count: vary.integer('{} orders wait in `in`', 0, 1200),
    depot: vary.oneOf('`depot.{}` is down', ['north', 'south']),
    isFree: vary.sometimes('an order is free'),
  });
  expect(outlineOf(defineLab({ ...fields, data, timing: { networkMs: 20, diskMs: 5 } })).varies).toEqual([
    '0 to 1,200 orders wait in `in`',
    '`depot.north` or `depot.south` is down',
    'an order is free',
    expect.stringMatching(/^the network takes up to 20 m.* each way$/),
  ]);
  expect(outlineOf(fields)).not.toHaveProperty('varies');
});

test.each([
  { isPastUsual: false, killedAfterMs: 0 },
  { isPastUsual: true, killedAfterMs: 500 },
])('an abort is felt at once, and ends the worker after $killedAfterMs ms', async ({ isPastUsual, killedAfterMs }) => {
  vi.useFakeTimers();
  const runLab = vi.fn(() => new Promise(() => {}));
  const [stop, onProgress] = [new AbortController(), vi.fn()];
  const result = runEveryPlay({ runLab }, {}, stop.signal, { onUsual() {}, onProgress });
  const [, kill, listeners] = runLab.mock.lastCall;
  if (isPastUsual) listeners.onUsual({});
  stop.abort();
  listeners.onProgress({ done: 2, total: 9 });
  await expect(result).rejects.toThrow('aborted');
  expect(onProgress).not.toHaveBeenCalled();
  const abortedAt = Date.now();
  vi.runAllTimers();
  expect([kill.aborted, Date.now() - abortedAt]).toEqual([true, killedAfterMs]);
});
