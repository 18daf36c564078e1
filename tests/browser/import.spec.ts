import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { api, newInstructor } from '../support/school.ts';
import { button, field } from '../support/site.ts';

test('a Moodle export comes into a quiz with its points and images, and GIFT in the encoding chosen', async ({
  page,
}) => {
  await newInstructor(page);
  const { id } = await api(page, 'POST', 'bank/quizzes', { course: 'workbench', title: 'From Moodle' });
  await page.goto(`/bank/quizzes/${id}`);
  await button(page, 'Import').click();

  const buffer = Buffer.from('Is Pawe\xb3 here? {T}', 'latin1');
  await field(page, 'File').setInputFiles({ name: 'old.txt', mimeType: 'text/plain', buffer });
  await page.getByRole('radio', { name: /Paweł.*windows-1250/ }).check();
  await expect(page.getByRole('group', { name: 'Questions in the file' })).toContainText('Is Paweł here?');
  await expectAccessible(page);

  await field(page, 'File').setInputFiles('tests/fixtures/import/moodle-5.0.xml');
  await expect(page.getByText('Read as Moodle XML: 14 questions can be carried over, and 4 cannot.')).toBeVisible();
  await button(page, /^Add 14 questions/).click();
  await expect(page.getByText('each student gets 14 questions, worth 32 points')).toBeVisible();
  await button(page, 'Preview').click();
  const image = page.getByRole('img', { name: 'A producer, an exchange and a queue' });
  await expect(image).toHaveJSProperty('naturalWidth', 170);
});
