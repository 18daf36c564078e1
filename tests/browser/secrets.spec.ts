// In the course `exam-hall`, every key, feedback, solution and hidden goal of graded work holds a word like "sealed-key".
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { halfOf, LETTER_LAB, MIDTERM } from '../support/exam-hall.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { api, edit, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { preferPlainEditor } from '../support/site.ts';

const secretsIn = (text): string[] => [
  ...new Set<string>(
    text.match(/sealed-(key|right|wrong|first|second|third|feedback|explanation|solution|goal|code|\d+)/g),
  ),
];

const filesIn = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replaceAll('\\', '/'));

/** Every page and route there is, so a new one is searched too, with each of the values for its parameters. */
function addresses(values) {
  const fill = (path): string[] => {
    const [slot, name] = /\[+(?:\.\.\.)?(\w+)\]+/.exec(path) ?? [];
    return slot ? [values[name] ?? 'unknown'].flat().flatMap((value) => fill(path.replace(slot, value))) : [path];
  };
  return filesIn('app')
    .filter(
      (file) =>
        file.endsWith('/page.tsx') || (file.endsWith('/route.ts') && /\bGET\b/.test(readFileSync(file, 'utf8'))),
    )
    .flatMap((file) => fill(file.replace(/^app|\/[^/]+$/g, '') || '/'));
}

/** What leaked, by where. A page is asked for as HTML and as the payload that navigation fetches. */
async function crawl(request, urls) {
  const leaks = {};
  for (const url of urls) {
    for (const headers of url.startsWith('/api/') ? [{}] : [{}, { RSC: '1' }]) {
      const response = await request.get(headers.RSC ? `${url}?_rsc` : url, { headers });
      expect(response.status(), url).toBeLessThan(500);
      const secrets = secretsIn(await response.text());
      if (secrets.length > 0) leaks[url] = secrets;
    }
  }
  return leaks;
}

test('during an attempt, nothing that a browser can get holds a key, a solution or a hidden goal', async ({
  page,
  newPage,
  request: guest,
}) => {
  const teacher = await newPage();
  await newInstructor(teacher);
  const made = await newClass(teacher, { course: 'exam-hall', students: ['Ada'] });
  await takeSeat(page, made.seats[0]);
  await preferPlainEditor(page);
  const assign = async (source, rules) =>
    (await api(teacher, 'POST', `classes/${made.id}/assignments`, { title: 'Work', source, rules, opensNow: true })).id;
  const quiz = await assign(MIDTERM, { attempts: 2, timeLimitMinutes: 30, startCode: 'sealed-code' });
  const lab = await assign(LETTER_LAB, { attempts: 2 });

  // Each has one attempt that was handed in and graded, and one that is running.
  const attempts = [];
  for (const [id, question, answer] of [
    [quiz, 'parcel', halfOf('parcel')],
    [lab, 'lab-post-letter', halfOf('letter')],
  ]) {
    const start = (number) => api(page, 'POST', `assignments/${id}/attempts`, { number, code: 'sealed-code' });
    const first = await start(1);
    await api(page, 'PUT', `attempts/${first.id}/answers/${question}`, { answer, revision: 1 });
    await api(page, 'POST', `attempts/${first.id}/submit`);
    attempts.push(first.id, (await start(2)).id);
  }

  const received: string[] = [];
  await page.context().route('**/api/**', async (route) => {
    const response = await route.fetch();
    received.push(route.request().url(), await response.text());
    await route.fulfill({ response });
  });
  const bench = new LabOnPage(page);
  await page.goto(`/assignments/${quiz}/attempts/2`);
  await page.getByLabel('A consumer').check();
  await (await bench.load()).run();
  const [download] = await Promise.all([page.waitForEvent('download'), bench.button('Download').click()]);
  received.push(...Object.values(unzipSync(readFileSync(await download.path()))).map((bytes) => strFromU8(bytes)));
  await page.goto(`/assignments/${lab}/attempts/1`);
  await expect(bench.verdict).toContainText('the server’s run');
  await page.goto('/courses/exam-hall/letters');
  await (await bench.load()).editor.fill(halfOf('letter')['send.js']);
  await bench.run();
  await expect(bench.verdict).toContainText('Lab passed');
  await expect(page.getByText('This is practice, and is not handed in.')).toBeVisible();
  await bench.button('Solution').click();
  await expect(page.getByText('its solution is hidden until')).toBeVisible();
  await page.context().unrouteAll({ behavior: 'wait' });
  await page.goto('about:blank');

  for (const who of [page.request, guest]) {
    const data = { id: 'try', question: 'router', answer: 'sealed-right' };
    expect((await who.post('/api/courses/exam-hall/quizzes/midterm/answers', { data })).status()).toBe(404);
  }
  const all = (pattern) => [...new Set(Array.from(received.join('\n').matchAll(pattern), ([, value]) => value))];
  const version = all(/versions\/(\w+)\//g);
  expect(version).toHaveLength(2);
  const urls = [
    ...addresses({
      ...{ class: made.id, seat: made.seats[0].id, course: 'exam-hall', language: 'javascript', version },
      ...{ assignment: [quiz, lab], attempt: attempts, number: ['1', '2'], question: 'router' },
      ...{
        lesson: 'letters',
        quiz: ['letters', 'midterm'],
        lab: ['post-letter', 'send-parcel'],
        hash: all(/module\/(\w+)/g),
      },
      path: [
        'labs/post-letter/solution/send.js',
        'labs/post-letter/hidden.ts',
        '..%2Fassessments%2Fmidterm%2Fquiz.yaml',
      ],
    }),
    ...['sealed', 'porter', 'letter', 'expires'].map((word) => `/api/search?course=exam-hall&q=${word}`),
  ];
  const bundles = [...filesIn('.next/static'), ...filesIn('public')].filter(
    (file) => secretsIn(readFileSync(file, 'latin1')).length > 0,
  );
  const [signedIn, signedOut] = await Promise.all([crawl(page.request, urls), crawl(guest, urls)]);
  expect({ traffic: secretsIn(received.join('\n')), bundles, signedIn, signedOut }).toEqual({
    traffic: [],
    bundles: [],
    signedIn: {},
    signedOut: {},
  });

  // The same search does find them once they are released, so it is looking in the right way.
  await api(page, 'POST', `attempts/${attempts[1]}/submit`);
  for (const part of ['answers', 'solutions']) {
    await edit(teacher, `classes/${made.id}/assignments/${quiz}`, { [part]: 'released' });
  }
  const released = await crawl(
    page.request,
    urls.filter((url) => url.startsWith(`/assignments/${quiz}/attempts`)),
  );
  expect(Object.values(released).flat()).toEqual(
    expect.arrayContaining([
      'sealed-key',
      'sealed-feedback',
      'sealed-explanation',
      'sealed-solution',
      'sealed-goal',
      expect.stringMatching(/-2[18]$/),
    ]),
  );
});
