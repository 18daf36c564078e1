import { afterAll, expect, test } from 'vitest';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { database } from '@/lib/db/database.ts';
import { copyOf } from '../keys/setting.ts';
import { visitor, withFreshSite } from '../support/api.ts';
import { assign } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass, person } from '../support/classes.ts';
import { choice, MODULES, postOffice, questionsOf, routesOf } from './setting.ts';

withFreshSite();
afterAll(() => gradingQueue().stop());

const guest = visitor();
const lessonsIn = (questions) => questions.map(({ path }) => path.split('/')[0]).sort();

async function passLab(who, course, fields = {}) {
  const row = {
    requestId: crypto.randomUUID(),
    language: 'javascript',
    files: '{}',
    seed: 1,
    status: 'graded' as const,
  };
  const data = { ...row, userId: who.viewer.id, course, lab: 'post-letter', passed: true, ...fields };
  await (await database()).submission.create({ data });
}

test('a paper is ten markable practice questions, spread over the module’s lessons, with no key', async () => {
  const { draw } = postOffice();
  const seen = new Set<string>();
  for (let paper = 0; paper < 12; paper++) {
    const { body } = await draw(guest, 'stamps', `p${paper}`);
    const each = MODULES[0].lessons.map((lesson) => lessonsIn(body).filter((other) => other === lesson).length);
    expect([body.length, each.sort()]).toEqual([10, [3, 3, 4]]);
    expect(JSON.stringify(body)).not.toMatch(/correct|Think again|explanation|"yes"|sealed/);
    for (const { path } of body) seen.add(path);
  }
  const practice = MODULES[0].lessons.flatMap((lesson) => [1, 2, 3, 4, 5].map((n) => `${lesson}/q${n}`));
  expect([...seen].sort()).toEqual(practice.sort());
  expect(await draw(guest, 'letters'), 'from any lesson of the module').toEqual(await draw(guest, 'sorting'));
  expect((await draw(guest, 'midterm')).status).toBe(404);
  expect((await draw(guest, 'letters', 'no/id')).status).toBe(400);
});

test('the server marks a paper once, passes eight of ten, and explains only right answers', async () => {
  const { id, at, take, submit } = postOffice();
  const ada = await person('Ada');
  const failed = await take(ada, 'letters', 7, 'first');
  expect(failed.result).toMatchObject({ right: 7, total: 10, passed: false });
  expect(failed.receipt).toBeUndefined();
  const missed = JSON.stringify(failed.answers[failed.questions[9].path]);
  expect([missed.includes('Think again'), missed.includes('explanation')]).toEqual([true, false]);

  const again = (await submit(ada, 'letters', 'first', failed.questions, 10)).body;
  expect(again).toEqual({ result: failed.result, answers: failed.answers, isRepeat: true });
  const answers = failed.questions.map(({ version }) => ({ version, answer: 'made-up' }));
  expect((await ada('POST', at('tests/letters'), { paper: 'first', answers })).body.message).toContain('question 1');
  expect((await ada('GET', 'progress')).body).toMatchObject({ passedTests: {}, rightAnswers: {} });

  const both = await Promise.all([take(ada, 'letters', 8, 'second'), take(ada, 'letters', 8, 'second')]);
  expect(both.map(({ result, isRepeat }) => [result.passed, isRepeat]).sort()).toEqual([
    [true, false],
    [true, true],
  ]);
  const { passedTests, rightAnswers } = (await ada('GET', 'progress')).body;
  expect(Object.keys(passedTests)).toEqual(MODULES[0].lessons.map((lesson) => `${id}/${lesson}`));
  expect(rightAnswers, 'a test is not the lesson’s self-check').toEqual({});
});

test('a test that was edited under the reader is not marked, and unchanged questions keep their versions', async () => {
  const { draw, submit, setQuestions } = postOffice();
  const before = (await draw(guest, 'vans')).body;
  setQuestions('vans', [choice('q1', 'Reworded since?'), ...questionsOf('vans').slice(1)]);
  expect((await submit(guest, 'vans', 'one', before, 5)).status).toBe(409);
  const after = (await draw(guest, 'vans')).body;
  const changed = after.filter(({ version }) => !before.some((old) => old.version === version));
  expect(changed.map(({ path }) => path)).toEqual(['vans/q1']);
  expect((await submit(guest, 'vans', 'one', after, 5)).body.result.passed).toBe(true);
});

