import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { preferOnePage } from '../support/site.ts';

const LESSON = '/courses/rabbitmq/persistence';

test.beforeEach(({ page }) => preferOnePage(page));

async function guess(page, option) {
  const prediction = page.locator('[data-predict]').first();
  await prediction.getByLabel(option).check();
  await prediction.getByRole('button', { name: 'Run and find out' }).click();
  return prediction;
}

test('a prediction needs a guess first, and then the engine gives the answer', async ({ page }) => {
  await page.goto(LESSON);
  await expect(page.locator('[data-predict]').first().getByRole('button', { name: 'Run and find out' })).toBeDisabled();
  const prediction = await guess(page, 'Waiting: 1');
  await expect(prediction).toContainText('Not what you expected. It printed Waiting: 0.');
  await expect(prediction.getByRole('region', { name: 'The run' })).toContainText('orders');

  await prediction.getByRole('button', { name: 'Guess again' }).click();
  await expect(await guess(page, 'Waiting: 0')).toContainText('You called it.');
});

test('an example runs only when asked, without the editor, and opens in the playground', async ({ page, context }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  // The figure at the top of the lesson has a worker of its own, which loads unasked.
  const sandboxes = () => loaded.filter((url) => /\/vendor\/runner\/.*\/worker\.js$/.test(url));
  await page.goto(LESSON, { waitUntil: 'networkidle' });
  const example = page.locator('[data-example]').first();
  await expect(example.getByRole('button', { name: 'Run it' })).toBeEnabled();
  expect(sandboxes()).toEqual([]);

  await example.getByRole('button', { name: 'Run it' }).click();
  await expect(example.getByRole('region', { name: 'Console output' })).toContainText('order-2 survived');
  expect(sandboxes()).not.toEqual([]);
  expect(loaded.filter((url) => url.includes('/vendor/editor/'))).toEqual([]);

  const opened = context.waitForEvent('page');
  await example.getByRole('link', { name: /playground/ }).click();
  await expect((await opened).getByRole('tab', { name: 'receive.js' })).toBeVisible();
});

for (const colorScheme of ['light', 'dark']) {
  test(`a played prediction meets WCAG 2.2 AA in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto(LESSON);
    await expect(await guess(page, 'Waiting: 1')).toContainText('It printed');
    await expectAccessible(page);
  });
}
