import { expect, test } from 'vitest';
import { findCourse } from '@/lib/content/catalog.ts';
import { student, visitor, withFreshSite } from '../support/api.ts';

withFreshSite();

test('oversized requests are refused, with the limit', async () => {
  const ada = await student('ada');
  const save = (length) =>
    ada('PUT', 'courses/workbench/labs/keep-orders/drafts/javascript', {
      files: { 'a.js': '\u0001'.repeat(length) },
      revision: 'a.1',
      base: null,
    });
  expect((await save(200_000)).status).toBe(200);
  expect(await save(200_001)).toMatchObject({ status: 400, body: { message: expect.stringContaining('200000') } });
  expect(await save(300_000)).toMatchObject({ status: 413, body: { message: expect.stringContaining('1.5 MB') } });
});

test('a request with too many values is refused before it is checked, and commas in text are no values', async () => {
  const signIn = (more) => visitor()('POST', 'account/sign-in', { login: 'nobody', password: 'x', more });
  const tooMany = { status: 413, body: { message: 'A request can hold at most 20,000 values.' } };
  expect(await signIn(Array(20_000).fill(0))).toMatchObject(tooMany);
  expect(await signIn(['\\', ...Array(20_000).fill('"')])).toMatchObject(tooMany);
  const ada = await student('grace');
  const save = { files: { 'a.js': '"[{,'.repeat(40_000) }, revision: 'a.1', base: null };
  expect((await ada('PUT', 'courses/workbench/labs/keep-orders/drafts/javascript', save)).status).toBe(200);
});

test('a self-check takes the longest answer however it is encoded, and little more', async () => {
  const quiz = findCourse('field-guide').lessons.find((lesson) => lesson.quiz).quiz.value;
  const send = (answer) =>
    visitor()('POST', `courses/field-guide/quizzes/${quiz.id}/answers`, { id: 'a', question: 'absent', answer });
  expect((await send('\u0001'.repeat(10_000))).body.message).toBe('There is no such question.');
  expect(await send('a'.repeat(100_000))).toMatchObject({
    status: 413,
    body: { message: 'This request can be at most 0.1 MB.' },
  });
});

test('search finds sections by prefix and despite a slip, and never quiz text', async () => {
  const hrefs = async (q) => (await visitor()('GET', `search?course=field-guide&q=${q}`)).body.map(({ href }) => href);
  expect(await hrefs('marmal')).toEqual(['/courses/field-guide/components#tables-and-lists']);
  expect(await hrefs('marmelade sandwich')).toHaveLength(1);
  expect(await hrefs('millisecond')).toEqual([]);
  expect(await hrefs('(*')).toEqual([]);
});
