import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { saveAnswer, savedAnswers, submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { sweep } from '@/lib/classroom/attempts/clock.ts';
import { reopenAttempt } from '@/lib/classroom/attempts/invigilate.ts';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { attemptStatus } from '@/lib/classroom/attempts/status.ts';
import { plainCsv } from '@/lib/classroom/gradebook/export/plain-csv.ts';
import { columnsOf, gradeRows } from '@/lib/classroom/gradebook/gradebook.ts';
import { liveView } from '@/lib/classroom/gradebook/live.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { handedIn } from '@/lib/classroom/gradebook/scored-work.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { talliesOf } from '@/lib/classroom/teaching/tally.ts';
import { database } from '@/lib/db/database.ts';
import { assign, LETTER_LAB, MIDTERM, solutionOf } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass } from '../support/classes.ts';
import { extend } from '../support/edits.ts';
import { cellOf, minutesFromNow, option, plus, reread, withExamHall } from './setting.ts';

const hall = withExamHall();
const END = minutesFromNow(24 * 60);
const AFTER = plus(END, 3600);
const closing = (rules = {}) => ({ closesAt: END.toISOString(), rules });
const RIGHT = { answer: option('An exchange'), revision: 1 };

describe('past due', () => {
  test('work that was only opened is as missing as work that was not, until it is submitted', async () => {
    const room = await makeClass({ course: 'exam-hall', students: ['Ada', 'Bo'] });
    const [done, lab] = [await assign(room), await assign(room, LETTER_LAB, { dueAt: END.toISOString() })];
    for (const student of room.students) await sit(done, student, { router: 'sealed-right', password: 'sealed-key' });
    const opened = await startAttempt(lab, room.students[0].seat, { number: 1 });
    expect(await cellOf(lab, room.students[0], plus(END, -1))).toBe('In progress');

    const columns = await columnsOf(room.id);
    const rows = await gradeRows(
      columns,
      room.students.map(({ seat }) => seat),
      END,
    );
    expect(rows.map(({ total }) => total.percent)).toEqual([12.5, 12.5]);
    expect(plainCsv(columns, rows).match(/,Missing,3,/g)).toHaveLength(2);
    await submitAttempt(opened, AFTER);
    expect(await cellOf(lab, room.students[0], AFTER)).toBe('0 / 10');
  });

  test('a reopened attempt is not missing, and ends even if nothing closes', async () => {
    const assignment = await assign(hall.class, MIDTERM, { dueAt: END.toISOString() });
    const attempt = await sit(assignment, hall.ada, { router: 'sealed-right' });
    await reopenAttempt(hall.class.staff, assignment, attempt.id, 5, AFTER);
    expect(await cellOf(assignment, hall.ada, AFTER)).toBe('In progress');
    await sweep(plus(AFTER, 306));
    expect(await cellOf(assignment, hall.ada, plus(AFTER, 306))).toBe('2 / 12');
  });
});

describe('at closing', () => {
  test.each([
    ['timed and empty', { timeLimitMinutes: 10 }, {}, 'collected', '0 / 12'],
    ['untimed and empty', {}, {}, 'lapsed', 'Missing'],
    ['untimed, with an answer', {}, { router: 'sealed-right' }, 'collected', '2 / 12'],
  ])('a first attempt that is %s', async (_, rules, answers, state, cell) => {
    const assignment = await assign(hall.class, MIDTERM, closing(rules));
    const attempt = await sit(assignment, hall.ada, answers, { submit: false });
    expect(await cellOf(assignment, hall.ada, END)).toBe(state === 'lapsed' ? 'Missing' : 'In progress');
    await sweep(AFTER);
    expect([(await reread(attempt)).state, await cellOf(assignment, hall.ada, AFTER)]).toEqual([state, cell]);
  });

  test.each(['latest', 'average', 'best'])('unsubmitted work replaces no grade when the %s counts', async (counts) => {
    const assignment = await assign(hall.class, MIDTERM, closing({ attempts: 2, counts }));
    await sit(assignment, hall.ada, { router: 'sealed-right' });
    const scratch = await sit(assignment, hall.ada, { password: 'scratch' }, { number: 2, submit: false });
    expect((await attemptStatus(scratch)).needsSubmit).toBe(true);
    await sweep(AFTER);
    expect(await cellOf(assignment, hall.ada, AFTER)).toBe('2 / 12');
    expect(await attemptStatus(await reread(scratch))).toMatchObject({ ended: true, lapsed: true });

    await extend(hall.class.staff, assignment, hall.ada.seat, { closesAt: plus(AFTER, 3600) });
    const resumed = await startAttempt(assignment, hall.ada.seat, { number: 2 }, AFTER);
    expect(resumed).toMatchObject({ id: scratch.id, state: 'running', endsAt: plus(AFTER, 3600) });
    expect((await savedAnswers(resumed)).password.answer).toBe('scratch');
  });

  test('a timed second attempt is handed in', async () => {
    const assignment = await assign(
      hall.class,
      MIDTERM,
      closing({ attempts: 2, counts: 'latest', timeLimitMinutes: 5 }),
    );
    await sit(assignment, hall.ada, { router: 'sealed-right' });
    await sit(assignment, hall.ada, { password: 'sealed-key' }, { number: 2, submit: false });
    await sweep(AFTER);
    expect(await cellOf(assignment, hall.ada, AFTER)).toBe('1 / 12');
  });

  test('no read ends an attempt', async () => {
    const { assignment, attempt } = await hall.begin({ rules: { timeLimitMinutes: 1 } }, MIDTERM, minutesFromNow(-9));
    await Promise.all([
      overviewFor(hall.ada.seat, assignment),
      hall.ada('GET', `attempts/${attempt.id}`),
      cellOf(assignment, hall.ada),
      talliesOf(hall.class.id, [assignment]),
      liveView(assignment, { page: 1 }),
      handedIn(assignment),
    ]);
    expect(await reread(attempt)).toEqual(attempt);
  });
});

