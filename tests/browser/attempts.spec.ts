import { expect } from '@playwright/test';
import { expectAccessible, expectAccessibleFromTop } from '../support/accessibility.ts';
import { halfOf, MIDTERM, solutionOf } from '../support/exam-hall.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { api, edit, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { attemptQuestion, button, enter, preferPlainEditor, submitAccountForm } from '../support/site.ts';

const saving = (page) => page.getByRole('status', { name: 'Saving' });

async function school(page, newPage) {
  const teacher = await newPage();
  await newInstructor(teacher);
  const made = await newClass(teacher, { course: 'exam-hall', students: ['Ada'] });
  await preferPlainEditor(page);
  return { teacher, classId: made.id, seat: made.seats[0], account: await takeSeat(page, made.seats[0]) };
}

test('a timed quiz survives a lost connection, a reload and a second device', async ({ page, newPage }) => {
  const { teacher, classId, seat, account } = await school(page, newPage);
  const rules = { timeLimitMinutes: 30, startCode: 'blue-42', release: { answers: 'submitted' } };
  const { id } = await api(teacher, 'POST', `classes/${classId}/assignments`, {
    title: 'Midterm',
    source: MIDTERM,
    opensNow: true,
    rules,
  });

  await page.context().clearCookies();
  await page.goto(`/assignments/${id}`);
  await submitAccountForm(page, 'Sign in', account);
  await page.getByLabel('Start code').fill('BLUE 42');
  await button(page, 'Start').click();
  await attemptQuestion(page, 1).getByLabel('An exchange').check();
  await expect(attemptQuestion(page, 1)).toContainText('Saved');

  const answers = '**/api/attempts/*/answers/*';
  await page.route(answers, (route) => route.abort());
  await attemptQuestion(page, 2).getByRole('textbox').fill('first thought');
  await expect(saving(page)).toHaveText('Offline: kept in this browser');
  await expect(page.getByRole('log')).toContainText('Keep working');

  // This device's clock is a day fast, which the countdown must not believe.
  const phone = await newPage();
  await phone.clock.setSystemTime(Date.now() + 86_400_000);
  await preferPlainEditor(phone);
  await enter(phone, 'sign-in', account);
  await phone.goto(page.url());
  await expect(phone.getByRole('main')).toContainText('You started this attempt in another browser');
  await phone.getByLabel('Start code').fill('blue-42');
  await button(phone, 'Continue in this browser').click();
  await expect(attemptQuestion(phone, 1).getByLabel('An exchange')).toBeChecked();
  await attemptQuestion(phone, 2).getByRole('textbox').fill('second thought');
  await expect(attemptQuestion(phone, 2)).toContainText('Saved');
  await expect(phone.locator('[data-countdown]')).toHaveText(/^2\d:\d\d$/);
  await phone.close();

  page.once('dialog', (leaving) => leaving.accept());
  await page.reload();
  await expect(attemptQuestion(page, 2).getByRole('textbox')).toHaveValue('first thought');
  await page.unroute(answers);
  await edit(teacher, `classes/${classId}/assignments/${id}/extensions/${seat.id}`, { extraMinutes: 20 });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(attemptQuestion(page, 2)).toContainText('second thought');
  await expect(page.getByRole('log')).toContainText('extended by 20 minutes');
  await expect(page.locator('[data-countdown]')).toHaveText(/^4\d:\d\d$/);
  await expectAccessibleFromTop(page);
  await button(page, 'Take the other').click();
  await expect(attemptQuestion(page, 2).getByRole('textbox')).toHaveValue('second thought');

  // With its cookies gone, the open page asks for the code, and keeps what is typed meanwhile.
  await page.route(answers, (route) => route.abort());
  await (await new LabOnPage(page).load()).editor.fill(halfOf('parcel')['send.js']);
  await page.context().clearCookies();
  await api(page, 'POST', 'account/sign-in', account);
  await page.unroute(answers);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.getByLabel('Start code').fill('blue-42');
  await button(page, 'Continue in this browser').click();
  await expect(saving(page)).toHaveText('All saved');
  await teacher.goto(`/teach/${classId}/assignments/${id}/live`);
  await expect(teacher.getByRole('row', { name: /Ada/ })).toContainText('3 browsers');
  await teacher.getByRole('link', { name: 'Ada', exact: true }).click();
  await expect(teacher.getByRole('listitem').filter({ hasText: 'First opened' })).toHaveCount(3);

  await button(page, 'Submit').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Question/ })).toHaveText([
    'Question 3',
    'Question 4',
    'Question 5',
  ]);
  await button(page, 'Submit now').click();
  await expect(page.getByRole('status').filter({ hasText: '4 / 12' })).toBeVisible();
  await expect(attemptQuestion(page, 2)).toContainText('Right answer: sealed-key');
  await page.goto(`/classes/${classId}`);
  await expect(page.getByRole('listitem').filter({ hasText: 'Midterm' })).toContainText('4 / 12');
});

