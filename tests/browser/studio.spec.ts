import { randomUUID } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { PNG } from '../studio/png.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { newInstructor } from '../support/school.ts';
import { openLesson, preferPlainEditor } from '../support/site.ts';

test('an author writes, previews, publishes and restores a lesson', async ({ page, request }) => {
  const course = `own-${randomUUID().slice(0, 8)}`;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const preview = page.getByRole('region', { name: 'Preview' });
  const editor = page.getByRole('textbox', { name: /^Code of / });
  const status = page.getByRole('main').getByRole('status').first();
  const studentSees = async () => (await request.get(`/courses/${course}/headers`)).text();
  async function create(what, title) {
    await button(what).click();
    await dialog.getByLabel('Title').fill(title);
    await button('Create').click();
    await expect(page.getByRole('heading', { level: 1, name: title }).first()).toBeVisible();
  }
  async function publish() {
    await button('Publish…').click();
    await button('Check and publish').click();
    await expect(status).toHaveText('Published');
    await expect(button('Download')).toBeEnabled();
  }

  await newInstructor(page, { isAuthor: true });
  await page.goto('/studio');
  await expectAccessible(page);
  await create('New course', course);
  await page.request.patch(`/api/studio/${course}/visibility`, { data: { audience: 'everyone' } });
  await create('New lesson', 'Headers');

  await page.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('\nA first thought.\n');
  await expect(preview).toContainText('A first thought.');
  await page.getByLabel('Plain editor').check();
  const first = await editor.inputValue();

  await editor.fill(`${first}\n{process.exit(1)}\n`);
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    `headers/lesson.mdx:${first.split('\n').length + 1}`,
  );
  await expect(preview).toContainText('last version without a mistake');
  await expectAccessible(page);
  await editor.fill(first);

  await button('Insert').click();
  await button('Add lab').click();
  await button('Insert').click();
  await dialog.getByLabel('File').setInputFiles({ name: 'dot.png', mimeType: 'image/png', buffer: PNG });
  await dialog.getByLabel('What it shows').fill('A dot');
  await button('Add image').click();
  await expect(preview.getByRole('img', { name: 'A dot' })).toHaveJSProperty('naturalWidth', 1);
  await expect(preview.getByRole('region', { name: /^Lab: / })).toBeAttached();
  await page.getByRole('tab', { name: 'quiz.yaml' }).click();
  await button('Insert').click();
  await button('Single choice').click();
  await expect(preview).toContainText('Right answer');

  await page.reload();
  await expect(preview).toContainText('A first thought.');
  expect(await studentSees()).not.toContain('A first thought.');
  await publish();
  expect(await studentSees()).toContain('A first thought.');

  await editor.first().fill((await editor.first().inputValue()).replace('A first thought.', 'A second thought.'));
  await expect(status).toHaveText('Draft saved');
  expect(await studentSees()).toContain('A first thought.');
  await publish();
  expect(await studentSees()).toContain('A second thought.');

  await button('History').click();
  await dialog.getByRole('button', { name: /as it was until/ }).click();
  await expectAccessible(page);
  await button('Restore as my draft').click();
  await expect(status).toHaveText('Draft saved');
  await publish();
  expect(await studentSees()).toContain('A first thought.');

  await page.goto(`/studio/${course}`);
  await expect(button('Download')).toBeEnabled();
  await button('Move Headers up').click();
  await expect(button('Move Headers up')).toBeFocused();
  await expectAccessible(page);
  await publish();
  await openLesson(page, `/courses/${course}/headers`);
  await expect(page.getByRole('link', { name: /^Next/ })).toContainText('First lesson');
});

test('what is typed in the studio without a network outlasts a link in the header', { tag: '@thorough' }, async ({
  page,
}) => {
  await newInstructor(page, { isAuthor: true });
  await preferPlainEditor(page);
  await page.goto('/studio/rabbitmq/first-message');
  await expect(page.getByRole('button', { name: 'Download' })).toBeEnabled();
  await page.route('**/api/studio/**', (route) => route.abort());
  const editor = page.getByRole('textbox', { name: 'Code of lesson.mdx' });
  await editor.fill(`${await editor.inputValue()}\nWritten on a train.\n`);
  await expect(page.getByText('Offline: kept in this browser')).toBeVisible();
  await page.getByRole('link', { name: 'Classes' }).click();
  await expect(page).toHaveURL('/classes');
  await page.goBack();
  await expect(editor).toHaveValue(/Written on a train/);
  await page.unrouteAll();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Written on a train.');
});
