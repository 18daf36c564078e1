// What a regrade leaves for next time: in the bank, and in a copy of the class.
import { expect, test } from 'vitest';
import { assignmentsOf, loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { addQuestions, listQuestions, saveQuestion } from '@/lib/classroom/bank/questions.ts';
import { createQuiz } from '@/lib/classroom/bank/quizzes.ts';
import { regradeForm } from '@/lib/classroom/regrade/versions.ts';
import { firstDateOf } from '@/lib/classroom/teaching/copy-class.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { withFreshSite } from '../../support/api.ts';
import { assign, MIDTERM } from '../../support/assignments.ts';
import { makeClass } from '../../support/classes.ts';

withFreshSite();

/** `changes` are by question, and may hold `dropped`. */
async function regrading(room, { id }, changes) {
  const { version, questions } = await regradeForm(await loadAssignment(id), undefined);
  const corrections = Object.entries<{ dropped? }>(changes).map(([id, { dropped, ...fields }]) => ({
    question: { ...questions.find(({ question }) => question.id === id).question, ...fields },
    dropped,
  }));
  const post = async (route, more = {}) =>
    (await room.instructor('POST', `classes/${room.id}/assignments/${id}/${route}`, { version, corrections, ...more }))
      .body;
  return { preview: () => post('regrade/preview'), apply: (more?) => post('regrade', more) };
}

/** A quiz whose first question is the bank's `port`, with a wrong key, under another id and for other points. */
async function fromTheBank() {
  const room = await makeClass({ course: 'exam-hall' });
  const owner = room.instructor.viewer.id;
  const port = questionSchema.parse({ id: 'port', type: 'numeric', prompt: 'Which port?', answer: 5673 });
  await addQuestions(owner, [port]);
  const items = [
    { id: 'first', question: 'port', points: 4 },
    { id: 'port', quiz: 'midterm', question: 'password' },
  ];
  const { id } = await createQuiz(owner, { course: 'exam-hall', title: 'Ports', plan: { items } });
  const assignment = await assign(room, { kind: 'quiz', from: 'bank', id });
  return {
    port,
    regrade: (changes) => regrading(room, assignment, changes),
    editInBank: (fields) =>
      saveQuestion(room.instructor.viewer, 'port', { question: { ...port, ...fields }, revision: 0 }),
    inBank: async () => (await listQuestions(owner))[0].question,
  };
}

test('a regrade corrects the key in the bank when asked, and keeps its points and a newer explanation', async () => {
  const { port, regrade, editInBank, inBank } = await fromTheBank();
  await editInBank({ explanation: 'It is AMQP’s.' });
  const { preview, apply } = await regrade({ first: { answer: 5672, points: 6 }, port: { answers: ['other'] } });
  expect((await preview()).bank).toEqual([{ number: 1, id: 'port', canCorrect: true }]);
  expect(await apply({ correctsBank: true })).toMatchObject({ inBank: 1 });
  expect(await inBank()).toEqual({ ...port, answer: 5672, explanation: 'It is AMQP’s.' });
});

test('the bank is left alone unless asked, and is not offered for points or a drop', async () => {
  const { port, regrade, inBank } = await fromTheBank();
  expect((await (await regrade({ first: { points: 6, dropped: 'removed' } })).preview()).bank).toEqual([]);
  expect(await (await regrade({ first: { answer: 5672 } })).apply()).toMatchObject({ changed: 0 });
  expect(await inBank()).toEqual(port);
});

test.each([{ answer: 5671 }, { prompt: 'Which port has TLS?' }])(
  'a regrade does not undo %j in the bank',
  async (edited) => {
    const { port, regrade, editInBank, inBank } = await fromTheBank();
    const { preview, apply } = await regrade({ first: { answer: 5672 } });
    await editInBank(edited);
    expect((await preview()).bank).toMatchObject([{ canCorrect: false }]);
    expect(await apply({ correctsBank: true })).toMatchObject({ inBank: 0 });
    expect(await inBank()).toEqual({ ...port, ...edited });
  },
);

test('a copy keeps corrected keys and dropped questions, and gives nobody points for nothing', async () => {
  const room = await makeClass({ course: 'exam-hall' });
  const assignment = await assign(room);
  const password = { answers: ['corrected'], dropped: 'full-credit' };
  await (await regrading(room, assignment, { password, journey: { dropped: 'removed' } })).apply();
  const copy = (await room.instructor('POST', `classes/${room.id}/copies`, { title: 'Next', days: 7 })).body;

  const questionsIn = async (classId) =>
    (await loadSnapshot((await assignmentsOf(classId, 'planned'))[0].snapshot)).quiz.questions;
  const [, copied, journey] = await questionsIn(copy.id);
  expect([copied, journey]).toMatchObject([{ answers: ['corrected'] }, { dropped: 'removed' }]);
  expect(copied.dropped).toBeUndefined();
  expect((await questionsIn(room.id))[1]).toMatchObject(password);
});

test('a class whose only dates are a section’s has a first date to move', async () => {
  const room = await makeClass({ course: 'exam-hall' });
  const dueAt = '2027-01-11T14:00:00.000Z';
  await assign(room, MIDTERM, { sectionDates: [{ section: 'Evening', dueAt }] });
  expect(await firstDateOf(room.staff)).toEqual(new Date(dueAt));
});