test('a guest’s result joins an account only with the server’s own receipt, even after its questions change', async () => {
  const { id, at, take, record, setQuestions } = postOffice();
  const ada = await person('Ada');
  const [failed, passed] = [await take(guest, 'vans', 1), await take(guest, 'vans', 4)];
  expect(await (await database()).moduleTest.count({ where: { course: id } })).toBe(0);
  const redeem = async (receipt, path = at('test-receipts')) => (await ada('POST', path, { receipt })).status;
  const mixed = passed.receipt.replace(/[^.]+$/, failed.receipt.split('.')[2]);
  expect([await redeem(mixed), await redeem('nonsense')]).toEqual([400, 400]);
  expect(await redeem(passed.receipt, 'courses/rabbitmq/test-receipts')).toBe(400);

  setQuestions('vans', [choice('other', 'Another question?')]);
  expect([await redeem(passed.receipt), await redeem(passed.receipt)]).toEqual([200, 200]);
  expect((await record(ada)).modules[1].test.pass).toMatchObject({ ...passed.result, right: 4, fromGuest: true });
});

test('neither a test nor the review gives a verdict on a question while a class’s quiz that has it is being taken', async () => {
  const { id, draw, submit, selfCheck, review, answer } = postOffice();
  const room = await makeClass({ course: id, students: ['Ada', 'Bo'] });
  const [ada, bo] = room.students;
  await selfCheck(ada, 'stamps', 'q1', 'no', 0);
  const cards = { 'stamps/q1': { missedAt: 0, rightAt: [] } };
  const [item] = (await review(ada, { round: 'due' })).items;
  const questions = (await draw(ada)).body;
  const outcomes = async (who) => [
    (await draw(who)).status,
    (await submit(who, 'letters', 'one', questions, 10)).status,
    (await review(who, { cards })).due,
    (await answer(who, item, true)).status,
  ];
  const quiz = await assign(room, { kind: 'quiz', from: 'lesson', id: 'stamps' }, { rules: { timeLimitMinutes: 10 } });
  const attempt = await sit(quiz, ada, {}, { submit: false });
  expect(await outcomes(ada)).toEqual([403, 403, 0, 403]);
  expect(await outcomes(guest)).toEqual([403, 403, 0, 403]);
  expect([(await draw(bo)).status, (await draw(ada, 'vans')).status]).toEqual([200, 200]);

  await ada('POST', `attempts/${attempt.id}/submit`, {});
  expect(await outcomes(guest)).toEqual([200, 200, 1, 200]);
  expect([(await review(ada)).due, (await draw(ada)).status]).toEqual([1, 200]);
});

test('a test leaves out archived and hidden lessons, and waits for those that a class opens later', async () => {
  const { id, draw, record, setCourse } = postOffice();
  const room = await makeClass({ course: id, students: ['Ada'] });
  const [ada] = room.students;
  setCourse({ archived: ['sorting'] });
  const rules = [
    { lesson: 'stamps', hidden: true },
    { lesson: 'vans', opensAt: new Date(Date.now() + 60_000) },
  ];
  await (await database()).lessonRule.createMany({ data: rules.map((rule) => ({ classId: room.id, ...rule })) });
  expect(new Set(lessonsIn((await draw(guest)).body))).toEqual(new Set(['letters', 'stamps']));
  expect(new Set(lessonsIn((await draw(ada)).body))).toEqual(new Set(['letters']));
  expect([(await draw(ada, 'vans')).status, (await draw(ada, 'sorting')).status]).toEqual([403, 404]);
  expect(await record(ada)).toMatchObject({ hiddenLessons: 1, tests: { total: 2 } });
});

test('the record has only the server’s passes, and finishes without the optional module', async () => {
  const { id, at, take, record, setCourse } = postOffice();
  const ada = await person('Ada');
  for (const lesson of ['letters', 'vans']) await ada('PATCH', at(`lessons/${lesson}/progress`), { completed: true });
  await passLab(ada, id, { passed: false, claim: '{"passed":true,"seed":1}' });
  await take(ada, 'vans', 3);
  expect(await record(ada)).toMatchObject({ labs: { passed: 0, total: 1 }, tests: { passed: 0, total: 2 } });

  await take(ada, 'letters', 8);
  await passLab(ada, id, { labVersion: 'one+public.two' });
  expect((await record(ada)).finishedAt).toBeUndefined();
  const last = await take(ada, 'vans', 4);
  await take(ada, 'letters', 10);
  const finished = await record(ada);
  expect(finished.finishedAt).toBe(last.result.judgedAt);
  expect(finished.modules[0]).toMatchObject({
    labs: { passed: [{ title: 'Post a letter', isPublicOnly: true }] },
    test: { pass: { right: 10 } },
  });

  setCourse({ modules: [{ title: 'Renamed and grown', lessons: ['pigeons', ...MODULES[0].lessons] }, MODULES[1]] });
  expect((await record(ada)).finishedAt).toBe(finished.finishedAt);
  setCourse({ modules: [MODULES[0], { title: 'Half new', lessons: ['vans', 'pigeons'] }] });
  const grown = await record(ada);
  expect(grown).toMatchObject({ tests: { passed: 2, total: 2 }, finishedAt: finished.finishedAt });
  expect(grown.modules).toMatchObject([...finished.modules.slice(0, 2), { title: 'Half new', isNew: true }]);
  const bo = await person('Bo');
  await take(bo, 'letters', 8);
  expect(await record(bo)).toMatchObject({ tests: { passed: 1, total: 2 }, finishedAt: undefined });
});

