import { randomUUID } from 'node:crypto';
import { expect, type Locator, type Page } from '@playwright/test';
import { ONE_PAGE_COOKIE } from '../../lib/ui/learn/lesson/steps/step-view.ts';

export const COURSE = '/courses/field-guide';
export const LESSON = `${COURSE}/components`;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const newAccount = () => ({ login: `student-${randomUUID().slice(0, 8)}`, password: 'correct horse' });

type Account = ReturnType<typeof newAccount>;

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });

/** It starts far quicker than Monaco. Call this before the page is opened. */
export const preferPlainEditor = (page: Page) =>
  page.addInitScript(() => localStorage.setItem('warren:1:editor:plain-editor', 'true'));

/** Lessons are shown whole, and not in steps. Call this before the page is opened. */
export const preferOnePage = (page: Page) =>
  page.context().addCookies([{ name: ONE_PAGE_COOKIE, value: 'true', domain: 'localhost', path: '/' }]);

/** Signs the page's browser up or in, without the form. */
export async function enter(page: Pick<Page, 'request'>, action: 'sign-up' | 'sign-in', account: Account) {
  await expect(await page.request.post(`/api/account/${action}`, { data: account })).toBeOK();
}

export async function submitAccountForm(page: Page, submit: string | RegExp, { login, password }: Account) {
  await page.getByLabel('Login name').fill(login);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: submit }).click();
}

/** Opens a lesson as one page, and waits until its script has taken over. */
export async function openLesson(page: Page, path = LESSON) {
  await preferOnePage(page);
  await page.goto(path);
  await expect(page.getByRole('button', { name: /^Mark as/ })).toBeEnabled();
}

/** In a lesson's self-check. */
export const question = (page: Page, number: number) => page.getByRole('form', { name: `Question ${number} of` });

export const attemptQuestion = (page: Page, number: number) =>
  page.getByRole('region', { name: `Question ${number}`, exact: true });

/** Ticks the options in a list, or types text, and checks the answer. */
export async function answer(page: Page, number: number, given: string | string[]) {
  const form = question(page, number);
  if (Array.isArray(given)) for (const option of given) await form.getByLabel(option).check();
  else await form.getByRole('textbox').fill(given);
  await form.getByRole('button', { name: 'Check answer' }).click();
  return form.getByRole('status').last();
}
