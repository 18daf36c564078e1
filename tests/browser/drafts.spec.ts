import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { api, newInstructor } from '../support/school.ts';
import { button, field, preferPlainEditor } from '../support/site.ts';

async function newCourse(page) {
  const id = `own-${randomUUID().slice(0, 8)}`;
  await newInstructor(page, { isAuthor: true });
  await preferPlainEditor(page);
  await api(page, 'POST', 'studio', { id, title: id });
  return id;
}

const status = (page) => page.getByRole('main').getByRole('status').first();
const editor = (page) => page.getByRole('textbox', { name: 'Code of lesson.mdx' });

test('a new lesson outlives its clearing, and is published into a new module', { tag: '@thorough' }, async ({
  page,
}) => {
  const course = await newCourse(page);
  await page.goto(`/studio/${course}`);
  await expect(button(page, 'Download')).toBeEnabled();
  await button(page, 'New module').click();
  await expect(status(page)).toHaveText('Draft saved');
  await button(page, 'New lesson').click();
  await field(page.getByRole('dialog'), 'Title').fill('Headers');
  await button(page, 'Create').click();

  const text = await editor(page).inputValue();
  await editor(page).fill('');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('front matter');
  await editor(page).fill(text);
  await expect(page.getByRole('list', { name: 'Problems' })).toBeHidden();
  await button(page, 'Publish…').click();
  await field(page, 'Add it to the end of').selectOption('New module');
  await button(page, 'Check and publish').click();
  await expect(status(page)).toHaveText('Published');

  await page.goto(`/studio/${course}`);
  await expect(status(page)).toHaveText('Published');
  await expect(page.getByText('Someone else has changed')).toBeHidden();
  const { outline } = await api(page, 'GET', `studio/${course}/outline`);
  expect(outline.modules.at(-1)).toMatchObject({ title: 'New module', lessons: ['headers'] });
});

test(
  'a publication that a change on disk overtook shows both versions, and can go on',
  { tag: '@thorough' },
  async ({ page }, info) => {
    const course = await newCourse(page);
    await page.goto(`/studio/${course}/first-lesson`);
    await expect(button(page, 'Download')).toBeEnabled();
    await editor(page).fill(`${await editor(page).inputValue()}\nMine.\n`);
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Mine.');
    await button(page, 'Publish…').click();

    const courses = join(info.config.webServer.env.TEST_DATA, 'fixture courses');
    appendFileSync(join(courses, course, 'first-lesson/lesson.mdx'), '\nTheirs.\n');
    await button(page, 'Check and publish').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('alert')).toContainText('Compare the two below');
    await expect(dialog).toContainText('Theirs.');
    await expectAccessible(page);
    await button(dialog, 'My draft may replace theirs').click();
    await button(page, 'Check and publish').click();
    await expect(status(page)).toHaveText('Published');
  },
);