test('an answer that never arrived is reported on every page, and is sent after Reopen', async ({ page, newPage }) => {
  const { teacher, classId } = await school(page, newPage);
  const assignments = `classes/${classId}/assignments`;
  const { id } = await api(teacher, 'POST', assignments, { title: 'Midterm', source: MIDTERM, opensNow: true });
  const attempt = await api(page, 'POST', `assignments/${id}/attempts`, { number: 1 });
  const reopen = () => api(teacher, 'POST', `${assignments}/${id}/reopen`, { attempt: attempt.id, minutes: 10 });
  const alert = page.getByRole('main').getByRole('alert').first();
  async function strand(text) {
    await page.route('**/api/attempts/*/answers/*', (route) => route.fulfill({ status: 503 }));
    await attemptQuestion(page, 2).getByRole('textbox').fill(text);
    await expect(saving(page)).toHaveText('Offline: kept in this browser');
    await api(page, 'POST', `attempts/${attempt.id}/submit`);
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(alert).toContainText('Your last change to question 2 did not arrive in time');
  }
  const onServer = async () => (await api(page, 'GET', `attempts/${attempt.id}/answers`)).password?.answer;

  await page.goto(`/assignments/${id}/attempts/1`);
  await strand('first');
  await reopen();
  await expect(saving(page)).toHaveText('All saved');
  expect(await onServer()).toBe('first');

  await strand('second');
  await button(page, 'Go on').click();
  await expect(alert).toContainText('1 answer in attempt 1 never reached the server');
  await page.goto(`/assignments/${id}`);
  await expect(alert).toContainText('never reached the server');
  await reopen();
  await expect.poll(onServer).toBe('second');
  await expect(page.getByText('never reached the server')).toBeHidden();
});

test('in an assigned lab, Run is free and only Submit uses an attempt', async ({ page, newPage }) => {
  const { teacher, classId } = await school(page, newPage);
  await teacher.goto(`/teach/${classId}/assignments/new?source=lab:post-letter`);
  await expect(button(teacher, 'Assign')).toBeEnabled();
  await expectAccessible(teacher);
  await teacher.getByLabel('Attempts').fill('2');
  await teacher.getByLabel('Weight of: The letter is in').fill('3');
  await button(teacher, 'Assign').click();
  await expect(teacher.getByLabel('Link for students')).toHaveValue(/^http/);

  await page.goto(await teacher.getByLabel('Link for students').inputValue());
  await button(page, 'Open the lab').click();
  const lab = await new LabOnPage(page).load();
  await lab.run();
  await expect(lab.verdict).toContainText('0 of 1 goal met');
  await lab.editor.fill(halfOf('letter')['send.js']);
  await lab.run();
  await expect(lab.verdict).toContainText('That was a trial run');
  await button(page, 'Submit').click();
  await expect(page.getByRole('dialog')).toContainText('This uses attempt 1 of 2');
  await button(page, 'Submit now').click();
  await expect(page.getByRole('status').filter({ hasText: '7.5 / 10' })).toBeVisible();
  await expect(lab.verdict).toContainText('the server’s run');

  await button(page, 'Start attempt 2 of 2').click();
  await expect(saving(page)).toHaveText('All saved');
  await expect(lab.editor).toHaveValue(halfOf('letter')['send.js']);
  await lab.editor.fill(solutionOf('letter')['send.js']);
  await button(page, 'Submit').click();
  await button(page, 'Submit now').click();
  await expect(page.getByRole('status').filter({ hasText: '10 / 10' })).toBeVisible();
});
