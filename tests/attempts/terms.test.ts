import { describe, expect, test } from 'vitest';
import { rulesSchema } from '@/lib/classroom/assignments/rules.ts';
import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';
import { endOf, termsFor } from '@/lib/classroom/assignments/terms.ts';
import { spanText } from '@/lib/classroom/assignments/wording.ts';
import { countedScore, latenessOf } from '@/lib/classroom/attempts/counting.ts';
import { copiedSettings } from '@/lib/classroom/teaching/copies.ts';

const at = (time, day = 8) => new Date(`2027-03-${String(day).padStart(2, '0')}T${time}Z`);
const rules = (given = {}) => rulesSchema.parse(given);
const usual = { section: null, extraTime: 1 };
const none = { dueAt: null, closesAt: null, extraMinutes: 0, extraAttempts: 0 };
const quiz = {
  opensAt: at('10:00'),
  dueAt: at('10:45'),
  closesAt: at('11:00'),
  rules: rules({ timeLimitMinutes: 30 }),
  addedMinutes: 0,
  sectionDates: [{ section: 'B', opensAt: at('14:00'), dueAt: at('14:45'), closesAt: at('15:00') }],
};

describe('a student’s terms', () => {
  test.each([
    ['the usual', usual, null, '10:45', '11:00', 30],
    ['a section', { section: 'B', extraTime: 1 }, null, '14:45', '15:00', 30],
    ['time and a half', { section: null, extraTime: 1.5 }, null, '11:00', '11:15', 45],
    ['a later due time', usual, { ...none, dueAt: at('12:00') }, '12:00', '12:00', 30],
    [
      'everything at once',
      { section: 'B', extraTime: 2 },
      { ...none, closesAt: at('16:00'), extraMinutes: 5 },
      '15:20',
      '16:35',
      65,
    ],
  ])('with %s', (_, student, extension, due, closes, minutes) => {
    const terms = termsFor(quiz, student, extension);
    expect(terms).toMatchObject({ dueAt: at(due), closesAt: at(closes), timeLimitMs: minutes * 60_000 });
  });

  test('with no time limit, extra time stretches an exam but not a week', () => {
    const [untimed, double] = [
      { ...quiz, rules: rules() },
      { section: null, extraTime: 2 },
    ];
    expect(termsFor(untimed, double).closesAt).toEqual(at('12:00'));
    expect(termsFor({ ...untimed, closesAt: at('11:00', 15) }, double).closesAt).toEqual(at('11:00', 15));
  });

  test('an attempt ends at its time limit or the closing time, unless it was reopened for longer', () => {
    const terms = termsFor(quiz, usual);
    expect(endOf(terms, { startedAt: at('10:10') })).toEqual(at('10:40'));
    expect(endOf(terms, { startedAt: at('10:50') })).toEqual(at('11:00'));
    expect(endOf(terms, { startedAt: at('10:10'), reopenedUntil: at('10:20') })).toEqual(at('10:40'));
    expect(endOf(terms, { startedAt: at('10:10'), reopenedUntil: at('13:00') })).toEqual(at('13:00'));
    expect(endOf({ ...terms, closesAt: null, timeLimitMs: null }, { startedAt: at('10:10') })).toBeNull();
  });
});

test.each([
  ['day', at('10:00'), 0],
  ['day', at('10:00:00.001'), 0.1],
  ['day', at('10:00', 9), 0.1],
  ['day', at('10:01', 9), 0.2],
  ['hour', at('12:30'), 0.3],
  ['hour', at('10:00', 9), 1],
  ['once', at('10:00', 20), 0.1],
])('10%% by the %s, due at 10:00 on the 8th and received %s, takes %d', (per, receivedAt, penalty) => {
  expect(latenessOf(rules({ latePenalty: { percent: 10, per } }), at('10:00'), receivedAt).penalty).toBe(penalty);
});

describe('what counts', () => {
  const attempt = (number, points, time, more = {}) => {
    return {
      id: `${number}`,
      number,
      points,
      maxPoints: 10,
      unmarked: 0,
      state: 'submitted',
      submittedAt: at(time),
      receivedAt: at(time),
      ...more,
    };
  };
  const attempts = [
    attempt(1, 4, '08:00'),
    attempt(2, 8, '09:00'),
    attempt(3, 9, '11:00'),
    attempt(4, null, '12:00', { state: 'running', submittedAt: null }),
  ];
  const score = (counts, list = attempts) =>
    countedScore(rules({ counts, latePenalty: { percent: 50, per: 'once' } }), at('10:00'), list);

  test.each([
    ['best', 8],
    ['first', 4],
    ['latest', 4.5],
    ['average', 5.5],
  ])('%s, after the late penalty, is %d', (counts, points) => {
    expect(score(counts)).toMatchObject({ points: expect.closeTo(points), maxPoints: 10, pending: null });
  });

  test('the best of equal shares is the earliest, though 3 × 0.4 is a hair above 1.2', () => {
    const equal = [attempt(1, 1.5, '08:00', { maxPoints: 5 }), attempt(2, 3, '11:00', { maxPoints: 4 })];
    const late = rules({ latePenalty: { percent: 60, per: 'once' } });
    expect(countedScore(late, at('10:00'), equal)).toMatchObject({ points: 1.5, maxPoints: 5 });
  });

  test('is undecided while an attempt that could count is', () => {
    const waiting = [attempt(1, 4, '08:00'), attempt(2, 1, '09:00', { unmarked: 1 })];
    expect([score('best', waiting).pending, score('first', waiting).pending]).toEqual(['marking', null]);
    expect(score('best', [])).toBeNull();
  });
});

test.each([
  [{ opensAt: '2027-03-08T10:00:00Z', dueAt: '2027-03-08T04:00:00-05:00' }, 'due before it opens'],
  [{ dueAt: '2027-03-08T10:00:00Z', closesAt: '2027-03-08T09:00:00Z' }, 'close before it is due'],
  [
    { closesAt: '2027-03-08T10:00:00Z', sectionDates: [{ section: 'B', opensAt: '2027-03-09T10:00:00Z' }] },
    '“B” it would close',
  ],
  [{ dueAt: '2027-03-08T10:00' }, 'needs a date and an offset'],
  [{ rules: { attempts: 0 } }, 'from 1 to 100'],
  [{ rules: { timeLimitMinutes: 1.5 } }, 'whole number'],
  [{ rules: { startCode: '- - a -' } }, 'at least 4'],
  [{ rules: { startCode: `${'-'.repeat(50_000)}a` } }, 'at most 40'],
])('settings %#: a mistake is named', (settings, message) => {
  expect(settingsSchema.safeParse({ title: 'Quiz', ...settings }).error.issues[0].message).toContain(message);
});

test('next term holds again what was released by hand', () => {
  const settings = settingsSchema.parse({ title: 'Quiz', rules: { release: { answers: 'released' } } });
  const { release } = copiedSettings(settings, 7, 'UTC').rules;
  expect(release).toEqual({ scores: 'submitted', answers: 'held', solutions: 'closed' });
});

test('spans are said in two units at most', () => {
  const spans = [1, 60_000, 90_000, 5_400_000, 86_460_000, 90_060_000].map(spanText);
  expect(spans).toEqual(['1 second', '1 minute', '1 minute 30 seconds', '1 hour 30 minutes', '1 day', '1 day 1 hour']);
});
