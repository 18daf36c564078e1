import { expect, test } from 'vitest';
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

test('search finds sections by prefix and despite a slip, and never quiz text', async () => {
  const hrefs = async (q) => (await visitor()('GET', `search?course=field-guide&q=${q}`)).body.map(({ href }) => href);
  expect(await hrefs('marmal')).toEqual(['/courses/field-guide/components#tables-and-lists']);
  expect(await hrefs('marmelade sandwich')).toHaveLength(1);
  expect(await hrefs('millisecond')).toEqual([]);
  expect(await hrefs('(*')).toEqual([]);
});
