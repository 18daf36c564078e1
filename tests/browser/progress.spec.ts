import { expect } from '@playwright/test';
import { expectAccessibleFromTop } from '../support/accessibility.ts';
import { LETTER_LAB } from '../support/exam-hall.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { api, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { button, field, preferPlainEditor } from '../support/site.ts';

async function classOfAda(teacher, ada) {
  await newInstructor(teacher);
  const { id, seats } = await newClass(teacher, { course: 'exam-hall', students: ['Ada', 'Bo'] });
  await takeSeat(ada, seats[0]);
  return { id, seat: seats[0].id };
}

test('staff find a stuck student, play her run and comment, and she reads it in the lab', { tag: '@thorough' }, async ({
  page,
  newPage,
}) => {
  const ada = await newPage();
  const { id } = await classOfAda(page, ada);
  for (const each of [page, ada]) await preferPlainEditor(each);
  await ada.goto('/courses/exam-hall/letters');
  const lab = await new LabOnPage(ada).load();
  await expect(lab.root).toContainText('your class’s staff see how your runs go');
  await lab.editor.fill('console.log("my own try");');
  const lastReport = ada.waitForResponse(
    (reply) => reply.url().endsWith('/activity') && /my last/.test(reply.request().postData()),
  );
  for (const times of [1, 2, 3]) {
    if (times === 3) await lab.editor.fill('console.log("my last try");');
    await lab.run();
  }
  await lastReport;

  await page.goto(`/teach/${id}/progress`);
  await expect(page.getByRole('region', { name: 'What stops the class now' })).toContainText(
    /1 stuck.*The letter is in/,
  );
  await expect(field(page, 'Search students')).toBeEnabled();
  await expectAccessibleFromTop(page);
  await page
    .getByRole('rowheader', { name: /^Ada Stuck on/ })
    .getByRole('link')
    .focus();
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.locator(':focus')).toHaveAccessibleName(/: Stuck, \d failed runs$/);
  await page.keyboard.press('Enter');
  const replay = await new LabOnPage(page).load();
  await expect(replay.editor).toHaveValue('console.log("my last try");');
  await expect(replay.verdict).toContainText('0 of 1 goal met');
  await field(page, 'A comment for Ada').fill('Declare the <b>queue</b> first.');
  await button(page, 'Send the comment').click();
  await expect(page.getByText('Not read yet')).toBeVisible();

  await ada.goto('/classes');
  await ada.getByRole('link', { name: 'You have 1 new comment from staff' }).click();
  await expect(ada.getByRole('heading', { name: 'What staff can see' })).toBeVisible();
  await ada.locator('#comments').getByRole('link').click();
  await lab.load();
  await expect(lab.root).toContainText('Declare the <b>queue</b> first.');
  await lab.button('Mark as read').click();
  await expect(ada.getByRole('complementary', { name: 'New comments' })).toBeHidden();
});

test('an instructor makes a category, and the student sees how her total is made', async ({ page, newPage }) => {
  const ada = await newPage();
  const { id, seat } = await classOfAda(page, ada);
  for (const [title, points] of Object.entries({ First: 9, Second: 4 })) {
    const made = await api(page, 'POST', `classes/${id}/assignments`, { title, source: LETTER_LAB });
    const score = { points, excused: false, comment: '', revision: 0 };
    await api(page, 'PUT', `classes/${id}/assignments/${made.id}/overrides/${seat}`, score);
  }
  await page.goto(`/teach/${id}/gradebook/categories`);
  await button(page, 'Add a category').click();
  await field(page, 'Name').fill('Labs');
  await field(page, 'Weight (%)').fill('100');
  await field(page, 'Drop lowest').fill('1');
  await expect(page.getByText('2 assignments are in no category, and so count for nothing')).toBeVisible();
  await field(page, 'The category of all labs').selectOption({ label: 'Labs' });
  await button(page, 'Save changes').click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await expectAccessibleFromTop(page);

  await ada.goto(`/classes/${id}`);
  await expect(ada.getByText('90% so far')).toBeVisible();
  await expect(ada.getByRole('row', { name: /^Labs/ })).toHaveText(/drops 1 score90%100%/);
  await expect(ada.getByRole('listitem').filter({ hasText: 'Second' })).toContainText('Dropped');
});
