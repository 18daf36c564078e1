import { expect } from '@playwright/test';
import { expectAccessibleFromTop } from '../support/accessibility.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { button, preferPlainEditor } from '../support/site.ts';

const LESSON = '/courses/workbench/in-steps';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const expectStep = (page, number) => expect(page.getByRole('group', { name: `Step ${number} of 3` })).toBeVisible();

test('steps keep a lab’s state, follow Back and Forward, and are remembered', async ({ page }) => {
  await preferPlainEditor(page);
  await page.goto(LESSON);
  await expectStep(page, 1);
  await expect(heading(page, 'Lost orders')).toBeHidden();
  await page.getByRole('link', { name: 'Next step Lost orders' }).press('Enter');
  await expect(page.getByRole('group', { name: 'Step 2 of 3: Lost orders' })).toBeFocused();
  await expect(button(page, 'Mark as complete')).toBeHidden();

  const lab = new LabOnPage(page);
  await lab.run();
  const verdict = await lab.verdict.textContent();
  await expectAccessibleFromTop(page);
  await lab.button('Fill the window').click();
  await page.goBack();
  await expectStep(page, 1);
  await expect(page.locator('[data-full]')).toHaveCount(0);
  await page.goForward();
  await expect(lab.verdict).toHaveText(verdict);

  await page.goto(LESSON);
  await expectStep(page, 2);
  await expect(page).toHaveURL(`${LESSON}#lost-orders`);
  await button(page, 'Read as one page').click();
  await page.reload();
  await expect(heading(page, 'Stale quotes')).toBeVisible();
  await button(page, 'Read in steps').click();
  await expectStep(page, 2);
});

test('an old anchor, search and find-in-page each open the right step', async ({ page }) => {
  await preferPlainEditor(page);
  await page.goto(`${LESSON}#old-quotes`);
  await expectStep(page, 3);
  await expect(heading(page, 'Stale quotes')).toBeInViewport();

  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('lesson in steps fewer sales');
  await page.keyboard.press('Enter');
  await expectStep(page, 1);
  await expect(heading(page, 'Fewer sales')).toBeInViewport();

  // A text fragment reveals its match in the same way as the find bar, which a test cannot open.
  await page.goto(`${LESSON}#:~:text=quince`);
  await expectStep(page, 3);
  await expect(page.getByText('A quince')).toBeInViewport();
});

test('paper, and a browser without scripts, get the whole lesson', async ({ page, newPage }) => {
  await page.goto(LESSON);
  await expectStep(page, 1);
  await page.emulateMedia({ media: 'print' });
  const plain = await newPage({ javaScriptEnabled: false });
  await plain.goto(LESSON);
  for (const each of [page, plain]) {
    for (const name of ['Fewer sales', 'Lost orders', 'Stale quotes']) await expect(heading(each, name)).toBeVisible();
    await expect(each.getByRole('link', { name: /^Next step/ })).toHaveCount(0);
  }
});

test('the chosen route leads on, and folded setup is still copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await preferPlainEditor(page);
  await page.goto('/courses/workbench');
  await page.getByRole('radio', { name: 'The short route' }).check();
  await expect(page.getByText('0 of 2 lessons complete on your route')).toBeVisible();
  await page.getByRole('link', { name: 'Start learning' }).click();

  const setup = page.getByText('amqp.connect').first();
  await expectStep(page, 1);
  await expect(setup).toBeHidden();
  await button(page, 'Copy the code').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^import amqp from 'amqplib';\n\nconst .*\n.*createChannel\(\);\nconsole.log.*$/);
  await page.getByText('Connection setup').click();
  await expect(setup).toBeVisible();

  // The browser makes this entry of its history, and not the router.
  await page.goto(`${LESSON}#stale-quotes`);
  await page.getByRole('link', { name: /^Next lesson on your route/ }).click();
  await expect(page).toHaveURL('/courses/workbench/shower');
  await page.goBack();
  await expectStep(page, 3);
});
