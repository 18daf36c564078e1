import { expect, test } from 'vitest';
import { createRandom } from '@/lib/broker/random.ts';
import { shiftedValues } from '@/lib/classroom/assignments/shift.ts';
import { whatStudentsMeet } from '@/lib/classroom/assignments/summary.ts';
import { layOut } from '@/lib/classroom/teaching/plan-layout.ts';
import { wallClockOf } from '@/lib/ui/kit/wall-clock.ts';
import { inWeeks } from '@/lib/ui/teach/planner/calendar.ts';
import { planRequest } from '../support/plans.ts';

const NEW_YORK = 'America/New_York';
const item = (role, id) => ({ key: id, id, title: id, role, minutes: null, isAssigned: false });

const syllabusOf = (sizes) => ({
  version: '',
  modules: sizes.map((size, m) => ({
    title: `${m}`,
    lessons: Array.from({ length: size }, (_, n) => [
      item('lesson', `${m}.${n}`),
      ...(n === size - 1 ? [item('test', `${m}.test`)] : []),
    ]),
  })),
  exams: [item('exam', 'final')],
});

const plan = (sizes, changes, zone = NEW_YORK) =>
  layOut(syllabusOf(sizes), planRequest(syllabusOf(sizes), changes), zone);
const idsIn = (weeks) => weeks.map(({ items }) => items.map(({ id }) => id).join(' '));

test('short modules share a week, long ones are split, and a free week moves the rest', () => {
  expect(idsIn(plan([1, 1, 3], { weeks: 2 }))).toEqual(['0.0 0.test 1.0 1.test', '2.0 2.1 2.2 2.test', 'final']);
  expect(idsIn(plan([1, 3], { weeks: 3, freeWeeks: [1] }))).toEqual([
    '0.0 0.test',
    '',
    '1.0 1.1',
    '1.2 1.test',
    'final',
  ]);
});

test('any plan keeps the course’s order, fills its weeks and keeps the time on the wall', () => {
  const random = createRandom(17);
  const upTo = (most) => 1 + Math.floor(random() * most);
  for (let run = 0; run < 40; run++) {
    const sizes = Array.from({ length: upTo(6) }, () => upTo(5));
    const zone = [NEW_YORK, 'Europe/Berlin', 'Australia/Lord_Howe'][run % 3];
    const changes = {
      weeks: upTo(12),
      freeWeeks: [upTo(4)],
      firstDay: `2031-${['02', '09', '10'][upTo(3) - 1]}-2${upTo(8)}`,
    };
    const weeks = plan(sizes, changes, zone);
    const items = weeks.flatMap((week) => week.items);
    const all = [...syllabusOf(sizes).modules.flatMap(({ lessons }) => lessons.flat()), { id: 'final' }];
    expect(items.map(({ id }) => id)).toEqual(all.map(({ id }) => id));
    const lessons = sizes.reduce((a, b) => a + b);
    expect(weeks.filter((week) => week.items.length > 0)).toHaveLength(Math.min(changes.weeks, lessons) + 1);
    const times = items.map(({ opensAt, dueAt }) =>
      [opensAt, dueAt].map((at) => wallClockOf(at, zone).slice(-5)).join(),
    );
    expect(new Set(times)).toEqual(new Set(['09:00,23:59']));
  }
});

test('work that is due on an earlier weekday is due in the next week, and a skipped hour leaves it open', () => {
  const first = (opens, due) => plan([1], { lessons: { opens, due } })[0].items[0];
  const monday = { day: 0, time: '09:00' };
  expect(first(monday, monday)).toMatchObject({
    opensAt: '2031-03-03T14:00:00.000Z',
    dueAt: '2031-03-10T13:00:00.000Z',
  });
  expect(first({ day: 6, time: '02:45' }, { day: 6, time: '03:15' })).toMatchObject({
    opensAt: '2031-03-09T07:45:00.000Z',
    dueAt: '2031-03-09T08:15:00.000Z',
  });
});

test('a shift moves every date by the wall’s clock, and nothing else', () => {
  const [before, after] = ['2031-03-07T22:00:00.000Z', '2031-03-14T21:00:00.000Z'];
  const dated = (at) => ({ title: before, opensAt: null, dueAt: at, closesAt: at, 'dueAt:Evening': at, answersAt: at });
  expect(shiftedValues(dated(before), 7, NEW_YORK)).toEqual(dated(after));
  expect(shiftedValues(dated(after), -7, NEW_YORK)).toEqual(dated(before));
});

test('the timeline’s weeks begin on the day on which most work opens, in the class’s zone', () => {
  const opening = (opensAt) => ({ opensAt, dueAt: null, closesAt: null });
  const items = ['2031-03-13T03:00Z', '2031-03-06T04:00Z', '2031-03-11T12:00Z', null].map(opening);
  expect(inWeeks(items, NEW_YORK)).toEqual([
    { start: Date.parse('2031-03-05') / 86_400_000, items: [items[1], items[2]] },
    { start: Date.parse('2031-03-12') / 86_400_000, items: [items[0]] },
    { start: null, items: [items[3]] },
  ]);
});

const [OPENS, DUE] = ['2031-03-03T09:00:00Z', '2031-03-04T09:00:00Z'];

test.each([
  [
    'quiz',
    { dueAt: DUE, attempts: 1 },
    'Students can start this quiz at once, with no time limit and 1 attempt, and it is due on Tue 4 Mar 2031, 09:00 UTC, with late work taken at any time with no penalty.',
  ],
  [
    'quiz',
    { opensAt: OPENS, dueAt: DUE, closesAt: DUE, timeLimitMinutes: 90, startCode: 'blue' },
    'Students can start this quiz from Mon 3 Mar 2031, 09:00 UTC, with a start code, 1 hour 30 minutes and any number of attempts, and it is due on Tue 4 Mar 2031, 09:00 UTC.',
  ],
  ['lesson', {}, 'Students can start this lesson at once, on its own page, and it has no deadline.'],
  [
    'lab',
    { closesAt: '2031-01-01T09:00:00Z', 'closesAt:Evening': DUE },
    'Unless their section has other dates, students cannot start this lab, because it closed on Wed 1 Jan 2031, 09:00 UTC.',
  ],
])('what students meet of a %s with %j', (kind, values, sentence) => {
  expect(whatStudentsMeet(kind, values, 'UTC', new Date('2031-02-01'))).toBe(sentence);
});
