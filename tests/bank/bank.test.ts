import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { assignableQuizzes, resolveQuiz } from '@/lib/classroom/bank/assignable.ts';
import { listQuestions } from '@/lib/classroom/bank/questions.ts';
import { courseEntries } from '@/lib/classroom/bank/sources.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { readCourse } from '@/lib/content/course.ts';
import { courseProblems } from '@/lib/content/course-problems.ts';
import { upload, withFreshSite } from '../support/api.ts';
import { person } from '../support/classes.ts';
import { tempFolder } from '../support/temp-folder.ts';

withFreshSite();

const COURSE = 'every-question';
const question = (id, prompt = 'Is it?') => ({ id, type: 'true-false', prompt, answer: true });
let ada: Awaited<ReturnType<typeof person>>;
beforeAll(async () => {
  ada = await person('Ada', { role: 'instructor' });
});
const add = async (written, more = {}) => (await ada('POST', 'bank/questions', { question: written, ...more })).body;
const build = async (plan) => (await ada('POST', 'bank/quizzes', { course: COURSE, title: 'Quiz', plan })).body;
const resolve = (id, owner = ada.viewer.id) => resolveQuiz(owner, findCourse(COURSE), { from: 'bank', id });

test('questions added at once under one id are all kept', async () => {
  const added = await Promise.all(['A', 'B', 'C'].map((prompt) => add(question('same', prompt))));
  expect(added.map((entry) => entry.question.id).sort()).toEqual(['same', 'same-2', 'same-3']);
});

test('of two saves from one revision, one is made, and a retry of that one still counts', async () => {
  await add(question('raced'));
  const save = async (prompt) =>
    (await ada('PUT', 'bank/questions/raced', { question: question('raced', prompt), revision: 0 })).body;
  const outcomes = await Promise.all([save('Mine'), save('Theirs')]);
  expect(outcomes.map(({ saved }) => saved).sort()).toEqual([false, true]);
  expect(await save(outcomes[0].saved ? 'Mine' : 'Theirs')).toEqual({ saved: true, revision: 1 });

  const { id } = await build({});
  const rename = async (title) => (await ada('PUT', `bank/quizzes/${id}`, { title, plan: {}, revision: 0 })).body;
  expect((await rename('Mine')).saved).toBe(true);
  expect(await rename('Theirs')).toMatchObject({ saved: false, theirs: { title: 'Mine' } });
});

test('a built quiz resolves to its own and the course’s questions, for its owner alone', async () => {
  await add(question('own'));
  const items = [
    { id: 'own', question: 'own', points: 4 },
    { id: 'doubled', quiz: 'self-check', question: 'doubled' },
    { id: 'sealed', quiz: 'exam', question: 'sealed' },
  ];
  const { id } = await build({ items });
  expect((await resolve(id)).questions).toMatchObject([
    { points: 4 },
    { played: [{ output: '42' }] },
    { answers: ['periwinkle'] },
  ]);
  await expect(resolve(id, 'someone-else')).rejects.toMatchObject({ status: 404 });
  const listed = await assignableQuizzes(ada.viewer.id, findCourse(COURSE));
  expect(listed.find((quiz) => quiz.id === id)).toMatchObject({ count: 3, points: 6, hasPublicAnswers: true });
  expect(listed.find((quiz) => quiz.id === 'exam')).toMatchObject({ from: 'assessment', hasPublicAnswers: false });
  expect(await ada('DELETE', 'bank/questions/own')).toEqual({
    status: 409,
    body: { message: 'First remove this question from "Quiz".' },
  });
});

test('an unfinished quiz is saved, but cannot be assigned', async () => {
  await add({ id: 'lab', type: 'lab', prompt: 'Do it.', lab: 'elsewhere' });
  const pooled = { pools: [{ id: 'p', draw: 2 }], items: [{ id: 'a', quiz: 'exam', question: 'sealed', pool: 'p' }] };
  for (const [plan, message] of [
    [{}, 'no questions yet'],
    [{ items: [{ id: 'a', question: 'gone' }] }, 'Question 1 ("gone") no longer exists'],
    [pooled, 'draws 2, but holds 1'],
    [{ items: [{ id: 'a', question: 'lab' }] }, 'needs the lab "elsewhere"'],
  ]) {
    await expect(resolve((await build(plan)).id)).rejects.toThrow(String(message));
  }
});

