import { expect, test } from '@playwright/test';
import { expectAccessible, expectAccessibleFromTop } from '../support/accessibility.ts';
import { answer, COURSE, enter, newAccount, openLesson, submitAccountForm } from '../support/site.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in the ${colorScheme} theme, axe finds nothing`, () => {
    test.use({ colorScheme, contextOptions: { reducedMotion: 'reduce' } });

    test('in a lesson, its search and its drawer', async ({ page }) => {
      await openLesson(page);
      await page.getByRole('group', { name: 'Diagram' }).scrollIntoViewIfNeeded();
      await expect(page.getByRole('img', { name: 'A producer publishes' })).toBeVisible();
      await expect(await answer(page, 1, ['Nothing'])).toContainText('Right.');
      await expect(await answer(page, 2, ['Classic', 'Quorum'])).toContainText('Not quite');
      await page.getByRole('button', { name: 'Mark as complete' }).click();
      await expectAccessibleFromTop(page);

      await page.setViewportSize({ width: 320, height: 640 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Contents' }).click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: 'Search' }).click();
      await page.getByRole('combobox').fill('queue');
      await expect(page.getByRole('option').first()).toBeVisible();
      await expectAccessible(page);
    });

    test('on the other pages', async ({ page }) => {
      for (const path of ['/', COURSE, `${COURSE}/broken`, '/no-such-page', '/sign-up']) {
        await page.goto(path);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await expectAccessible(page);
      }
      await page.goto('/sign-in');
      await submitAccountForm(page, 'Sign in', newAccount());
      await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
      await expectAccessible(page);
      await enter(page, 'sign-up', newAccount());
      await page.goto('/account');
      await expectAccessible(page);
    });
  });
}
