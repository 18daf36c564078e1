import { expect, test } from '@playwright/test';
import { playgroundUrl } from '../../lib/ui/workbench/playground-link.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { replaceCode } from '../support/browser-runs.ts';
import { button, preferPlainEditor } from '../support/site.ts';

const byHand = (page) => page.getByRole('region', { name: 'By hand' });

async function open(page, url = '/playground') {
  await page.goto(url);
  await expect(page.getByRole('timer')).toBeVisible();
}

async function doByHand(page, tab, values, submit) {
  await byHand(page).getByRole('tab', { name: tab }).click();
  const form = byHand(page).locator('form:visible');
  for (const [name, value] of Object.entries(values)) {
    const field = form.locator(`[name=${name}]`);
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value);
    else await field.fill(value);
  }
  await form.getByRole('button', { name: submit }).click();
  return form.getByRole('status');
}

async function ctl(page, line) {
  await byHand(page).getByRole('tab', { name: 'rabbitmqctl' }).click();
  await byHand(page).getByRole('textbox', { name: 'rabbitmqctl' }).fill(line);
  await page.keyboard.press('Enter');
  return page.getByRole('log').locator('pre', { hasText: line }).last();
}

test('killing a quorum leader elects a new one, and the messages are still there', async ({ page }) => {
  await preferPlainEditor(page);
  await open(page);
  await expect(await doByHand(page, 'Queue', { name: 'payments', type: 'quorum' }, 'Declare queue')).toHaveText(
    'Done.',
  );
  await expect(await doByHand(page, 'Publish', { key: 'payments', copies: '3' }, 'Publish')).toHaveText('Done.');
  await page.getByRole('tab', { name: 'Cluster' }).click();
  const roles = page.getByRole('row', { name: /payments/ }).getByRole('cell');
  await expect(roles).toHaveText(['leader', 'follower', 'follower']);

  await button(page, 'Kill node 1').click();
  await expect(roles).toHaveText(['down', 'leader', 'follower']);
  await expect(await doByHand(page, 'Get', { queue: 'payments' }, 'Get a message')).toHaveText(
    'Got from payments: hello',
  );
  await button(page, 'Start node 1').click();
  await expect(roles).toHaveText(['follower', 'leader', 'follower']);
});

test('the clock can be paused and advanced, and rabbitmqctl sees what that did', async ({ page }) => {
  await preferPlainEditor(page);
  await open(page);
  await button(page, 'Pause the clock').click();
  await expect(await doByHand(page, 'Queue', { args: '{"x-message-ttl": 30000}' }, 'Declare queue')).toHaveText(
    'Done.',
  );
  await expect(await doByHand(page, 'Publish', { key: 'orders' }, 'Publish')).toHaveText('Done.');
  await expect(await ctl(page, 'list_queues name messages')).toContainText(/orders\s+1/);
  await button(page, 'Advance +1 min').click();
  await expect(await ctl(page, 'list_queues messages name')).toContainText(/0\s+orders/);
  await expect(await doByHand(page, 'Queue', { args: '' }, 'Declare queue')).toContainText('PRECONDITION_FAILED');
  await expect(await doByHand(page, 'Queue', { args: '{ttl: 1}' }, 'Declare queue')).toContainText('as a JSON object');
});

test('programs start and stop, and one that runs away leaves the broker standing', async ({ page }) => {
  await open(page);
  await button(page, 'Start producer').click();
  await page.getByRole('tab', { name: 'worker.js' }).click();
  await button(page, 'Start worker').click();
  await button(page, 'Advance +10 s').click();
  await expect(page.getByRole('region', { name: 'Console output' })).toContainText('done: job 3');
  await button(page, 'Stop worker').click();
  await expect(button(page, 'Stop worker')).toBeHidden();

  await replaceCode(page, page, 'const down = () => down() + 1;\ndown();');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('call depth limit');
  await expect(await ctl(page, 'list_queues name')).toContainText('jobs');
});

test('a link carries the code and the release, and runs nothing by itself', async ({ page, context }) => {
  await open(page, playgroundUrl({ 'hello.js': 'console.log("größe")' }, { release: '3.13' }));
  await replaceCode(page, page, 'console.log("changed")');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy link').click();
  await expect(button(page, 'Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await context.newPage();
  await open(other, link);
  await expect(other.getByLabel('Release')).toHaveValue('3.13');
  await expect(other.locator('.monaco-editor')).toContainText('changed');
  await expect(other.getByText('Nothing was printed')).toBeVisible();
  await button(other, 'Start hello').click();
  await expect(other.getByRole('region', { name: 'Console output' })).toContainText('changed');
});

test('a damaged link says so', async ({ page }) => {
  await preferPlainEditor(page);
  await open(page, playgroundUrl({ 'hello.js': 'console.log(1)' }).slice(0, -12));
  await expect(page.getByRole('main').getByRole('alert')).toContainText('This link is damaged');
});

for (const colorScheme of ['light', 'dark']) {
  test(`the playground meets WCAG 2.2 AA in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await open(page);
    await button(page, 'Start producer').click();
    await button(page, 'Kill node 3').click();
    await button(page, 'Pause the clock').click();
    await expect(await doByHand(page, 'Get', { queue: 'nope' }, 'Get a message')).toContainText('NOT_FOUND');
    await expectAccessible(page);
  });
}
