// Marks, overrides, the gradebook, the live view and the plain export, through their routes.
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, test } from 'vitest';
import { sweep } from '@/lib/classroom/attempts/clock.ts';
import { auditTrail } from '@/lib/classroom/gradebook/audit-trail.ts';
import { gradebookOf } from '@/lib/classroom/gradebook/gradebook.ts';
import { liveView } from '@/lib/classroom/gradebook/live.ts';
import { markingOf } from '@/lib/classroom/gradebook/marking.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../../support/api.ts';
import { assign, MIDTERM } from '../../support/assignments.ts';
import { markBody, sit } from '../../support/attempts.ts';
import { makeClass } from '../../support/classes.ts';

withFreshSite();

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000);

let room: Awaited<ReturnType<typeof makeClass>>;
beforeAll(async () => {
  const names = ['=Ada()', 'Ben', 'Cleo', 'Dev', 'Émile', 'Fay'];
  const students = names.map((name, index) => ({ name, externalId: `00${index}`, section: index < 2 ? 'A' : 'B' }));
  room = await makeClass({ course: 'exam-hall', students });
});

const mark = (who, attempt, body, question = 'why') =>
  who('PUT', `classes/${room.id}/attempts/${attempt.id}/marks/${question}`, body);
const act = (method, assignment, route, body) =>
  room.assistant(method, `classes/${room.id}/assignments/${assignment.id}/${route}`, body);
const override = (assignment, { seat }, fields) =>
  act('PUT', assignment, `overrides/${seat.id}`, { points: null, excused: false, comment: '', revision: 0, ...fields });
const stored = async ({ id }) => (await database()).attempt.findUniqueOrThrow({ where: { id } });
const summaries = async ({ id }, kind) =>
  (await auditTrail(room.staff, { assignment: id, kind, page: 1 })).rows.map(({ summary }) => summary);

describe('a class with every kind of standing', () => {
  beforeAll(async () => {
    const [ada, ben, cleo, dev, emile] = room.students;
    const rules = { latePenalty: { percent: 25, per: 'day' } };
    const quiz = await assign(room, MIDTERM, { title: '+Quiz', dueAt: hoursAgo(5).toISOString(), weight: 3, rules });
    const next = await assign(room, MIDTERM, { title: 'Next', dueAt: hoursAgo(-5).toISOString() });
    await sit(quiz, ada, { router: 'sealed-right', password: 'sealed-key' }, { at: hoursAgo(2) });
    await sit(quiz, ben, { router: 'sealed-wrong' }, { at: hoursAgo(6) });
    await sit(quiz, cleo, { why: 'So that it is not lost.' }, { at: hoursAgo(6) });
    await override(quiz, dev, { excused: true });
    await override(quiz, emile, { points: 9 });
    await sit(next, ada, { router: 'sealed-right' });
    await sit(next, ben, {}, { submit: false });
  });

  test('exports each in its own way', async () => {
    const { body } = await room.instructor('GET', `classes/${room.id}/export`);
    expect(parse(body).map((row) => row.toSpliced(2, 3).join('|'))).toEqual([
      "Name|ID|'+Quiz (out of 12)|Next (out of 12)|Total (%)|Missing|Excused|Awaiting marking",
      // 3 points less a quarter, then (3 × 2.25 + 1 × 2) / (4 × 12).
      "'=Ada()|000|2.25|2|18.23|0|0|0",
      'Ben|001|0|In progress|0|0|0|0',
      'Cleo|002|Awaiting marking|Not yet due||0|0|1',
      'Dev|003|Excused|Not yet due||0|1|0',
      'Émile|004|9|Not yet due|75|0|0|0',
      'Fay|005|Missing|Not yet due|0|1|0|0',
    ]);
    expect(parse((await room.instructor('GET', `classes/${room.id}/export?section=A`)).body)).toHaveLength(3);
  });

  test.each([
    [{ section: 'A' }, '=Ada() Ben'],
    [{ q: 'EMILE' }, 'Émile'],
    [{ q: '003' }, 'Dev'],
    [{ show: 'missing' }, 'Fay'],
    [{ show: 'awaiting' }, 'Cleo'],
    [{ show: 'removed' }, ''],
    [{ sort: '-total' }, 'Émile =Ada() Ben Fay Cleo Dev'],
    [{ sort: 'nonsense', page: 99, section: 'A' }, '=Ada() Ben'],
  ])('lists %j', async (query, names) => {
    const { rows } = await gradebookOf(room.id, { page: 1, ...query });
    expect(rows.map(({ student }) => student.name).join(' ')).toBe(names);
  });
});