describe('what arrived in time, and waited for the database', () => {
  test('a first answer hands in an attempt that had lapsed', async () => {
    const { attempt } = await hall.begin(closing());
    await sweep(AFTER);
    await saveAnswer(attempt, 'router', RIGHT, plus(END, -1));
    expect(await reread(attempt)).toMatchObject({ state: 'collected', points: 2, receivedAt: plus(END, -1) });
  });

  test('Submit counts, and so does an answer that came before it', async () => {
    const assignment = await assign(hall.class, MIDTERM, closing({ attempts: 2 }));
    await sit(assignment, hall.ada);
    const attempt = await sit(assignment, hall.ada, {}, { number: 2, submit: false });
    await sweep(AFTER);
    await submitAttempt(attempt, plus(END, -1));
    await saveAnswer(attempt, 'router', RIGHT, plus(END, -2));
    const later = saveAnswer(attempt, 'password', { answer: 'sealed-key', revision: 1 }, END);
    await expect(later).rejects.toMatchObject({ status: 409 });
    expect(await reread(attempt)).toMatchObject({ state: 'submitted', points: 2, receivedAt: plus(END, -1) });
  });

  test('a save is tried again when the database fails, and keeps its time', async () => {
    const { attempt, path } = await hall.begin(closing());
    vi.useFakeTimers({ toFake: ['Date'], now: plus(END, -1) });
    const { session } = await database();
    const find = session.findMany;
    onTestFinished(() => {
      session.findMany = find;
      vi.useRealTimers();
    });
    session.findMany = async () => {
      session.findMany = find;
      vi.setSystemTime(plus(END, 30));
      await sweep();
      throw new Error('timeout exceeded when trying to connect');
    };
    expect((await hall.ada('PUT', `${path}/answers/router`, RIGHT)).body).toEqual({ saved: true, revision: 1 });
    expect((await reread(attempt)).points).toBe(2);
  });
});

test('a student who is removed during an attempt is told that, and goes on if they are put back', async () => {
  const { attempt, path } = await hall.begin();
  const setRemoved = async (removedAt) =>
    (await database()).seat.update({ where: { id: hall.ada.seat.id }, data: { removedAt } });
  await setRemoved(new Date());
  const calls = [
    hall.ada('GET', path),
    hall.ada('PUT', `${path}/answers/router`, RIGHT),
    hall.ada('POST', `${path}/submit`),
  ];
  const replies = await Promise.all(calls);
  await setRemoved(null);
  for (const reply of replies)
    expect(reply).toMatchObject({ status: 403, body: { message: expect.stringContaining('removed you') } });
  expect((await reread(attempt)).state).toBe('running');
  expect((await hall.ada('PUT', `${path}/answers/router`, RIGHT)).body.saved).toBe(true);
});

test('only one file gives an attempt a state, and the manual lists its transitions', () => {
  const read = (path) => readFileSync(path, 'utf8');
  const writers = readdirSync('lib/classroom', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .filter((path) => /attempt\.create|data: \{[^}]*\b(state|submittedAt)\b/.test(read(`lib/classroom/${path}`)));
  expect(writers.map((path) => path.replace('\\', '/'))).toEqual(['attempts/states.ts']);
  const transitions = [...read('lib/classroom/attempts/states.ts').matchAll(/(\w+): \{ from: \[(.+)\], to: '(\w+)'/g)];
  expect(transitions).toHaveLength(8);
  for (const [, name, from, to] of transitions) {
    expect(read('docs/reference/grading.md')).toContain(`| \`${name}\` | ${from.replaceAll("'", '')} | ${to} |`);
  }
});

// Last, since it starts the queue.
test('code that was carried over from practice is handed in at closing', async () => {
  const draft = { files: solutionOf('letter'), revision: 'a.1', base: null };
  await hall.ada('PUT', 'courses/exam-hall/labs/post-letter/drafts/javascript', draft);
  const { assignment } = await hall.begin(closing(), LETTER_LAB);
  await sweep(AFTER);
  gradingQueue().wake();
  await expect.poll(() => cellOf(assignment, hall.ada, AFTER), { timeout: 50_000 }).toBe('10 / 10');
});