test('the record lists passed drills by their symptoms, apart from what is required', async () => {
  const ada = await person('Ada');
  await passLab(ada, 'rabbitmq', { lab: 'incident-6814' });
  await passLab(ada, 'rabbitmq', { lab: 'incident-1184', passed: false });
  const { drills, labs } = await routesOf('rabbitmq').record(ada);
  expect(drills.passed).toMatchObject([{ title: 'The whole shop has frozen' }]);
  expect(drills.total).toBeGreaterThanOrEqual(12);
  expect(labs.passed).toBe(0);
});

test('a finish is kept although the record was never opened, until a pass is taken back', async () => {
  const { id, take, record, setCourse } = postOffice();
  const ada = await person('Ada');
  setCourse({ modules: [MODULES[1]] });
  const { judgedAt } = (await take(ada, 'vans', 5)).result;
  setCourse();
  const kept = await record(ada);
  expect(kept).toMatchObject({ finishedAt: judgedAt, labs: { total: 0 }, tests: { passed: 1, total: 1 } });
  expect(kept.modules[1]).toMatchObject({ title: 'Post', isNew: true, left: [{ labs: 1 }] });

  const bo = await person('Bo');
  await passLab(bo, id);
  for (const lesson of ['letters', 'vans']) await take(bo, lesson, 10);
  setCourse({ modules: [MODULES[1]] });
  expect((await record(bo)).modules[0].labs.passed).toMatchObject([{ title: 'Post a letter' }]);
  setCourse();
  await (await database()).submission.updateMany({ where: { userId: bo.viewer.id }, data: { passed: false } });
  expect((await record(bo)).finishedAt).toBeUndefined();
});

test('a course that is finished with a lab stays finished', async () => {
  const { id, at, take, record, setCourse } = postOffice();
  const ada = await person('Ada');
  setCourse({ modules: [MODULES[0]] });
  await take(ada, 'letters', 10);
  const { files } = (await ada('GET', at('labs/post-letter/solution'))).body;
  await ada('POST', at('labs/post-letter/submissions'), { id: 'one', files });
  const { submission } = await database();
  await expect.poll(() => submission.count({ where: { course: id, status: 'graded' } }), { timeout: 60_000 }).toBe(1);
  setCourse();
  expect(await record(ada)).toMatchObject({ finishedAt: expect.any(Number), tests: { passed: 1, total: 1 } });
});

test('a finish with lessons that a class hid gives way to a finish of the whole course', async () => {
  const { id, take, record } = postOffice();
  const room = await makeClass({ course: id, students: ['Ada'] });
  const [[ada], { lessonRule }] = [room.students, await database()];
  await lessonRule.createMany({
    data: MODULES[0].lessons.map((lesson) => ({ classId: room.id, lesson, hidden: true })),
  });
  const first = await take(ada, 'vans', 5);
  await lessonRule.deleteMany({ where: { classId: room.id } });
  expect(await record(ada)).toMatchObject({ finishedAt: first.result.judgedAt, hiddenLessons: 3 });
  await passLab(ada, id);
  const last = await take(ada, 'letters', 10);
  expect(await record(ada)).toMatchObject({ finishedAt: last.result.judgedAt, hiddenLessons: 0, labs: { total: 1 } });
});

test('results and the review follow a reader into a copy of the course', async () => {
  const { id, take, review, answer } = postOffice();
  const ada = await person('Ada');
  await take(ada, 'vans', 4);
  await answer(ada, (await review(ada, { round: 'early' })).items[0], false);
  const { receipt } = await take(guest, 'letters', 10);
  copyOf(id, 'our-post');
  const copy = routesOf('our-post');
  expect((await copy.record(ada)).tests.passed).toBe(1);
  expect(await copy.review(ada)).toEqual(await review(ada));
  await ada('POST', copy.at('test-receipts'), { receipt });
  expect((await copy.record(ada)).tests.passed).toBe(2);
});
