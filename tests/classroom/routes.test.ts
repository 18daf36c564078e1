import { beforeAll, expect, test } from 'vitest';
import { ROUTES, routeModule, student, visitor, withFreshSite } from '../support/api.ts';

withFreshSite();

const LAB = 'courses/[course]/labs/[lab]';

/** Who may call each route. A new route fails the first test until it is here. */
const ACCESS = {
  'GET health': 'anyone',
  'GET search': 'anyone',
  'GET progress': 'signed in',
  'POST account/sign-up': 'anyone',
  'POST account/sign-in': 'anyone',
  'POST account/sign-out': 'anyone',
  'POST account/password': 'signed in',
  'PATCH courses/[course]/lessons/[lesson]/progress': 'signed in',
  'GET courses/[course]/lessons/[lesson]/images/[...path]': 'anyone',
  'GET courses/[course]/quizzes/[quiz]/answers': 'signed in',
  'POST courses/[course]/quizzes/[quiz]/answers': 'anyone',
  [`GET ${LAB}/module/[hash]`]: 'anyone',
  [`GET ${LAB}/solution`]: 'anyone',
  [`GET ${LAB}/drafts/[language]`]: 'signed in',
  [`PUT ${LAB}/drafts/[language]`]: 'signed in',
  [`GET ${LAB}/submissions`]: 'signed in',
  [`POST ${LAB}/submissions`]: 'signed in',
};

let ada: Awaited<ReturnType<typeof student>>;
beforeAll(async () => {
  ada = await student('ada');
});

test('the table lists every route', async () => {
  const served = [];
  for (const route of ROUTES) {
    const methods = Object.keys(await routeModule(route)).filter((name) => /^[A-Z]+$/.test(name));
    served.push(...methods.map((method) => `${method} ${route}`));
  }
  expect(served.sort()).toEqual(Object.keys(ACCESS).sort());
});

test.each(Object.entries(ACCESS))('%s is for %s', async (entry, who) => {
  const [method, route] = entry.split(' ');
  const path = route.replace(/\[[.\w]+\]/g, 'unknown');
  const { status } = await visitor()(method, path);
  expect(status === 401).toBe(who === 'signed in');
  expect(status).toBeLessThan(500);
  if (who === 'signed in')
    expect((await ada(method, path, undefined, { 'Warren-User': 'someone-else' })).status).toBe(401);
  if (method === 'GET') return;
  for (const headers of [
    { Origin: 'https://elsewhere.example' },
    { 'Sec-Fetch-Site': 'same-site' },
    { Origin: 'null' },
  ]) {
    expect((await ada(method, path, {}, headers)).status).toBe(403);
  }
});

test('oversized requests are refused, with the limit', async () => {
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
