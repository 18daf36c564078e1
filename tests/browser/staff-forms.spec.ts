import { expect, test } from '@playwright/test';
import { MIDTERM } from '../support/exam-hall.ts';
import { api, newClass, newInstructor } from '../support/school.ts';

async function withAssignment(page) {
  await newInstructor(page);
  const { id, seats } = await newClass(page, { course: 'exam-hall', students: ['Ada'] });
  const rules = { timeLimitMinutes: 30, release: { answers: 'released' } };
  const made = await api(page, 'POST', `classes/${id}/assignments`, {
    source: MIDTERM,
    title: 'Midterm',
    rules,
    opensNow: true,
  });
  return { classId: id, seat: seats[0], path: `${id}/assignments/${made.id}` };
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('an old tab undoes nothing, and shows a clash with its typing kept', async ({ page, context }) => {
  const { path } = await withAssignment(page);
  const other = await context.newPage();
  const answers = page.getByLabel('Answers', { exact: true });
  await page.goto(`/teach/${path}/settings`);
  await other.goto(`/teach/${path}`);
  await press(other, 'Hold back answers');
  await expect(other.getByRole('button', { name: 'Release answers' })).toBeVisible();

  await expect(answers).toHaveValue('released');
  await page.getByLabel('Title').fill('Midterm 1');
  await press(page, 'Save settings');
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await expect(answers).toHaveValue('held');

  await other.goto(`/teach/${path}/settings`);
  await expect(other.getByRole('button', { name: 'Save settings' })).toBeEnabled();
  await other.getByLabel('Weight').fill('2');
  await press(other, 'Save settings');
  await expect(other.getByText('Saved.', { exact: true })).toBeVisible();
  await page.getByLabel('Weight').fill('3');
  await page.getByLabel('Start code').fill('blue-42');
  await press(page, 'Save settings');
  await expect(page.getByText('weight: theirs is 2, and yours is 3.')).toBeVisible();
  await expect(page.getByLabel('Weight')).toHaveValue('3');
  await press(page, 'Keep theirs and save');
  await expect(page.getByLabel('Weight')).toHaveValue('2');
  await other.reload();
  await expect(other.getByLabel('Start code')).toHaveValue('blue-42');

  await page.goto(`/teach/${path}/extensions`);
  await press(page, 'Extend for Ada');
  await other.goto(`/teach/${path}/live`);
  for (const button of ['Add minutes for Ada', 'Add minutes for all']) {
    await press(other, button);
    await press(other, 'Add minutes');
    await expect(other.getByRole('dialog')).toBeHidden();
  }
  await page.getByLabel('Extra attempts').fill('1');
  await press(page, 'Save extension');
  const row = page.getByRole('row', { name: /Ada/ });
  await expect(row).toContainText('40 minutes2');
  await press(page, 'Take back…');
  await press(page, 'Take minutes back');
  await expect(row).toContainText('35 minutes2');
});

test('a regrade that a colleague’s has overtaken keeps its corrections', { tag: '@thorough' }, async ({
  page,
  context,
}) => {
  const { path } = await withAssignment(page);
  const other = await context.newPage();
  for (const [tab, question] of [
    [page, 'router'],
    [other, 'password'],
  ] as const) {
    await tab.goto(`/teach/${path}/regrade?question=${question}`);
    await expect(tab.locator('[inert]')).toHaveCount(0);
    await tab.getByLabel('Points', { exact: true }).fill('7');
  }
  await press(other, 'Preview the regrade');
  await press(other, 'Regrade');
  await expect(other.getByText('Regraded, which changed')).toBeVisible();

  await press(page, 'Preview the regrade');
  await press(page, 'Load the latest, and keep my corrections');
  await expect(page.locator('#q-password')).toContainText('7 points');
  await press(page, 'Preview the regrade');
  await expect(page.getByRole('dialog')).toContainText('The assignment is out of 23, not 18.');
});

test('an assignment with a score is archived and restored, and so is its class', { tag: '@thorough' }, async ({
  page,
}) => {
  const { classId, seat, path } = await withAssignment(page);
  await api(page, 'PUT', `classes/${path}/overrides/${seat.id}`, {
    points: 9,
    excused: false,
    comment: '',
    revision: 0,
  });
  await page.goto(`/teach/${path}/settings`);
  await expect(page.getByRole('button', { name: /Delete/ })).toHaveCount(0);
  await press(page, 'Archive this assignment…');
  await press(page, 'Archive it');
  await expect(page.getByText('Nothing is assigned now')).toBeVisible();
  await page.getByRole('link', { name: 'Midterm' }).click();
  await expect(page.getByText('This assignment is archived.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Delete for good' })).toBeVisible();
  await press(page, 'Restore this assignment');
  await expect(page.getByText('This assignment is archived.')).toBeHidden();

  await page.goto(`/teach/${classId}/settings`);
  await press(page, 'Archive this class…');
  await press(page, 'Archive it');
  await press(page, 'Restore this class');
  await expect(page.getByText('This class is archived.')).toBeHidden();
  await page.goto(`/teach/${classId}/gradebook`);
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText('75');
});