test('a predict question with no key is not saved', async () => {
  const { message } = await add({ id: 'quiet', type: 'predict', prompt: 'What?', code: '1 + 1' });
  expect(message).toContain('prints nothing');
});

test('all that ships is public, and so is a copy until it asks something else', async () => {
  expect(new Set(courseEntries(findCourse('rabbitmq')).map(({ isPublic }) => isPublic))).toEqual(new Set([true]));
  const [{ question: original, quiz }] = courseEntries(findCourse(COURSE));
  const copy = await add(original, { copyOf: { course: COURSE, quiz, question: original.id } });
  expect(copy.isPublic).toBe(true);
  await ada('PUT', `bank/questions/${original.id}`, {
    question: { ...original, prompt: 'Other' },
    revision: 0,
  });
  const stale = await ada('PUT', `bank/questions/${original.id}`, { question: original, revision: 0 });
  expect(stale.body.theirs).toMatchObject({ question: { prompt: 'Other' }, isPublic: false });
});

test('an import adds nothing until it is confirmed', async () => {
  const file = readFileSync('tests/fixtures/import/basics.aiken.txt');
  const count = async () => (await listQuestions(ada.viewer.id)).length;
  const before = await count();
  expect((await ada('POST', 'bank/import', upload(file))).body).toMatchObject({ format: 'Aiken', losses: [] });
  expect(await count()).toBe(before);
  await ada('POST', 'bank/import', upload(file, { save: true }));
  expect(await count()).toBe(before + 2);
  expect(await ada('POST', 'bank/import', upload('name,email'))).toMatchObject({ status: 400 });
});

test('practice routes and search know nothing of an assessment', async () => {
  const body = { id: 'r1', question: 'sealed', answer: 'periwinkle' };
  expect((await ada('POST', `courses/${COURSE}/quizzes/exam/answers`, body)).status).toBe(404);
  expect(JSON.stringify((await ada('GET', 'search?q=envelope')).body)).not.toContain('sealed');
});

test('a self-check keeps a reader’s own mark, and the key of a predict question', async () => {
  const route = `courses/${COURSE}/quizzes/self-check/answers`;
  const first = await ada('POST', route, { id: 'r2', question: 'why-confirm', answer: 'Buffers.' });
  expect(first.body).toMatchObject({
    correct: false,
    awaitsMarking: true,
    solution: expect.stringContaining('confirm'),
  });
  await ada('POST', route, { id: 'r3', question: 'why-confirm', answer: { text: 'Buffers.', mark: 'right' } });
  await ada('POST', route, { id: 'r4', question: 'doubled', answer: ' 42\n' });
  expect((await ada('GET', route)).body.map(({ verdict }) => verdict.correct)).toEqual([true, true]);
});

test('a lesson cannot show or ask for the lab of an assessment', async () => {
  const asks = (lab) => `questions:\n  - id: q\n    type: lab\n    prompt: Do it.\n    lab: ${lab}`;
  const dir = tempFolder({
    'course.yaml': 'title: C\nmodules: [{ title: M, lessons: [a] }]',
    'a/lesson.mdx': '---\nid: a\ntitle: A\n---\n<Lab id="kept-back" />',
    'a/quiz.yaml': asks('kept-back'),
    'assessments/exam/quiz.yaml': asks('missing'),
    'assessments/exam/labs/kept-back/lab.ts': '',
  });
  expect((await courseProblems(readCourse(dir))).map(({ line, message }) => `${line} ${message}`)).toEqual([
    '5 No lesson has a folder `labs/kept-back`.',
    '5 The lab "kept-back" belongs to an assessment, so a lesson cannot ask for it.',
    '5 No lesson or assessment has a folder `labs/missing`.',
  ]);
});
