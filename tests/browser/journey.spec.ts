import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parse } from 'yaml';
import { replaceCode } from '../support/browser-runs.ts';
import { test } from '../support/other-people.ts';
import { newAccount, openLesson, PHONE, preferOnePage, submitAccountForm } from '../support/site.ts';

const LESSON = 'content/rabbitmq/persistence';
const solution = readFileSync(`${LESSON}/labs/orders-survive/solution/checkout.js`, 'utf8');
const { questions } = parse(readFileSync(`${LESSON}/quiz.yaml`, 'utf8'));

const labOn = (page) => page.getByRole('region', { name: /^Lab:/ });
const questionOn = (page, index) => page.getByRole('form', { name: new RegExp(`^Question ${index + 1}\\b`) });

async function answerRightly(card, question) {
  const rightOptions = question.options?.filter(({ correct }) => correct).map(({ text }) => text.replaceAll('`', ''));
  if (rightOptions) for (const text of rightOptions) await card.getByLabel(text, { exact: true }).check();
  else if (question.type === 'true-false')
    await card.getByLabel(question.answer ? 'True' : 'False', { exact: true }).check();
  else await card.getByRole('textbox').fill(String(question.answer ?? question.answers[0]));
  await card.getByRole('button', { name: 'Check answer' }).click();
  await expect(card.getByRole('status').last()).toContainText('Right.');
}

test('a new student learns, passes, signs up, and finds it all in a second browser', async ({
  page,
  newPage,
  baseURL,
}) => {
  const strays = [];
  page.on(
    'request',
    (request) => request.url().startsWith(baseURL) || /^(data|blob):/.test(request.url()) || strays.push(request.url()),
  );
  page.on('pageerror', (error) => strays.push(error.message));
  const account = newAccount();
  const lab = labOn(page);
  const verdict = lab.getByRole('status', { name: 'Verdict' });

  await test.step('runs the starter, and reads why the orders were lost', async () => {
    await preferOnePage(page);
    await page.goto('/courses/rabbitmq');
    await page
      .getByRole('main')
      .getByRole('link', { name: /Persistence/ })
      .first()
      .click();
    await lab.scrollIntoViewIfNeeded();
    await expect(lab.locator('.monaco-editor')).toContainText('sendToQueue');
    await lab.getByRole('button', { name: /^Run/ }).click();
    await expect(verdict).toContainText('1 of 4 goals met');
    await expect(lab).toContainText(/All \d+ were transient, and a classic queue discards those at a restart/);
  });

  await test.step('fixes the code, and passes', async () => {
    await replaceCode(page, lab, `// my own fix\n${solution}`);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(verdict).toContainText('All goals met');
  });

  await test.step('answers the quiz, and completes the lesson', async () => {
    for (const [index, question] of questions.entries()) await answerRightly(questionOn(page, index), question);
    await page.getByRole('button', { name: 'Mark as complete' }).click();
  });

  await test.step('signs up, and the server grades the pass again', async () => {
    await page.getByRole('link', { name: 'Keep it in an account' }).click();
    await submitAccountForm(page, /Create|Sign up/, account);
    await expect(page).not.toHaveURL(/sign-/);
    await page.getByRole('button', { name: 'Yes, add it to my account' }).click();
    const onServer = async () => (await page.request.get('/api/progress')).text();
    await expect.poll(onServer).toContain('"rabbitmq/orders-survive":true');
    await expect.poll(onServer).toContain(`${questions.at(-1).id}":true`);
    await expect
      .poll(async () => (await page.request.get('/api/courses/rabbitmq/labs/orders-survive/drafts/javascript')).text())
      .toContain('my own fix');
  });

  await test.step('finds it all in a second browser', async () => {
    const second = await newPage();
    await preferOnePage(second);
    await second.goto('/sign-in');
    await submitAccountForm(second, 'Sign in', account);
    await second
      .getByRole('link', { name: /Continue/ })
      .first()
      .waitFor();
    await second.goto('/courses/rabbitmq/persistence');
    await expect(second.getByText('Lesson complete')).toBeVisible();
    await expect(
      second.getByText(`Labs passed: 1 of 1. Questions right: ${questions.length} of ${questions.length}.`),
    ).toBeVisible();
    await expect(questionOn(second, 0).getByRole('status').last()).toContainText('Right.');
    await labOn(second).scrollIntoViewIfNeeded();
    await expect(labOn(second).locator('.monaco-editor')).toContainText('my own fix');
    await expect(labOn(second).getByText('Passed', { exact: true })).toBeVisible();
  });

  expect(strays).toEqual([]);
});

test('on a phone, a lesson is read, its lab is passed and its quiz is taken', { tag: '@thorough' }, async ({
  newPage,
}) => {
  const page = await newPage(PHONE);
  await openLesson(page, '/courses/rabbitmq/persistence');
  const lab = labOn(page);
  await lab.scrollIntoViewIfNeeded();
  await lab.getByRole('textbox', { name: 'Code of checkout.js' }).fill(solution);
  await lab.getByRole('button', { name: /^Run/ }).tap();
  await expect(lab.getByRole('status', { name: 'Verdict' })).toContainText('All goals met');
  for (const [index, question] of questions.entries()) await answerRightly(questionOn(page, index), question);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
