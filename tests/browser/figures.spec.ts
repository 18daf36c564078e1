import { randomUUID } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { meetChallenge, openFigure, shippedFigures } from '../support/figures.ts';
import { newInstructor } from '../support/school.ts';
import { button, PHONE, preferPlainEditor } from '../support/site.ts';

test('an author inserts, edits and publishes a figure, and a reader meets it by keyboard', async ({ page }) => {
  const course = `own-${randomUUID().slice(0, 8)}`;
  const preview = page.getByRole('region', { name: 'Preview' });
  const editor = page.getByRole('textbox', { name: /^Code of / });
  await preferPlainEditor(page);
  await newInstructor(page, { isAuthor: true });
  await page.goto('/studio');
  for (const [what, title] of [
    ['New course', course],
    ['New lesson', 'Keys'],
  ]) {
    await button(page, what).click();
    await page.getByRole('dialog').getByLabel('Title').fill(title);
    await button(page, 'Create').click();
    await expect(page.getByRole('heading', { level: 1, name: title }).first()).toBeVisible();
  }

  await button(page, 'Insert').click();
  await button(page, 'Routing figure').click();
  await expect(preview.getByRole('textbox', { name: 'Routing key' })).toHaveValue('order.paid');
  const inserted = await editor.inputValue();
  await editor.fill(inserted.replace('$audit.arrived', '$audit.arived'));
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Did you mean');
  await editor.fill(inserted.replace('value: order.paid', 'value: order.new'));
  await expect(preview.getByRole('textbox', { name: 'Routing key' })).toHaveValue('order.new');
  await button(page, 'Publish…').click();
  await button(page, 'Check and publish').click();
  await expect(page.getByRole('main').getByRole('status').first()).toHaveText('Published');

  const response = await page.goto(`/courses/${course}/keys#figure-figure-1`);
  expect(await response.text()).not.toContain('order.refunded');
  const frame = page.getByRole('figure', { name: 'Where does it go?' });
  await frame.getByRole('textbox').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('card.refunded');
  await expect(frame.locator('[data-lit=true]')).toHaveText(['matches #.refunded']);
  await page.keyboard.press('Enter');
  await expect(frame).toContainText('Challenge met');
  await frame.getByText('This figure in words').press('Enter');
  await expect(frame).toContainText('The classic queue audit has 1 ready.');
  await expectAccessible(page, '#figure-figure-1');
});

test.describe('on a phone, with reduced motion', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  // tests/every-lab plays them all.
  for (const placed of shippedFigures().filter(({ figure }) => figure.id === 'kill-the-leader')) {
    test('a figure loads only when it is near, waits for its reader, and can be met', async ({ page }) => {
      await page.setViewportSize({ ...PHONE.viewport, height: 200 });
      await page.goto(placed.path, { waitUntil: 'networkidle' });
      expect(page.workers()).toEqual([]);
      await page.setViewportSize(PHONE.viewport);
      const frame = await openFigure(page, placed);
      await expect(button(frame, 'Play')).toBeVisible();
      await meetChallenge(frame, placed.figure, async () => {
        expect(await frame.evaluate((element) => element.querySelectorAll('[data-ending]').length)).toBe(0);
      });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    });
  }
});