describe('marking', () => {
  test('of two markers at once, one saves and the other is shown that mark', async () => {
    const quiz = await assign(room);
    const attempt = await sit(quiz, room.students[0], { router: 'sealed-right', why: 'To be safe.' });
    expect(await markingOf(quiz, { page: 1 })).toMatchObject({
      number: 5,
      waiting: 1,
      rows: [{ text: 'To be safe.' }],
    });

    for (const revision of [0, 1]) {
      const replies = await Promise.all([
        mark(room.instructor, attempt, markBody(attempt, 3, 1, { revision, comment: `I${revision}` })),
        mark(room.assistant, attempt, markBody(attempt, 3, 2.5, { revision, comment: `A${revision}` })),
      ]);
      const [loser, winner] = replies.map(({ body }) => body).sort((a, b) => a.saved - b.saved);
      expect([loser.saved, winner.saved, loser.theirs.revision]).toEqual([false, true, winner.revision]);
      expect(await stored(attempt)).toMatchObject({ points: 2 + loser.theirs.points, unmarked: 0 });
    }
    expect(await summaries(quiz, 'score')).toHaveLength(2);
  });

  test('a mark replaces the key until it is taken back', async () => {
    const quiz = await assign(room);
    const attempt = await sit(quiz, room.students[0], { router: 'sealed-right' });
    await mark(room.assistant, attempt, markBody(attempt, 2, 0.5), 'router');
    expect((await stored(attempt)).points).toBe(0.5);
    await mark(room.assistant, attempt, markBody(attempt, 2, null, { revision: 1, comment: 'Fine.' }), 'router');
    expect((await stored(attempt)).points).toBe(2);
    expect(await summaries(quiz, 'score')).toEqual([
      'Attempt 1, “What routes a message?”: Took back the mark of 0.5. Commented “Fine.”.',
      'Attempt 1, “What routes a message?”: Gave 0.5 / 2, where the key gave 2.',
    ]);
  });

  test('refuses what is out of range, or was meant for another answer', async () => {
    const quiz = await assign(room);
    const attempt = await sit(quiz, room.students[0], { why: 'First.' });
    const refusal = async (body, question?) => (await mark(room.assistant, attempt, body, question)).body.message;
    expect(await refusal(markBody(attempt, 3, 4))).toBe('This question is out of 3.');
    expect(await refusal(markBody(attempt, 3, -1))).toBe('A mark cannot be negative.');
    expect(await refusal(markBody(attempt, 5, 1))).toContain('now out of 3');
    expect(await refusal(markBody(attempt, 3, 1), 'absent')).toBe('There is no such question.');
    await act('POST', quiz, 'reopen', { attempt: attempt.id, minutes: 5 });
    expect(await refusal(markBody(attempt, 3, 1))).toContain('still running');
    await sit(quiz, room.students[0], {}, { at: hoursAgo(-0.01) });
    expect(await refusal(markBody(attempt, 3, 1))).toContain('has been reopened');
  });
});

test('an override is audited, and never silently replaced', async () => {
  const quiz = await assign(room);
  const [ada] = room.students;
  await sit(quiz, ada, { router: 'sealed-right' });
  expect((await override(quiz, ada, { points: 120 })).body.message).toContain('out of 12');
  await override(quiz, ada, { points: 13, comment: 'Bonus.' });
  expect((await override(quiz, ada, { excused: true })).body).toMatchObject({ saved: false, theirs: { points: 13 } });
  await override(quiz, ada, { revision: 1 });
  expect(await summaries(quiz, 'score')).toEqual([
    'Changed the score from 13 / 12 (overridden) to 2 / 12. Removed the comment “Bonus.”.',
    'Changed the score from 2 / 12 to 13 / 12 (overridden). Commented “Bonus.”.',
  ]);
});

test('the live view follows the clock and what staff do', async () => {
  const quiz = await assign(room, MIDTERM, { rules: { timeLimitMinutes: 30 } });
  const [ada, ben] = room.students;
  const overdue = await sit(quiz, ada, { router: 'sealed-right' }, { at: hoursAgo(1), submit: false });
  const running = await sit(quiz, ben, { router: 'sealed-right', password: '' }, { submit: false });
  await sweep();
  expect((await liveView(quiz, { page: 1 })).counts).toEqual({
    inSeveralBrowsers: 0,
    working: 1,
    notStarted: 4,
    notSubmitted: 0,
    handedIn: 1,
  });

  await act('PATCH', quiz, 'minutes', { seat: null, base: { minutes: 0 }, values: { minutes: 5 } });
  await act('PATCH', quiz, 'minutes', { seat: ben.seat.id, base: { minutes: 0 }, values: { minutes: 2 } });
  await act('POST', quiz, 'reopen', { attempt: overdue.id, minutes: 3 });
  await act('POST', quiz, 'notices', { text: 'Read question 2 twice.' });
  expect((await act('PATCH', quiz, 'minutes', { base: { minutes: 5 }, values: { minutes: 10 } })).status).toBe(400);
  expect(await liveView(quiz, { page: 1, show: 'working' })).toMatchObject({
    rows: [{ name: '=Ada()' }, { extraMinutes: 2, attempt: { answered: 1, endsAt: +running.endsAt + 7 * 60_000 } }],
    notices: [{ text: 'Read question 2 twice.' }],
  });
});

test('a class that is read in several batches exports every student once, with their own score', async () => {
  const large = await makeClass({ course: 'exam-hall', students: [] });
  const { id: assignmentId } = await assign(large, MIDTERM);
  const numbers = Array.from({ length: 1250 }, (_, n) => n);
  const db = await database();
  await db.seat.createMany({
    data: numbers.map((n) => ({ id: `s${n}`, classId: large.id, name: `S ${n}`, token: `t${n}` })),
  });
  await db.override.createMany({
    data: numbers.map((n) => ({ assignmentId, seatId: `s${n}`, points: n / 100, revision: 1 })),
  });
  const [, ...rows] = parse((await large.instructor('GET', `classes/${large.id}/export`)).body);
  expect(rows.map((row) => [row[0], Number(row[5])])).toEqual(numbers.map((n) => [`S ${n}`, n / 100]));
});
