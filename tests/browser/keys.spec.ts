import { expect } from '@playwright/test';
import { MIDTERM } from '../support/exam-hall.ts';
import { test } from '../support/other-people.ts';
import { api, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { attemptQuestion, button, submitAccountForm } from '../support/site.ts';

test('staff are asked before reopening once keys are out, and a resit holds them again', async ({ page, newPage }) => {
  const ada = await newPage();
  await newInstructor(page);
  const made = await newClass(page, { course: 'exam-hall', students: ['Ada'] });
  await takeSeat(ada, made.seats[0]);
  const exam = { title: 'Exam', source: MIDTERM, opensNow: true, rules: { release: { answers: 'submitted' } } };
  const { id } = await api(page, 'POST', `classes/${made.id}/assignments`, exam);
  const attempt = await api(ada, 'POST', `assignments/${id}/attempts`, { number: 1 });
  await api(ada, 'POST', `attempts/${attempt.id}/submit`);
  await ada.goto(`/assignments/${id}/attempts/1`);
  await expect(attemptQuestion(ada, 2)).toContainText('sealed-key');

  await api(page, 'POST', `classes/${made.id}/assignments`, { ...exam, title: 'Resit' });
  await ada.reload();
  await expect(ada.getByText('Some of this review stays hidden')).toBeVisible();
  await expect(ada.getByText('sealed-key')).toHaveCount(0);

  await page.goto(`/teach/${made.id}/assignments/${id}/live`);
  await button(page, /^Reopen/).click();
  const form = page.getByRole('dialog', { name: 'Reopen the attempt of Ada' });
  const question = page.getByRole('dialog', { name: 'Go ahead anyway?' });
  const hasEnded = async () => (await api(ada, 'GET', `attempts/${attempt.id}`)).ended;
  await button(form, 'Reopen').click();
  await expect(question).toContainText('Ada could already have read the answers or solutions of “Exam”.');
  await button(question, 'Cancel').click();
  await expect(question).toBeHidden();
  expect(await hasEnded()).toBe(true);
  await button(form, 'Reopen').click();
  await button(question, 'Go ahead').click();
  await expect(form).toBeHidden();
  expect(await hasEnded()).toBe(false);
});

test('a student who is locked out gets in on a known browser, or with a code from staff', { tag: '@thorough' }, async ({
  page,
  newPage,
  request: stranger,
}) => {
  const [known, unknown] = [await newPage(), await newPage()];
  await newInstructor(page);
  const made = await newClass(page, { students: ['Ada'] });
  const account = await takeSeat(known, made.seats[0]);
  await known.context().clearCookies({ name: /session/ });

  await page.goto(`/teach/${made.id}/roster`);
  await button(page, 'Ada').click();
  await button(page, 'Unlock signing in').click();
  const code = await page.getByText(/^\w{4}-\w{4}-\w{4}$/).innerText();
  await Promise.all([known, unknown].map((browser) => browser.goto('/sign-in?next=/classes')));
  const data = { ...account, password: 'a wrong guess' };
  await Promise.all(Array.from({ length: 10 }, () => stranger.post('/api/account/sign-in', { data })));

  await submitAccountForm(unknown, 'Sign in', account);
  await unknown.getByLabel('Unlock code').fill(code);
  await button(unknown, 'Sign in').click();
  await expect(unknown).toHaveURL('/classes');
  await submitAccountForm(known, 'Sign in', account);
  await expect(known).toHaveURL('/classes');
});
