import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

// It is sent to the page for every check, and this copy is less than half the size of the default.
const axeSource = readFileSync(
  createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);

/** Checks the page against WCAG 2.2 AA, or only the parts that the selector `within` matches. */
export async function expectAccessible(page: Page, within?: string) {
  const axe = new AxeBuilder({ page, axeSource })
    .options({ resultTypes: ['violations'], runOnly: WCAG_AA })
    // The other mode opens a second page, only to put the results of several frames together.
    .setLegacyMode(page.frames().length === 1);
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, page.url()).toEqual([]);
}

/** Part-way down, whatever has slid under the sticky header would count as too small to press. */
export async function expectAccessibleFromTop(page: Page) {
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
}
