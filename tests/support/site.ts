import { randomUUID } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const COURSE = '/courses/field-guide';
export const LESSON = `${COURSE}/components`;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const newAccount = () => ({ login: `student-${randomUUID().slice(0, 8)}`, password: 'correct horse' });

/** Signs the page's browser up or in, without the form. */
export async function enter(page, action, account) {
  await expect(await page.request.post(`/api/account/${action}`, { data: account })).toBeOK();
}

export async function submitAccountForm(page, button, { login, password }) {
  await page.getByLabel('Login name').fill(login);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: button }).click();
}

/** Opens a lesson, and waits until its script has taken over. */
export async function openLesson(page, path = LESSON) {
  await page.goto(path);
  await expect(page.getByRole('button', { name: /^Mark as/ })).toBeEnabled();
}

export const question = (page, number) => page.getByRole('form', { name: `Question ${number} of` });

/** Ticks the options in a list, or types text, and checks the answer. */
export async function answer(page, number, given) {
  const form = question(page, number);
  if (Array.isArray(given)) for (const option of given) await form.getByLabel(option).check();
  else await form.getByRole('textbox').fill(given);
  await form.getByRole('button', { name: 'Check answer' }).click();
  return form.getByRole('status').last();
}

export async function expectAccessible(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'], runOnly: tags })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, page.url()).toEqual([]);
}
