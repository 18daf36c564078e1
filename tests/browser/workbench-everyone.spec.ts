import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { openLab } from '../support/lab-page.ts';
import { PHONE } from '../support/site.ts';

const LABS = '[aria-label^="Lab: "]';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in any view of a lab, in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const lab = await openLab(page, 'delivery', { monaco: true });
    await lab.run();
    await lab.button(/^Go to: Message 5 is dead-lettered/).click();
    await lab.button('Hint 1 of 1').click();
    await lab.button('Solution').click();
    await expect(lab.root.locator('mark').first()).toBeVisible();
    await expectAccessible(page, LABS);

    await openLab(page, 'cluster');
    await lab.replace("'classic' }", "'classic' }, ttl: 5");
    await lab.button('Fill the window').click();
    await lab.run();
    for (const [view, details] of [
      ['Storage', 'Console'],
      ['Cluster', 'Events'],
      ['Table', 'Messages'],
    ]) {
      await lab.tab(view).click();
      await lab.tab(details).click();
      await expectAccessible(page, LABS);
    }
  });
}

test('a run plays by itself with messages on the move, unless motion is reduced', { tag: '@thorough' }, async ({
  page,
}) => {
  const lab = await openLab(page, 'delivery');
  await lab.button('Fill the window').click();
  await lab.run();
  await lab.root.locator('[data-motion]').first().waitFor({ state: 'attached' });
  await lab.button('Pause').click();
  await expect(lab.button('Play')).toBeVisible();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await lab.run();
  await expect(lab.button('Replay')).toBeVisible();
  await expect(lab.root.locator('[data-motion]')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a lab is run and solved in the plain editor, with nothing wider than the screen', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const lab = await openLab(page, 'delivery', { monaco: true });
    await lab.run(() => lab.button('Run').tap());
    await expect(lab.verdict).toBeInViewport({ ratio: 1 });
    await lab.button('3 unroutable').tap();
    await expect(lab.root.getByText('had bindings for')).toBeInViewport();
    await expectAccessible(page, LABS);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await lab.replace('trade.*', 'trade.#');
    await lab.run(() => lab.button('Run').tap());
    await expect(lab.verdict).toContainText('All goals met.');
    expect(requests.filter((url) => url.includes('/vendor/editor/'))).toEqual([]);
  });
});
