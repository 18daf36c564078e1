import { expect, test } from 'vitest';
import { analysisOf } from '@/lib/classroom/analysis/analysis.ts';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { paperOf, saveAnswer, submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { listQuestions } from '@/lib/classroom/bank/questions.ts';
import { markingOf } from '@/lib/classroom/gradebook/marking.ts';
import { withFreshSite } from '../support/api.ts';
import { sit } from '../support/attempts.ts';
import { makeClass } from '../support/classes.ts';
import { setQuestion } from './setting.ts';

withFreshSite();

test('a wrong formula shows in the analysis, and its correction regrades each student by their own numbers', async () => {
  const room = await makeClass({ course: 'exam-hall', students: ['Ada', 'Ben', 'Cleo'] });
  const question = {
    ...{ id: 'ttl', type: 'numeric', prompt: 'Which TTL is {{seconds}} s?', answer: 'seconds * 100' },
    ...{ parameters: { seconds: { from: 2, to: 900 } }, mistakes: [{ answer: 'seconds' }] },
  };
  const { assignment } = await setQuestion(room, question);
  for (const [index, factor] of [1000, 1000, 1].entries()) {
    const attempt = await sit(assignment, room.students[index], {}, { submit: false });
    const [{ prompt }] = await paperOf(attempt);
    await saveAnswer(attempt, 'ttl', { answer: `${/\d+/.exec(prompt)[0] * factor}`, revision: 1 }, new Date());
    await submitAttempt(attempt, new Date());
  }
  const rows = async () =>
    (await analysisOf(await loadAssignment(assignment.id), {})).items[0].tallies.map(({ text, people }) => [
      text,
      people.length,
    ]);
  expect(await rows()).toEqual([
    ['Another number', 2],
    ['The expected mistake `seconds`', 1],
  ]);

  const corrections = [{ question: { ...question, answer: 'seconds * 1000' } }];
  const route = `classes/${room.id}/assignments/${assignment.id}/regrade`;
  const { body } = await room.instructor('POST', route, {
    version: assignment.snapshot,
    corrections,
    correctsBank: true,
  });
  expect(body.changed).toBe(2);
  expect((await rows())[0]).toEqual(['The right answer for their values', 2]);
  expect((await listQuestions(room.instructor.viewer.id))[0].question.answer).toBe('seconds * 1000');
  const { rows: marked } = await markingOf(await loadAssignment(assignment.id), { page: 1 });
  expect(marked.map(({ version }) => version)).toEqual(
    Array(3).fill(expect.stringMatching(/^With seconds = (\d+), the key is \1(000)\.$/)),
  );
});
