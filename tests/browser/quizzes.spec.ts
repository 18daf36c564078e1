import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { answer, LESSON, openLesson, PHONE, question } from '../support/site.ts';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('each kind of question is checked, can be tried again, and is remembered', async ({ page }) => {
    await openLesson(page);
    await page.getByRole('button', { name: 'Contents' }).click();
    await page.getByRole('dialog').getByRole('link', { name: 'Check yourself' }).click();
    await expect(page.getByRole('heading', { name: 'Check yourself' })).toBeInViewport();

    await expect(await answer(page, 1, ['The message'])).toContainText('the message is transient');
    await expect(await answer(page, 1, ['Nothing'])).toContainText('survives only with persistent: true');
    await expect(await answer(page, 2, ['Quorum'])).toContainText('Right so far');
    await expect(await answer(page, 2, ['Stream'])).toHaveText('Right.');
    await expect(await answer(page, 3, ['False'])).toContainText('Arguments are fixed');
    await expect(await answer(page, 4, 'a minute')).toContainText('Enter a number');
    await expect(await answer(page, 4, '60,000')).toHaveText('Right.');
    await expect(await answer(page, 5, 'X-Dead-Letter-Exchange')).toHaveText('Right.');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await page.reload();
    await expect(page.getByText('5 of 5 right')).toBeVisible();
    await expect(question(page, 4).getByRole('textbox')).toHaveValue('60,000');
  });
});

test('a question works by keyboard, and keeps its answer while the network is away', async ({ page, context }) => {
  await openLesson(page);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await context.setOffline(true);
  await question(page, 3).getByLabel('True', { exact: true }).focus();
  for (const key of ['ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(question(page, 3)).toContainText('The server could not be reached');
  await context.setOffline(false);
  await page.keyboard.press('Enter');
  await expect(question(page, 3)).toContainText('Right.');
});

test('no page or bundle holds a key, feedback or a solution', async ({ request }) => {
  const pages = ['/', '/courses/field-guide', LESSON, '/courses/workbench/restart'];
  const texts = [];
  for (const path of pages) {
    for (const headers of [{}, { RSC: '1' }]) texts.push(await (await request.get(path, { headers })).text());
  }
  const [moduleUrl] = /\/api\/courses\/workbench\/labs\/keep-orders\/module\/\w+/.exec(texts.join());
  texts.push(await (await request.get(moduleUrl)).text());
  const bundles = readdirSync('.next/static', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.js'),
  );
  const served = texts.join();
  const everything = [served, ...bundles.map((name) => readFileSync(join('.next/static', name), 'utf8'))].join();

  expect(served).toContain('Which queue types are always durable?');
  expect(served).not.toMatch(/"correct\\?"|deadLetterExchange\\?"\]/);
  const secrets = [
    'the message is transient',
    'unit is the millisecond',
    'survives only with',
    'order)), { persistent',
  ];
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  expect(await (await request.get('/api/courses/workbench/labs/keep-orders/solution')).text()).toContain(secrets[3]);
});
