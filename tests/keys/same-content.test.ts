import { expect, test } from 'vitest';
import { assignableQuizzes } from '@/lib/classroom/bank/assignable.ts';
import { addQuestions } from '@/lib/classroom/bank/questions.ts';
import { courseEntries, labChoices } from '@/lib/classroom/bank/sources.ts';
import { labFingerprints, questionFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { allLabFolders } from '@/lib/content/assessments.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { findAnyLab } from '@/lib/content/find-lab.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { person } from '../support/classes.ts';
import { copyOf, withEmptySite } from './setting.ts';

withEmptySite();

const choice = (prompt, texts, more = {}) =>
  questionSchema.parse({
    ...{ id: 'q', type: 'single', prompt, ...more },
    options: texts.map((text, index) => ({ id: `o${index}`, text, correct: index === 0 })),
  });

test.each([
  [true, choice('Which is `true`?', ['B', 'A'], { id: 'renamed', points: 3, explanation: 'New.' })],
  [true, choice(' which is\ntrue?', ['A', 'C'])],
  [false, choice('Which is true?', ['C', 'D'])],
  [false, choice('Which is false?', ['A', 'B'])],
  [false, choice('Which is true?', ['A', 'B'], { code: 'ack()' })],
])('a question is known by what it asks: %s %#', (isSame, other) => {
  const known = questionFingerprints(choice('Which is true?', ['A', 'B']));
  expect(questionFingerprints(other).some((each) => known.includes(each))).toBe(isSame);
});

test('no shipped lab is taken for another', async () => {
  const course = findCourse('rabbitmq');
  const labs = await Promise.all(allLabFolders(course).map(async ({ id }) => (await findAnyLab(course, id)).value));
  const all = labs.flatMap((lab) => labFingerprints(course.id, lab));
  expect(all.length).toBeGreaterThan(100);
  expect(new Set(all).size).toBe(all.length);
});

test('a copy of the shipped exam is public, as are duplicates in the bank', async () => {
  const { viewer } = await person('Instructor', { role: 'instructor' });
  copyOf('rabbitmq', 'ours');
  const exams = (await assignableQuizzes(viewer.id, findCourse('ours'))).filter(({ from }) => from === 'assessment');
  expect(new Set(exams.map(({ hasPublicAnswers }) => hasPublicAnswers))).toEqual(new Set([true]));
  expect((await labChoices(findCourse('ours'))).filter(({ isPublic }) => !isPublic)).toEqual([]);

  const { question } = courseEntries(findCourse('ours')).find(({ quiz }) => quiz === exams[0].id);
  const added = await addQuestions(viewer.id, [question, question, { ...question, prompt: 'Something else?' }]);
  expect(added.map(({ isPublic }) => isPublic)).toEqual([true, true, false]);
});

test('an exam of one’s own is private, until a lesson has its lab', async () => {
  const marks = async () => ({
    questions: courseEntries(findCourse('exam-hall')).filter(({ quiz, isPublic }) => quiz === 'midterm' && isPublic),
    lab: (await labChoices(findCourse('exam-hall'))).find(({ id }) => id === 'send-parcel').isPublic,
  });
  const { move } = copyOf('exam-hall', 'careless');
  expect(await marks()).toEqual({ questions: [], lab: false });
  move('assessments/midterm/labs/send-parcel', 'letters/labs/send-parcel');
  expect(await marks()).toEqual({ questions: [], lab: true });
});
