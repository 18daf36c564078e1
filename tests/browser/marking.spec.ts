import { expect } from '@playwright/test';
import { expectAccessibleFromTop } from '../support/accessibility.ts';
import { MIDTERM } from '../support/exam-hall.ts';
import { test } from '../support/other-people.ts';
import { api, newAssistant, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { button } from '../support/site.ts';

const markOf = (page, name) => page.getByRole('form', { name: `Mark ${name}` });

test('two markers cannot overwrite each other, and the gradebook follows', async ({
  page,
  newPage,
  playwright,
  baseURL,
}) => {
  await newInstructor(page);
  const { id: classId, seats } = await newClass(page, { course: 'exam-hall', students: ['Ada', 'Ben', 'Cleo'] });
  const { id } = await api(page, 'POST', `classes/${classId}/assignments`, {
    title: 'Midterm',
    source: MIDTERM,
    opensNow: true,
  });
  for (const seat of seats.slice(0, 2)) {
    const student = await playwright.request.newContext({ baseURL });
    await takeSeat(student, seat);
    const attempt = await api(student, 'POST', `assignments/${id}/attempts`, { number: 1 });
    await api(student, 'PUT', `attempts/${attempt.id}/answers/why`, { answer: `<b>${seat.name}</b>`, revision: 1 });
    await api(student, 'POST', `attempts/${attempt.id}/submit`, {});
  }
  const helper = await newPage();
  await newAssistant(page, classId, helper);
  for (const marker of [page, helper]) await marker.goto(`/teach/${classId}/assignments/${id}/marking`);

  await expect(helper.getByText('<b>Ada</b>')).toBeVisible();
  await markOf(helper, 'Ada').getByLabel('Points out of 3').fill('1');
  await helper.keyboard.press('Enter');
  await expect(markOf(helper, 'Ben').getByLabel('Points out of 3')).toBeFocused();

  await markOf(page, 'Ada').getByLabel('Points out of 3').fill('2.5');
  await page.keyboard.press('Enter');
  await expect(markOf(page, 'Ada')).toContainText('Test Assistant gave: 1 / 3');
  await expectAccessibleFromTop(page);
  await button(page, 'Keep mine').click();
  await expect(markOf(page, 'Ada')).toContainText('Saved by Test Instructor');

  await page.getByRole('link', { name: 'Analysis' }).click();
  await expect(page.getByRole('table', { name: 'Answers to question 5' })).toContainText('Marked 2.5 / 3');
  await expectAccessibleFromTop(page);
  await page.getByRole('link', { name: 'Results' }).click();
  await button(page, 'Adjust Midterm for Cleo').click();
  await page.getByLabel('Excuse it').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /Cleo/ })).toContainText('Excused');

  await page.getByRole('link', { name: 'Gradebook' }).click();
  const rows = page.getByRole('table', { name: 'Gradebook' }).locator('tbody tr');
  await expect(rows).toHaveText([/Ada.*20\.8%2\.5/, /Ben.*To mark/, /Cleo.*Excused/]);
  await expectAccessibleFromTop(page);
  await page.getByLabel('Search students').fill('ada');
  await expect(rows).toHaveCount(1);
  await rows.getByRole('link').first().focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('link', { name: 'Changes to their grades' }).click();
  await expect(page.getByRole('table', { name: 'Changes' })).toContainText('Gave 2.5 / 3, which was 1.');
});
