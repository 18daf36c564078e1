import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { LabOnPage, openLab } from '../support/lab-page.ts';
import { preferPlainEditor } from '../support/site.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('hints open one at a time, the solution is only shown, and a reset can be undone', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  const hints = lab.root.getByRole('list', { name: 'Hints' }).getByRole('listitem');
  await lab.button('Hint 1 of 2').click();
  await expect(hints).toHaveText([/The queue comes back/]);
  await lab.button('Hint 2 of 2').click();
  await expect(hints).toHaveCount(2);

  await lab.replace("'Sent'", "'Mine'");
  await lab.button('Solution').click();
  await expect(lab.root.getByRole('region', { name: 'The solution' }).locator('mark')).toContainText([
    'persistent: true',
  ]);
  await expect(lab.editor).not.toHaveValue(/persistent/);
  await lab.button('Close the comparison').click();
  await expect(lab.button('Solution')).toBeFocused();

  await lab.button('Reset').click();
  await expect(lab.editor).toHaveValue(/'Sent'/);
  await lab.replace("'Sent'", "'Later'");
  await lab.button('Undo reset').click();
  await expect(lab.editor).toHaveValue(/'Mine'/);
  await lab.button('Redo reset').click();
  await expect(lab.editor).toHaveValue(/'Later'/);
});

test('a lab that is data is played in the browser, and its debrief comes only with a pass', async ({ page }) => {
  const folder = 'content/rabbitmq/declaration-contracts/labs/works-on-my-machine';
  await preferPlainEditor(page);
  await page.goto('/courses/rabbitmq/declaration-contracts');
  const lab = await new LabOnPage(page).load();
  const debrief = lab.root.getByRole('region', { name: 'Debrief' });
  await lab.run();
  await expect(lab.verdict).toContainText('1 of 2 goals met.');
  await expect(debrief).toHaveCount(0);
  expect(await page.content()).not.toContain('The broker refuses a declaration whose');

  await lab.editor.fill(readFileSync(`${folder}/solution/receipts.js`, 'utf8'));
  await lab.run();
  await expect(lab.verdict).toContainText('All goals met.');
  await expect(debrief).toContainText('The broker refuses a declaration whose');
});

test('an earlier submission can be watched and restored', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  await lab.replace('(order)))', '(order)), { persistent: true })');
  await lab.run();
  await lab.editor.fill('// spoilt');
  await lab.button('Submissions').click();
  await lab.run(() => lab.button('Watch its run').click());
  await expect(lab.verdict).toContainText('2 of 2 goals met. This is the run of your code from');
  await expect(lab.editor).toHaveValue('// spoilt');
  await lab.button('Restore').click();
  await expect(lab.editor).toHaveValue(/persistent: true/);
});

test('fixed files and inputs are read-only, and the download has them all', async ({ page }) => {
  const lab = await openLab(page, 'delivery');
  await lab.tab('names.js').click();
  await expect(lab.editor).not.toBeEditable();

  await openLab(page, 'restart');
  await lab.tab('input.json').click();
  await expect(lab.editor).not.toBeEditable();
  const [download] = await Promise.all([page.waitForEvent('download'), lab.button('Download').click()]);
  const archive = unzipSync(readFileSync(await download.path()));
  const names = ['README.md', 'checkout.js', 'input.json', 'package.json'];
  expect(Object.keys(archive).sort()).toEqual(names.map((name) => `keep-orders/${name}`));
  expect(strFromU8(archive['keep-orders/input.json'])).toBe(await lab.editor.inputValue());
});

test('a lab fills the window, and Escape gives the lesson back', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  await lab.button('Fill the window').click();
  await lab.run();
  for (const part of [lab.editor, lab.verdict, lab.timeline]) await expect(part).toBeInViewport();
  const title = page.locator('h1');
  expect(await title.evaluate((element) => element.closest('[inert]') !== null)).toBe(true);
  await page.keyboard.press('Escape');
  await expect(lab.button('Fill the window')).toBeVisible();
  await expect(page.locator('[inert]')).toHaveCount(0);
});

test('the playground opens on a program that sets the broker up as the story does', async ({ page }) => {
  const lab = await openLab(page, 'cluster');
  await lab.run();
  await page.goto(await lab.root.getByRole('link', { name: 'Open in playground' }).getAttribute('href'));
  await expect(page.getByRole('textbox', { name: /^Code of setup.js/ })).toHaveValue(/^\/\/ Run this first/);
  await page.getByRole('button', { name: 'Start setup' }).click();
  await expect(page.getByRole('group', { name: 'Queue ledger', exact: true })).toContainText('stream');
});
