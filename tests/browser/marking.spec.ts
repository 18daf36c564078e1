import { expect, test } from '@playwright/test';
import { MIDTERM } from '../support/exam-hall.ts';
import { api, newAssistant, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { expectAccessible } from '../support/site.ts';

const button = (within, name) => within.getByRole('button', { name });
const markOf = (page, name) => page.getByRole('form', { name: `Mark ${name}` });

/** Part-way down, whatever has slid under the sticky header would count as too small to press. */
async function expectAccessibleFromTop(page) {
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
}

test('two markers cannot overwrite each other, and the gradebook follows', async ({ page, browser }) => {
  const newPage = async () => (await browser.newContext()).newPage();
  await newInstructor(page);
  const { id: classId, seats } = await newClass(page, { course: 'exam-hall', students: ['Ada', 'Ben', 'Cleo'] });
  const { id } = await api(page, 'POST', `classes/${classId}/assignments`, { title: 'Midterm', source: MIDTERM });
  for (const seat of seats.slice(0, 2)) {
    const { request } = await browser.newContext();
    await takeSeat({ request }, seat);
    const attempt = await api({ request }, 'POST', `assignments/${id}/attempts`, { number: 1 });
    await api({ request }, 'PUT', `attempts/${attempt.id}/answers/why`, { answer: `<b>${seat.name}</b>`, revision: 1 });
    await api({ request }, 'POST', `attempts/${attempt.id}/submit`, {});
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
  await expect(markOf(page, 'Ada')).toContainText('Test Assistant saved this while you had it open: 1 / 3');
  await expectAccessibleFromTop(page);
  await button(page, 'Replace it with mine').click();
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
