import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { countsAfter, MOST_RUNS_COUNTED, missesIn, NO_COUNTS } from '@/lib/classroom/progress/counts.ts';
import { inSpareTime, MOST_WAITING, MOST_WAITING_EACH } from '@/lib/classroom/progress/spare-time.ts';
import { ApiError } from '@/lib/ui/kit/api.ts';
import { ActivityLog, RETRY_MS } from '@/lib/ui/saving/activity-log.ts';

const LAB = { goals: ['a', 'b', 'c'].map((id) => ({ id })), hints: ['One.', 'Two.'] };
const failing = (...missed) => ({ passed: false, missed });
const PASS = { passed: true, missed: [] };

afterEach(() => void vi.useRealTimers());

test.each([
  [3, [failing('a'), failing('a'), failing('a')]],
  [1, [failing('a', 'b'), failing('a', 'b'), failing('b')]],
  [3, [failing('b'), failing('a', 'b'), failing('b')]],
  [0, [failing('a'), failing('a'), PASS]],
  [2, [PASS, failing(), failing()]],
])('%i runs have failed in a row after %j', (failedInARow, runs) => {
  expect(countsAfter(NO_COUNTS, { runs, hints: 0 }, LAB)).toMatchObject({ failedInARow });
});

test('counts do not depend on how runs are split into reports, and hold only what the lab has', () => {
  const run = fc.record({ passed: fc.boolean(), missed: fc.array(fc.constantFrom('a', 'b', 'gone', '<b>')) });
  const reports = fc.array(fc.record({ runs: fc.array(run), hints: fc.nat(9) }));
  const check = (all) => {
    const counts = all.reduce((before, report) => countsAfter(before, report, LAB), NO_COUNTS);
    const whole = { runs: all.flatMap(({ runs }) => runs), hints: Math.max(0, ...all.map(({ hints }) => hints)) };
    expect(counts).toEqual(countsAfter(NO_COUNTS, whole, LAB));
    const failed = whole.runs.filter(({ passed }) => !passed);
    expect(counts).toMatchObject({ failedRuns: failed.length, hints: Math.min(2, whole.hints) });
    expect(missesIn(counts).get('a') ?? 0).toBe(failed.filter(({ missed }) => missed.includes('a')).length);
    expect(counts.misses + counts.missed).not.toMatch(/gone|<b>/);
  };
  fc.assert(fc.property(reports, check), { seed: 17 });
  const full = { ...NO_COUNTS, failedRuns: MOST_RUNS_COUNTED };
  expect(countsAfter(full, { runs: [failing('a')], hints: 0 }, LAB).failedRuns).toBe(MOST_RUNS_COUNTED);
});

test('reports past the limits are refused at once, and the rest are served', async () => {
  const served = async (people) =>
    (await Promise.allSettled(people.map(inSpareTime))).filter(({ status }) => status === 'fulfilled').length;
  expect(await served([...Array(50).fill('ada'), 'bo'])).toBe(MOST_WAITING_EACH + 1);
  expect(await served(Array.from({ length: 300 }, (_, n) => `student ${n}`))).toBe(MOST_WAITING);
});

function logWith(answer) {
  vi.useFakeTimers();
  const sent = [];
  const call = async (report) => {
    sent.push(report);
    return answer(sent.length);
  };
  return { sent, log: new ActivityLog({ call, gapMs: 1000, onNotes() {} }) };
}

test('a browser gathers its runs, sends a lost report again as it was, and sends the rest as it leaves', async () => {
  const { sent, log } = logWith((call) => (call === 2 ? Promise.reject(new ApiError('', 429)) : { isShared: true }));
  for (const seed of [1, 2, 3]) log.ran(failing('a'), { seed });
  await vi.advanceTimersByTimeAsync(1000);
  log.openedHints(1);
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  log.stop();
  await vi.runAllTimersAsync();
  expect(sent.map(({ runs, hints, latest }) => [runs.length, hints, latest?.seed])).toEqual([
    [1, 0, 1],
    [2, 0, 3],
    [2, 0, 3],
    [0, 1, undefined],
  ]);
  expect(sent[2].id).toBe(sent[1].id);
});

test('someone in no class sends nothing', async () => {
  const { sent, log } = logWith(() => ({ isShared: false }));
  log.refresh();
  await vi.runAllTimersAsync();
  log.ran(failing('a'), {});
  log.poll();
  log.stop();
  expect(sent).toEqual([undefined]);
});
