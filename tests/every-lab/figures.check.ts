import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { meetChallenge, openFigure, shippedFigures } from '../support/figures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const placed of shippedFigures()) {
  test(`a reader meets the challenge of ${placed.figure.id}`, async ({ page }) => {
    test.setTimeout(240_000);
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const frame = await openFigure(page, placed);
    await meetChallenge(frame, placed.figure);
    await frame.getByText('This figure in words').click();
    await expect(frame).toContainText('The broker is RabbitMQ');
    await expectAccessible(page, `#figure-${placed.figure.id}`);
    expect(errors).toEqual([]);
  });
}
