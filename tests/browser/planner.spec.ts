import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { LETTER_LAB } from '../support/exam-hall.ts';
import { test } from '../support/other-people.ts';
import { api, edit, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { button } from '../support/site.ts';

const row = (page, title) => page.getByRole('listitem').filter({ has: page.getByText(title, { exact: true }) });

/** Counts in the browser, over every page, each click and each field that is typed in. */
async function countingEffort(page) {
  const effort = [];
  await page.exposeFunction('spend', (what) => effort.push(what));
  await page.addInitScript(() => {
    const { spend } = window as unknown as { spend };
    const typedIn = new Set();
    addEventListener('pointerdown', () => spend('click'), true);
    addEventListener('input', ({ target }) => typedIn.has(target) || (typedIn.add(target) && spend('entry')), true);
  });
  return effort;
}

test('the five-week unit is planned and published in at most 20 clicks and entries', async ({ page, newPage }) => {
  const student = await newPage();
  await newInstructor(page);
  const { id, seats } = await newClass(page, { course: 'rabbitmq', students: ['Ada'] });
  await takeSeat(student, seats[0]);
  const effort = await countingEffort(page);
  await page.goto(`/teach/${id}`);

  await page.getByRole('link', { name: 'Plan the term' }).click();
  await page.getByLabel('First day').fill('2031-03-03');
  await page.getByLabel('Weeks of lessons').fill('5');
  await page.getByLabel('Week 3 is free').check();
  await expect(page.getByLabel('Internals and old releases (optional)')).not.toBeChecked();
  await expect(page.getByText('27 lessons, 8 tests and 1 exam, in 7 weeks.')).toBeVisible();
  await button(page, 'Make 36 drafts').click();
  await expect(page).toHaveURL(/\/plan$/, { timeout: 180_000 });
  await expect(row(page, 'Test: First steps')).toContainText(/20 min.*Fri 7 Mar, 09:00 – Sun 9 Mar, 23:59.*Draft/);
  await expect(row(page, 'Final exam')).toContainText(/90 min.*Fri 18 Apr, 09:00 – Sun 20 Apr, 23:59/);
  await student.goto(`/classes/${id}`);
  const given = student.locator('main a[href^="/assignments/"]');
  await expect(student.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(given).toHaveCount(0);

  await button(page, 'Publish all 36 drafts').click();
  await expect(page.getByRole('dialog')).toContainText('The first opens on Mon 3 Mar 2031, 09:00 EST');
  await button(page.getByRole('dialog'), 'Publish').click();
  await expect(page.getByText('36 published, and 0 drafts.')).toBeVisible();
  expect(new Set(effort)).toEqual(new Set(['click', 'entry']));
  expect(effort.length).toBeLessThanOrEqual(20);
  await student.reload();
  await expect(given).toHaveCount(36);
});

test('on a phone and by keyboard, work is shifted and published, and an old page undoes nothing', {
  tag: '@thorough',
}, async ({ page }) => {
  await newInstructor(page);
  const { id } = await newClass(page, { course: 'exam-hall' });
  const paths = [];
  for (const [n, title] of ['One', 'Two', 'Three'].entries()) {
    const work = { title, source: LETTER_LAB, isDraft: true, dueAt: `2031-03-0${n + 4}T17:00:00-05:00` };
    paths.push(`classes/${id}/assignments/${(await api(page, 'POST', `classes/${id}/assignments`, work)).id}`);
  }
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/teach/${id}/plan`);
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  await expect(page.getByLabel('Select One')).toBeEnabled();
  await page.getByLabel('Select One').focus();
  await keys('ArrowDown', 'Shift+ArrowDown', 's');
  await expect(page.getByRole('dialog', { name: 'Shift 2 assignments' })).toContainText('Until Wed 12 Mar, 17:00');
  await keys('Enter');
  await expect(page.getByText('Shifted 2 assignments.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Week 2' })).toContainText(/Two.*Wed 12 Mar, 17:00.*Three/);
  await expect(page.getByLabel('Select Three')).toBeFocused();

  await edit(page, paths[1], { attempts: 2 });
  await keys('p');
  await button(page.getByRole('dialog'), 'Publish').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Someone had just changed “Two”.');
  await expect(page.getByText('0 published, and 3 drafts.')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await button(page, 'Publish').click();
  await button(page.getByRole('dialog'), 'Publish').click();
  await expect(page.getByText('2 published, and 1 draft.')).toBeVisible();
});

test('the form says what students will meet, and a late joiner is offered new dates', { tag: '@thorough' }, async ({
  page,
  newPage,
}) => {
  await newInstructor(page);
  const { id } = await newClass(page, { course: 'exam-hall' });
  await page.goto(`/teach/${id}/assignments/new?source=quiz:assessment:midterm`);
  await expect(button(page, 'Assign')).toBeEnabled();
  await page.getByLabel('Due', { exact: true }).fill('2020-03-04T17:00');
  await expect(
    page.getByText(/^Students can start this quiz at once, with no time limit.*Wed 4 Mar 2020/),
  ).toBeVisible();
  await button(page, 'Assign').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('A test needs an opening time.');
  await page.getByLabel('Open it now').check();
  await button(page, 'Assign').click();
  await expect(page.getByLabel('Link for students')).toBeVisible();

  const seat = await api(page, 'POST', `classes/${id}/seats`, { name: 'Cy' });
  await takeSeat(await newPage(), await api(page, 'GET', `classes/${id}/seats/${seat.id}/link`));
  await page.goto(`/teach/${id}/roster`);
  await page.getByRole('link', { name: 'Give new dates to Cy' }).click();
  await button(page, 'Give new dates for 1 assignment').click();
  await expect(page.getByText('Gave new dates for 1 assignment.')).toBeVisible();
  await expect(page.getByText('Past due')).toHaveCount(0);
});
