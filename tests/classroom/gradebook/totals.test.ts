import { describe, expect, test } from 'vitest';
import { rounded, standingOf } from '@/lib/classroom/gradebook/standing.ts';
import { bandsOf, correlation, discrimination, median, tenths } from '@/lib/classroom/gradebook/statistics.ts';
import { totalOf } from '@/lib/classroom/gradebook/total.ts';

const counted = (points, pending = null, lateMs = 0) => ({
  ...{ points, pending, maxPoints: 10 },
  attempts: [{ id: 'a', number: 1, lateMs, penalty: 0 }],
});
const standing = (work) => standingOf({ counted: null, inProgress: false, pastDue: false, maxPoints: 10, ...work });

describe('a standing', () => {
  test.each([
    ['not-due', null, {}],
    ['missing', null, { pastDue: true }],
    ['in-progress', null, { inProgress: true }],
    ['missing', null, { inProgress: true, pastDue: true }],
    ['in-progress', null, { inProgress: true, isExpected: true, pastDue: true }],
    ['scored', 0, { counted: counted(0), pastDue: true }],
    ['scored', 4, { counted: counted(4), inProgress: true }],
    ['marking', null, { counted: counted(4, 'marking') }],
    ['grading', null, { counted: counted(0, 'grading') }],
    ['excused', null, { counted: counted(4), override: { points: 9, excused: true } }],
    ['scored', 0, { counted: counted(4, 'marking'), override: { points: 0, excused: false } }],
    ['missing', null, { pastDue: true, override: { points: null, excused: false } }],
  ])('is %s with %s points', (status, points, work) => {
    expect(standing(work)).toMatchObject({ status, points });
  });

  test('says when it was late, unless staff set the score', () => {
    const late = { counted: counted(4, null, 1) };
    expect(standing(late).late).toBe(true);
    expect(standing({ ...late, override: { points: 5, excused: false } }).late).toBeUndefined();
  });
});

describe('a total', () => {
  const weighing = (...weights) => weights.map((weight) => ({ weight, categoryId: null }));
  const eight = standing({ counted: counted(8) });

  test.each([
    [{ counted: counted(0) }, { percent: 20, missing: 0, excused: 0, awaiting: 0 }],
    [{ pastDue: true }, { percent: 20, missing: 1, excused: 0, awaiting: 0 }],
    [{ override: { excused: true } }, { percent: 80, missing: 0, excused: 1, awaiting: 0 }],
    [{ counted: counted(1, 'marking') }, { percent: 80, missing: 0, excused: 0, awaiting: 1 }],
    [{}, { percent: 80, missing: 0, excused: 0, awaiting: 0 }],
  ])('tells apart %j', (work, total) => {
    expect(totalOf([eight, standing(work)], weighing(1, 3), [])).toMatchObject(total);
  });

  test('is nothing while nothing counts', () => {
    expect(totalOf([eight, standing({})], weighing(0, 1), []).percent).toBeNull();
    expect(totalOf([standing({ pastDue: true, maxPoints: 0 })], weighing(1), []).percent).toBeNull();
  });

  test('rounds a half up, whatever binary makes of it', () => {
    expect([1.005, 2.675, 0.1 + 0.2, 2 / 3].map(rounded)).toEqual([1.01, 2.68, 0.3, 0.67]);
  });
});

describe('statistics', () => {
  test('discrimination equals the point-biserial formula', () => {
    const rests = [0.9, 0.8, 0.4, 0.6, 0.3, 0.2];
    const responses = rests.map((rest, index) => ({ rest, credit: index < 3 ? 1 : 0 }));
    const deviation = Math.sqrt(rests.reduce((sum, rest) => sum + (rest - 3.2 / 6) ** 2, 0) / 6);
    expect(discrimination(responses)).toBeCloseTo(((2.1 / 3 - 1.1 / 3) / deviation) * Math.sqrt(0.5 * 0.5), 10);
    expect(discrimination(responses.slice(1, 5))).toBeNull();
  });

  test('there is no correlation with what does not vary', () => {
    expect(correlation([0.1, 0.5, 0.9].map((rest) => [0.1, rest]))).toBeNull();
  });

  test('medians, tenths and thirds', () => {
    expect([[], [3], [9, 1], [10, 2, 1]].map(median)).toEqual([null, 3, 5, 2]);
    expect(tenths([0, 0.3, 0.7, 0.7, 0.99, 1, 1.2])).toEqual([1, 0, 0, 1, 0, 0, 0, 2, 0, 3]);
    const shares = [0, 0.1, 0.5, 0.5, 0.9, 1];
    expect(shares.map(bandsOf(shares))).toEqual(['lower', 'lower', 'middle', 'middle', 'upper', 'upper']);
    expect(bandsOf([1, 1, 1])(1)).toBe('middle');
  });
});
