import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { test } from '../support/other-people.ts';
import {
  answer,
  button,
  enter,
  LESSON,
  newAccount,
  openLesson,
  PHONE,
  preferOnePage,
  question,
  submitAccountForm,
} from '../support/site.ts';

// The phone's plain editor loads at once, and saves in the same way as Monaco.
test.use(PHONE);

const API = '/api/courses/workbench/labs/keep-orders';
const source = (part) =>
  readFileSync(`tests/fixtures/courses/workbench/restart/labs/keep-orders/${part}/checkout.js`, 'utf8');
const onServer = async (page, path) => (await page.request.get(`${API}/${path}`)).json();
const savedText = async (page) => (await onServer(page, 'drafts/javascript'))?.files['checkout.js'];

async function openLab(page) {
  await page.goto('/courses/workbench/restart#lab-keep-orders');
  const editor = page.getByRole('textbox', { name: 'Code of checkout.js' });
  await expect(editor).toBeEditable();
  return editor;
}

async function run(page, verdict) {
  await page.getByRole('button', { name: /^Run/ }).click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(verdict);
}

async function type(page, editor, text) {
  await editor.fill(text);
  await expect(page.getByText('Saved', { exact: true })).toBeAttached();
}

test("a guest's work joins their new account, and shows in another browser", async ({ page, newPage }) => {
  await (await openLab(page)).fill(source('solution'));
  await run(page, 'kept in this browser');
  await openLesson(page);
  await expect(await answer(page, 4, '60000')).toHaveText('Right.');
  await page.getByLabel('I know what a restart loses').check();
  await page.getByRole('button', { name: 'Mark as complete' }).click();

  const account = newAccount();
  await page.getByRole('link', { name: 'Keep it in an account' }).click();
  await submitAccountForm(page, 'Create account', account);
  await expect(page).toHaveURL(LESSON);
  await expect(page.getByRole('dialog', { name: 'Is this yours?' })).toContainText('code for 1 lab, 1 lab passed');
  await expectAccessible(page);
  await button(page, 'Yes, add it to my account').click();
  await expect(question(page, 4).getByRole('textbox')).toHaveValue('60000');
  await expect.poll(() => onServer(page, 'submissions')).toMatchObject([{ status: 'graded', grade: { passed: true } }]);

  const other = await newPage(PHONE);
  await preferOnePage(other);
  await other.goto(`/sign-in?next=${LESSON}`);
  await submitAccountForm(other, 'Sign in', { ...account, password: 'wrong horse' });
  await expect(other.getByRole('main').getByRole('alert')).toContainText('is wrong');
  await submitAccountForm(other, 'Sign in', account);
  await expect(other.getByText('Lesson complete')).toBeVisible();
  await expect(other.getByLabel('I know what a restart loses')).toBeChecked();
  await expect(question(other, 4).getByRole('textbox')).toHaveValue('60000');
  await expect(await openLab(other)).toHaveValue(source('solution'));
  await expect(other.getByText('Passed', { exact: true })).toBeVisible();
  await other.close();

  await page.getByRole('link', { name: `Account: ${account.login}` }).click();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('link', { name: 'Start learning' })).toBeVisible();
  await expect(await openLab(page)).toHaveValue(source('starter'));
});

test("a guest's pass is graded again, and their draft does not replace the account's", async ({
  page,
  playwright,
  baseURL,
}) => {
  const account = newAccount();
  const elsewhere = { request: await playwright.request.newContext({ baseURL }) };
  await enter(elsewhere, 'sign-up', account);
  const data = { files: { 'checkout.js': '// from the account' }, revision: 'elsewhere.1', base: null };
  await elsewhere.request.put(`${API}/drafts/javascript`, { data });

  await type(page, await openLab(page), '// from the guest');
  const grade = { passed: true, seed: 1, goals: [], labFault: null };
  const value = { id: 'old', language: 'javascript', files: { 'checkout.js': source('starter') }, grade };
  await page.evaluate(
    (record) => localStorage.setItem('warren:1:guest:submission:workbench/keep-orders/old', record),
    JSON.stringify({ time: 1, value }),
  );
  await enter(page, 'sign-in', account);
  await page.reload();
  await button(page, 'No, it is not mine').click();
  await expect(page.getByRole('textbox')).toHaveValue('// from the account');
  await page.goto('/account');
  await button(page, /^Review a guest’s work/).click();
  await button(page, 'Yes, add it to my account').click();
  await expect(page.getByRole('dialog', { name: '1 lab did not pass on the server' })).toContainText(
    'It missed the goal',
  );
  await button(page, 'Got it').click();
  await openLab(page);

  await expect
    .poll(() => onServer(page, 'submissions'))
    .toMatchObject([{ status: 'graded', grade: { passed: false } }]);
  await expect(page.getByRole('textbox')).toHaveValue('// from the guest');
  await expect(page.getByText('Passed', { exact: true })).toBeHidden();
  expect(await savedText(page)).toBe('// from the account');
  await page.getByRole('button', { name: 'Take the other' }).click();
  await expect(page.getByRole('textbox')).toHaveValue('// from the account');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Bring it back')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect.poll(() => savedText(page)).toBe('// from the guest');
});

test('a draft and a pass made without a network are sent when it returns', async ({ page, context }) => {
  await enter(page, 'sign-up', newAccount());
  const editor = await openLab(page);
  await run(page, '1 of 2 goals met');
  await context.setOffline(true);
  await editor.fill(source('solution'));
  await expect(page.getByText('Offline: kept in this browser')).toBeAttached();
  await run(page, 'when you are back online');
  await context.setOffline(false);
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('The server ran it too, and agrees');
  await expect.poll(() => savedText(page)).toBe(source('solution'));
});

test('a draft that the server never got is sent from the next page', async ({ page }) => {
  await enter(page, 'sign-up', newAccount());
  const editor = await openLab(page);
  await page.route('**/drafts/*', (route) => route.abort());
  await editor.fill('// typed just before leaving');
  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto('/');
  await expect.poll(() => savedText(page)).toBe('// typed just before leaving');
});

test('an ended session is called that, and full storage is not called kept', { tag: '@thorough' }, async ({
  page,
  context,
}) => {
  const account = newAccount();
  await enter(page, 'sign-up', account);
  const editor = await openLab(page);
  await context.clearCookies();
  await editor.fill('// one');
  const alert = page.getByRole('region', { name: 'Results' }).getByRole('alert');
  await expect(alert).toContainText('You are signed out. Your changes are kept in this browser. Sign in again');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await editor.fill('// two');
  await expect(alert).toContainText('only on this page');
  await enter(page, 'sign-in', account);
  await expect.poll(() => savedText(page)).toBe('// two');
  await expect(alert).toBeHidden();
});

for (const who of ['a guest', 'a student']) {
  test(`two tabs of ${who} never overwrite each other unasked`, async ({ page, context }) => {
    if (who === 'a student') await enter(page, 'sign-up', newAccount());
    const second = await context.newPage();
    // Side by side, neither gets a focus event that would bring it up to date.
    await second.addInitScript(() => addEventListener('focus', (event) => event.stopImmediatePropagation()));
    const [left, right] = [await openLab(page), await openLab(second)];
    await type(page, left, '// left');
    await right.fill('// right');
    await expect(second.getByText('changed in another tab')).toBeVisible();

    await second.reload();
    await expect(right).toHaveValue('// right');
    await second.getByRole('button', { name: 'Keep mine' }).click();
    await expect(second.getByText('Saved', { exact: true })).toBeAttached();
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(left).toHaveValue('// right');
  });
}
