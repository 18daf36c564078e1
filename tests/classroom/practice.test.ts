import { expect, test } from 'vitest';
import { database } from '@/lib/db/database.ts';
import { student, visitor, withFreshSite } from '../support/api.ts';

withFreshSite();

const DRAFT = 'courses/workbench/labs/keep-orders/drafts/javascript';
const ANSWERS = 'courses/field-guide/quizzes/components/answers';
const LESSON = 'courses/field-guide/lessons/components/progress';

test('a draft is replaced only by an editor that has seen it', async () => {
  const [ada, bob] = [await student('ada'), await student('bob')];
  const save = async (text, revision, base) =>
    (await ada('PUT', DRAFT, { files: { 'a.js': text }, revision, base })).body;
  expect(await save('one', 'tab1.1', null)).toEqual({ saved: true, revision: 'tab1.1' });
  // The first reply was lost, and then a delayed save arrives after a later one.
  expect((await save('three\0', 'tab1.3', null)).saved).toBe(true);
  expect((await save('two', 'tab1.2', 'tab1.1')).saved).toBe(true);
  const theirs = { files: { 'a.js': 'three\0' }, revision: 'tab1.3' };
  expect(await save('mine', 'tab2.1', 'tab1.1')).toEqual({ saved: false, theirs });
  expect(await save('three\0', 'tab2.2', 'tab1.1')).toEqual({ saved: true, revision: 'tab1.3' });

  const race = await Promise.all([save('left', 'tab1.4', 'tab1.3'), save('right', 'tab2.3', 'tab1.3')]);
  expect(race.map(({ saved }) => saved).sort()).toEqual([false, true]);
  expect((await bob('GET', DRAFT)).body).toBeNull();
});

test('answers are stored as given, once, and the latest counts', async () => {
  const cy = await student('cy');
  const answer = (id, text, time?) => cy('POST', ANSWERS, { id, question: 'one-minute', answer: text, time });
  expect((await answer('a', '60', 1000)).body.feedback[0].text).toBe('The unit is the millisecond.');
  expect((await answer('b', ' 60,000 ms')).body.correct).toBe(true);
  await answer('b', ' 60,000 ms');
  await answer('carried-over', '6', 2000);
  expect((await answer('c', 'soon')).status).toBe(400);
  expect((await visitor()('POST', ANSWERS, { id: 'd', question: 'redeclare', answer: false })).body.correct).toBe(true);

  expect(await (await database()).practiceAnswer.count()).toBe(3);
  expect((await cy('GET', ANSWERS)).body).toMatchObject([{ answer: ' 60,000 ms', verdict: { correct: true } }]);
  expect((await cy('GET', 'progress')).body.rightAnswers).toEqual({ 'field-guide/components/one-minute': true });
});

test('changes to a lesson merge, and an old visit does not replace a newer one', async () => {
  const di = await student('di');
  const state = async () => (await di('GET', 'progress')).body.lessons['field-guide/components'];
  await di('PATCH', LESSON, { visitedAt: 2000, completed: true, ticks: { a: true, b: true } });
  await di('PATCH', LESSON, { visitedAt: 1000, ticks: { a: false, constructor: true } });
  expect(await state()).toEqual({ visitedAt: 2000, completed: true, ticks: { b: true, constructor: true } });
  await di('PATCH', LESSON, { completed: false, visitedAt: 9e15 });
  expect((await state()).completed).toBe(false);
  expect((await state()).visitedAt).toBeLessThanOrEqual(Date.now());
});
