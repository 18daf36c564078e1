import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { saveAnswer, submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { sweep } from '@/lib/classroom/attempts/clock.ts';
import { postNotice, reopenAttempt } from '@/lib/classroom/attempts/invigilate.ts';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { database } from '@/lib/db/database.ts';
import { assign, LETTER_LAB, MIDTERM, solutionOf } from '../support/assignments.ts';
import { addMinutes, edit } from '../support/edits.ts';
import { minutesFromNow, option, plus, reread, withExamHall } from './setting.ts';

const hall = withExamHall();
const TIMED = { rules: { timeLimitMinutes: 10 } };
const RIGHT = { answer: option('An exchange'), revision: 1 };
const attemptsAt = async ({ id }) => (await database()).attempt.findMany({ where: { assignmentId: id } });

describe('starting', () => {
  test('races, double submits and delayed starts give no extra attempt', async () => {
    const assignment = await assign(hall.class, MIDTERM, { rules: { attempts: 2 } });
    const start = (number) => hall.ada('POST', `assignments/${assignment.id}/attempts`, { number });
    const [first, ...rest] = await Promise.all([1, 1, 1, 1, 1, 1].map(start));
    expect(rest).toEqual(rest.map(() => first));
    expect((await start(2)).body).toEqual(first.body);
    await Promise.all([1, 2, 3].map(() => hall.ada('POST', `attempts/${first.body.id}/submit`)));
    expect((await start(1)).body).toEqual(first.body);
    expect(await attemptsAt(assignment)).toHaveLength(1);

    const [second] = await Promise.all([2, 2, 3].map(start));
    await hall.ada('POST', `attempts/${first.body.id}/submit`);
    expect(await reread(second.body)).toMatchObject({ number: 2, submittedAt: null });
    await hall.ada('POST', `attempts/${second.body.id}/submit`);
    expect(await start(3)).toMatchObject({ status: 409, body: { message: 'You have no attempts left.' } });

    const extension = `classes/${hall.class.id}/assignments/${assignment.id}/extensions/${hall.ada.seat.id}`;
    await edit(hall.class.assistant, extension, { extraAttempts: 1 });
    expect((await start(3)).body.number).toBe(3);
  });

  test('only while it is open to that student', async () => {
    const [opensAt, closesAt] = [minutesFromNow(60), minutesFromNow(90)];
    const assignment = await assign(hall.class, MIDTERM, {
      ...TIMED,
      opensAt: opensAt.toISOString(),
      closesAt: closesAt.toISOString(),
    });
    const start = (who, now) => startAttempt(assignment, who.seat, { number: 1 }, now);
    await expect(start(hall.ada, plus(opensAt, -1))).rejects.toThrow('not opened');
    await expect(start(hall.ada, closesAt)).rejects.toThrow('has closed');
    expect((await start(hall.bo, closesAt)).endsAt).toEqual(plus(closesAt, 300));
  });

  test('a start code is read loosely, and cannot be guessed', async () => {
    const assignment = await assign(hall.class, MIDTERM, { rules: { startCode: 'Blue-42' } });
    const start = (who, code) => who('POST', `assignments/${assignment.id}/attempts`, { number: 1, code });
    const guesses = await Promise.all(Array.from({ length: 15 }, (_, n) => start(hall.ada, `blue-${n}`)));
    expect(guesses.filter(({ status }) => status === 403)).toHaveLength(10);
    expect((await start(hall.ada, 'Blue-42')).status).toBe(429);
    expect((await start(hall.bo, undefined)).status).toBe(403);
    expect((await start(hall.bo, ' BLUE 42')).status).toBe(200);
  });
});

describe('saving', () => {
  test('a delayed retry never overwrites a newer answer, from this device or another', async () => {
    const { path } = await hall.begin();
    const save = async (answer, writer, revision, base) =>
      (await hall.ada('PUT', `${path}/answers/password`, { answer, writer, revision, base })).body;
    const saved = async () => (await hall.ada('GET', `${path}/answers`)).body.password.answer;

    await save('two', 'laptop', 2, 0);
    await save('one', 'laptop', 1, 0);
    expect(await saved()).toBe('two');
    expect(await save('blind', 'phone', 9, 0)).toEqual({ saved: false, theirs: { answer: 'two', revision: 2 } });
    expect(await save('three', 'phone', 3, 2)).toEqual({ saved: true, revision: 3 });
    expect((await save('two', 'laptop', 2, 0)).saved).toBe(false);
    expect((await save('stale', 'laptop', 4, 2)).saved).toBe(false);
    expect(await saved()).toBe('three');
  });

  test('what does not fit is refused, and what was saved stays', async () => {
    const { path } = await hall.begin();
    const save = (question, answer) => hall.ada('PUT', `${path}/answers/${question}`, { answer, revision: 2 });
    await hall.ada('PUT', `${path}/answers/router`, RIGHT);
    for (const answer of ['sealed-right', true, null, undefined, [RIGHT.answer]]) {
      expect((await save('router', answer)).status).toBe(400);
    }
    expect((await save('constructor', 'x')).status).toBe(404);
    expect((await save('why', 'x'.repeat(10_001))).body.message).toContain('10,000');
    expect((await save('parcel', { '../send.js': '' })).body.message).toContain('file name');
    expect((await hall.ada('GET', `${path}/answers`)).body).toEqual({ router: RIGHT });
  });

  test('a save that races Submit is either scored or refused', async () => {
    for (const saveFirst of [true, false]) {
      const { attempt, path } = await hall.begin();
      const calls = [() => hall.ada('PUT', `${path}/answers/router`, RIGHT), () => hall.ada('POST', `${path}/submit`)];
      const replies = await Promise.all((saveFirst ? calls : calls.toReversed()).map((call) => call()));
      const { status } = replies[saveFirst ? 0 : 1];
      expect([
        [200, 2],
        [409, 0],
      ]).toContainEqual([status, (await reread(attempt)).points]);
    }
  });
});

describe('the clock', () => {
  test('takes an answer sent at the last moment, and none after', async () => {
    const { attempt } = await hall.begin(TIMED);
    await saveAnswer(attempt, 'router', RIGHT, plus(attempt.endsAt, 4));
    const late = saveAnswer(attempt, 'password', { answer: 'sealed-key', revision: 1 }, plus(attempt.endsAt, 6));
    await expect(late).rejects.toMatchObject({ status: 409 });
    // The retry of a save that did arrive is still told so.
    expect((await saveAnswer(attempt, 'router', RIGHT, plus(attempt.endsAt, 7))).saved).toBe(true);
    await submitAttempt(attempt, plus(attempt.endsAt, 60));
    const { endsAt } = attempt;
    expect(await reread(attempt)).toMatchObject({
      points: 2,
      maxPoints: 12,
      state: 'collected',
      submittedAt: endsAt,
      receivedAt: endsAt,
    });
  });

  test('counts an answer that arrived in time but waited behind the sweep', async () => {
    const { attempt } = await hall.begin(TIMED);
    await sweep(plus(attempt.endsAt, 6));
    expect((await reread(attempt)).points).toBe(0);
    await saveAnswer(attempt, 'router', RIGHT, plus(attempt.endsAt, -1));
    expect(await reread(attempt)).toMatchObject({ points: 2, receivedAt: plus(attempt.endsAt, -1) });
  });

  test('of saves that arrive together, each is judged by itself and sees those before it', async () => {
    const { attempt, path } = await hall.begin(TIMED);
    const save = (who, answer, writer) => who('PUT', `${path}/answers/router`, { answer, revision: 1, writer });
    const [first, rival, stranger] = await Promise.all([
      save(hall.ada, RIGHT.answer, 'first-tab'),
      save(hall.ada, option('A consumer'), 'another-tab'),
      save(hall.bo, option('A consumer'), 'first-tab'),
    ]);
    const winner = first.body.saved ? RIGHT : { answer: option('A consumer'), revision: 1 };
    expect([first.body, rival.body]).toContainEqual({ saved: true, revision: 1 });
    expect([first.body, rival.body]).toContainEqual({ saved: false, theirs: winner });
    expect(stranger.status).toBe(404);
    const row = await reread(attempt);
    const other = { answer: first.body.saved ? option('A consumer') : RIGHT.answer, revision: 2, base: 1 };
    const late = plus(row.endsAt, -1);
    const submitted = submitAttempt(row);
    await expect(saveAnswer(row, 'router', other, late)).rejects.toThrow('has ended');
    await submitted;
    expect(await reread(attempt)).toMatchObject({ state: 'submitted' });
  });

  test('counts an answer that arrived in time but waited for its session to be found', async () => {
    const { attempt, path } = await hall.begin(TIMED);
    vi.useFakeTimers({ toFake: ['Date'], now: plus(attempt.endsAt, -1) });
    const { session } = await database();
    const find = session.findMany;
    session.findMany = (query) => find(query).finally(() => vi.setSystemTime(plus(attempt.endsAt, 60)));
    onTestFinished(() => {
      session.findMany = find;
      vi.useRealTimers();
    });
    expect((await hall.ada('PUT', `${path}/answers/router`, RIGHT)).body).toEqual({ saved: true, revision: 1 });
    expect([new Date(), (await reread(attempt)).savedAt]).toEqual([plus(attempt.endsAt, 60), plus(attempt.endsAt, -1)]);
  });

  test('follows added minutes and extra time given meanwhile, and shows notices', async () => {
    const { assignment, attempt, path } = await hall.begin(TIMED);
    const { staff } = hall.class;
    await Promise.all([addMinutes(staff, assignment, null, 2), addMinutes(staff, assignment, hall.ada.seat, 3)]);
    await postNotice(staff, assignment, 'Question 2 has a typo.');
    expect((await hall.ada('GET', path)).body).toMatchObject({
      endsAt: plus(attempt.endsAt, 300).getTime(),
      notices: [{ text: 'Question 2 has a typo.' }],
    });

    const { seat } = await database();
    await seat.update({ where: { id: hall.ada.seat.id }, data: { extraTime: 2 } });
    await sweep(plus(attempt.endsAt, 400));
    expect(await reread(attempt)).toMatchObject({ submittedAt: null, endsAt: plus(attempt.endsAt, 900) });
    await seat.update({ where: { id: hall.ada.seat.id }, data: { extraTime: 1 } });
  });

  test('lateness goes by when the work arrived, not when it was ended or graded', async () => {
    const dueAt = minutesFromNow(60);
    const settings = {
      dueAt: dueAt.toISOString(),
      closesAt: plus(dueAt, 5 * 86_400).toISOString(),
      rules: { latePenalty: { percent: 10, per: 'day' } },
    };
    const pointsWhen = async (savedAt, submittedAt?) => {
      const { assignment, attempt } = await hall.begin(settings);
      await saveAnswer(attempt, 'router', RIGHT, savedAt);
      if (submittedAt) await submitAttempt(attempt, submittedAt);
      await sweep(plus(dueAt, 6 * 86_400));
      return (await overviewFor(hall.ada.seat, assignment, plus(dueAt, 6 * 86_400))).standing.points;
    };
    expect(await pointsWhen(plus(dueAt, -60), dueAt)).toBe(2);
    expect(await pointsWhen(plus(dueAt, -60), plus(dueAt, 1))).toBe(1.8);
    expect(await pointsWhen(plus(dueAt, -60))).toBe(2);
    expect(await pointsWhen(plus(dueAt, 90_000))).toBe(1.6);
  });

  test('work under an extension that is then removed is as late whether it was submitted or collected', async () => {
    const dueAt = minutesFromNow(60);
    const hours = (count) => plus(dueAt, count * 3600);
    const rules = { latePenalty: { percent: 10, per: 'hour' } };
    for (const [startedAt, isSubmitted] of [
      [hours(0), true],
      [hours(0), false],
      [hours(1.5), false],
    ]) {
      const settings = { dueAt: dueAt.toISOString(), closesAt: hours(0.5).toISOString(), rules };
      const assignment = await assign(hall.class, MIDTERM, settings);
      const extension = `classes/${hall.class.id}/assignments/${assignment.id}/extensions/${hall.ada.seat.id}`;
      await edit(hall.class.assistant, extension, { dueAt: hours(5).toISOString() });
      const attempt = await startAttempt(assignment, hall.ada.seat, { number: 1 }, startedAt);
      await saveAnswer(attempt, 'router', RIGHT, hours(2.5));
      if (isSubmitted) await submitAttempt(attempt, hours(2.5));
      await edit(hall.class.assistant, extension, { dueAt: null });
      await sweep(hours(3));
      expect(await reread(attempt)).toMatchObject({ submittedAt: hours(2.5), receivedAt: hours(2.5) });
      expect((await overviewFor(hall.ada.seat, assignment, hours(3))).standing.points).toBe(1.4);
    }
  });

  test('a reopened attempt keeps its answers and its lateness, and a changed answer is marked afresh', async () => {
    const { assignment, attempt } = await hall.begin(TIMED);
    await saveAnswer(attempt, 'router', RIGHT);
    await saveAnswer(attempt, 'why', { answer: 'Because.', revision: 1 });
    await submitAttempt(attempt);
    const { receivedAt } = await reread(attempt);
    const mark = { attemptId: attempt.id, question: 'why', credit: 1, markerName: 'Marker', revision: 1 };
    await (await database()).mark.create({ data: mark });

    const now = minutesFromNow(120);
    await reopenAttempt(hall.class.staff, assignment, attempt.id, 5, now);
    await addMinutes(hall.class.staff, assignment, null, 1);
    const reopened = await reread(attempt);
    expect(reopened).toMatchObject({ submittedAt: null, points: null, endsAt: plus(now, 360) });
    await saveAnswer(reopened, 'why', { answer: 'For a better reason.', revision: 2 }, now);
    await submitAttempt(reopened, now);
    expect(await reread(attempt)).toMatchObject({ points: 2, unmarked: 1, receivedAt });
  });
});

describe('a lab', () => {
  const settings = { closesAt: minutesFromNow(60).toISOString(), rules: { attempts: 3 } };

  test('that was only looked at uses no attempt', async () => {
    const { assignment } = await hall.begin(settings, LETTER_LAB);
    await sweep(minutesFromNow(61));
    const overview = await overviewFor(hall.ada.seat, assignment, minutesFromNow(61));
    expect(overview).toMatchObject({ attemptsLeft: 3, standing: { status: 'missing' } });
  });

  test('goes on from the practice draft, and then from the last attempt', async () => {
    const draft = { files: { 'send.js': '// practice' }, revision: 'a.1', base: null };
    await hall.ada('PUT', 'courses/exam-hall/labs/post-letter/drafts/javascript', draft);
    const { assignment, attempt, path } = await hall.begin(settings, LETTER_LAB);
    const filesAt = async (at) => (await hall.ada('GET', `${at}/answers`)).body['lab-post-letter'].answer;
    expect(await filesAt(path)).toEqual(draft.files);
    await saveAnswer(attempt, 'lab-post-letter', { answer: solutionOf('letter'), revision: 2 });
    await submitAttempt(attempt);
    const next = await startAttempt(assignment, hall.ada.seat, { number: 2 });
    expect(await filesAt(`attempts/${next.id}`)).toEqual(solutionOf('letter'));
  });
});
