import { expect, type Page, test } from '@playwright/test';
import { expectAccessibleFromTop } from '../support/accessibility.ts';
import { answer, button, enter, newAccount, openLesson } from '../support/site.ts';

const COURSE = '/courses/every-question';

const questionWith = (page: Page, text: string | RegExp) => page.getByRole('region').filter({ hasText: text }).first();

test.use({ timezoneId: 'Pacific/Kiritimati' });

test('a guest passes a module’s test, reviews a miss, signs in and prints the record of a finished course', async ({
  page,
}) => {
  await openLesson(page, `${COURSE}/self-check`);
  await expect(await answer(page, 5, '21')).toContainText('Not quite');
  await page.getByRole('link', { name: 'Take the test' }).click();
  await button(page, 'Start the test').click();
  await questionWith(page, '21 * 2').getByRole('textbox').fill('42');
  await page.reload();
  await expect(questionWith(page, '21 * 2').getByRole('textbox')).toHaveValue('42');
  await page.getByLabel('Consuming from a missing queue').selectOption({ label: '404' });
  await page.getByLabel('Redeclaring with another TTL').selectOption({ label: '406' });
  const overflow = questionWith(page, 'holds at most');
  const [, limit, count] = /maxLength: (\d+).*n <= (\d+)/s.exec(await overflow.innerText());
  await overflow.getByLabel(`job ${Number(count) - Number(limit) + 1}`, { exact: true }).check();
  await expectAccessibleFromTop(page);
  await button(page, 'Submit answers').click();
  await button(page, 'Submit anyway').click();
  await expect(page.getByRole('heading', { name: 'Passed: 3 of 4 right' })).toBeFocused();
  await expectAccessibleFromTop(page);

  await page.getByRole('link', { name: 'review', exact: true }).click();
  await button(page, 'Review early').click();
  await page.getByRole('textbox').fill('42');
  await button(page, 'Check answer').click();
  await expect(page.getByText('It was not due yet')).toBeVisible();
  await button(page, 'Next question').click();
  await button(page, 'Skip').click();
  await expect(page.getByText('You got 1 of 1 right at the first try.')).toBeVisible();

  await enter(page, 'sign-up', newAccount());
  await page.goto(`${COURSE}/~record`);
  const record = page.getByRole('article', { name: 'Record of verified work', includeHidden: true });
  await expect(record).toContainText('Course not finished yet');
  await button(page, 'Yes, add it to my account').click();
  await expect(record).toContainText('Finished the course on');
  await expect(record).toContainText('Module test: 3 of 4 right (taken before signing in)');
  await expect(record).toContainText('Pacific/Kiritimati');
  await expectAccessibleFromTop(page);
  await page.emulateMedia({ media: 'print' });
  await expect(record).toBeVisible();
  await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);

  await page.emulateMedia({ media: 'screen' });
  await page.goto(COURSE);
  await expect(page.getByText('You have passed this test.')).toBeVisible();
  await page.getByRole('link', { name: /^Review/ }).click();
  await expect(page.getByRole('table', { name: 'Coming up' }).getByRole('cell').last()).toHaveText('2');
});
