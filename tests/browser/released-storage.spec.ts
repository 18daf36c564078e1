// In Chromium, on release 0.1.0, a guest finished every lesson of our course, and answered one question in each.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { LabOnPage } from '../support/lab-page.ts';
import { PHONE, preferOnePage } from '../support/site.ts';

const { stored, link } = JSON.parse(readFileSync('tests/fixtures/browser-storage/0.1.0-course.json', 'utf8'));
const PREFIX = 'warren:1:guest:lesson:rabbitmq/';
const LESSONS = Object.keys(stored).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));

test.use(PHONE);

test.beforeEach(async ({ page }) => {
  await preferOnePage(page);
  await page.goto('/api/health');
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
});

async function expectProgress(page, lesson) {
  await page.goto(`/courses/rabbitmq/${lesson}`);
  await expect(page.getByText('Lesson complete')).toBeVisible();
  const count = (part) => Object.keys(stored).filter((key) => key.includes(part)).length;
  const answered = page.getByRole('form', { name: /^Question \d+ of/ }).getByRole('radio', { checked: true });
  await expect(answered, lesson).toHaveCount(count(`:answer:rabbitmq/${lesson}/`));
  const { ticks } = JSON.parse(stored[PREFIX + lesson]).value;
  await expect(page.locator('main :checked[type=checkbox]:not(form *, figure *)'), lesson).toHaveCount(
    Object.keys(ticks).length,
  );
}

test('a guest of the last release still has their lesson, pass, draft and playground link', async ({ page }) => {
  await expectProgress(page, 'persistence');
  const lab = await new LabOnPage(page).load();
  await expect(lab.editor).toHaveValue('// Unfinished: é, 漢\n');
  await expect(lab.root.getByText('Passed', { exact: true })).toBeVisible();
  await page.goto(link);
  await expect(page.getByRole('textbox', { name: /^Code of/ })).toHaveValue('console.log("Kept: é, 漢");\n');
});

test('so it is in every lesson', { tag: '@thorough' }, async ({ page }) => {
  expect(LESSONS).toHaveLength(25);
  for (const lesson of LESSONS) await expectProgress(page, lesson);
});
