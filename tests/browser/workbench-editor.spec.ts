import { expect, test } from '@playwright/test';
import { LabOnPage, openLab } from '../support/lab-page.ts';

async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluateAll((found) => found.includes(document.activeElement))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a lab is finished by keyboard alone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const lab = await openLab(page, 'restart', { monaco: true });
  await tabTo(page, lab.editor);
  await lab.run(() => press(page, 'Control+Enter'));
  await expect(lab.verdict).toHaveText('1 of 2 goals met.');

  await press(page, 'Escape', 'Tab');
  await expect(lab.root.getByRole('checkbox', { name: /Tab leaves the editor/ })).toBeFocused();
  await tabTo(page, lab.button('See the moment'));
  await press(page, 'Enter');
  await expect(lab.root.getByRole('region', { name: 'Message 1' })).toContainText('It was transient');
  await tabTo(page, lab.timeline);
  await press(page, 'ArrowRight');
  await expect(lab.timeline).toHaveAttribute('aria-valuetext', /Message 2 is lost from orders/);
  await tabTo(page, lab.root.getByRole('listbox', { name: 'Messages' }));
  await press(page, 'ArrowDown');
  await expect(lab.root.getByRole('region', { name: 'Message 2' })).toBeVisible();

  await tabTo(page, lab.editor);
  await press(page, 'Control+Home', ...Array(9).fill('ArrowDown'), 'End', 'ArrowLeft', 'ArrowLeft');
  await page.keyboard.insertText(', { persistent: true }');
  await lab.run(() => press(page, 'Control+Enter'));
  await expect(lab.verdict).toContainText('All goals met.');

  await press(page, 'Control+m');
  await page.reload();
  await lab.load();
  await expect(lab.root.locator('.view-lines')).toContainText('persistent');
  await lab.editor.focus();
  await press(page, 'Tab');
  await expect(lab.root.getByRole('checkbox', { name: /Tab leaves the editor/, checked: true })).toBeFocused();
});

test('Monaco completes and documents amqplib, under the content security policy', async ({ page }) => {
  test.slow();
  const complaints = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()));
  const lab = await openLab(page, 'restart', { monaco: true });
  await lab.editor.focus();
  await press(page, 'Control+End');
  await page.keyboard.insertText("channel.assertQueue('q', { deadLetterE");
  await press(page, 'Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('deadLetterExchange', { timeout: 120_000 });
  await press(page, 'Escape');
  await lab.root.locator('.view-line').getByText('waitForConfirms').hover();
  await expect(page.locator('.monaco-hover').filter({ hasText: 'Waits until the broker has answered' })).toBeVisible();
  expect(complaints).toEqual([]);
});

test('five labs share one Monaco and one sandbox, and run nothing unasked', { tag: '@thorough' }, async ({ page }) => {
  const requests = [];
  const workers = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('worker', (worker) => workers.push(worker.url()));
  await page.goto('/courses/workbench/together');
  for (const index of [0, 1, 2, 3, 4]) await new LabOnPage(page, index).load();
  expect(requests.filter((url) => url.endsWith('/monaco.js'))).toHaveLength(1);
  expect(workers.filter((url) => url.includes('/vendor/runner/'))).toHaveLength(1);
  await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText(['', '', '', '', '']);
});

test('when Monaco cannot be loaded, the plain editor takes over', async ({ page }) => {
  await page.route('**/monaco.js', (route) => route.abort());
  const lab = await openLab(page, 'restart', { monaco: true });
  await expect(lab.editor).toHaveValue(/sendToQueue/);
  await expect(lab.root.getByText('The full editor could not be loaded')).toBeVisible();
});
