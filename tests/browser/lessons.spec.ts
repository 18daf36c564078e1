import { expect, test } from '@playwright/test';
import { COURSE, LESSON, openLesson } from '../support/site.ts';

test('a lesson shows all its parts, with nothing refused or fetched from elsewhere', async ({
  page,
  context,
  baseURL,
}) => {
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('request', (request) => request.url().startsWith(baseURL) || complaints.push(request.url()));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openLesson(page);

  await expect(page.getByRole('navigation', { name: 'Breadcrumb' })).toContainText('Basics');
  await expect(page.getByText('About 12 min, including 5 min for questions')).toBeVisible();
  await expect(page.getByRole('cell', { name: 'Quorum' })).toBeVisible();
  await expect(page.getByRole('note', { name: 'Warning' })).toContainText('Durable is not enough');
  await expect(page.getByRole('group', { name: 'Expected output' })).toContainText('declared <orders> 1');
  await expect(page.locator('[data-marked]')).toContainText('assertQueue');
  await expect(page.getByAltText('Three messages waiting')).toHaveJSProperty('naturalWidth', 240);

  await page.getByRole('button', { name: 'Copy the code' }).first().click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^import amqp from 'amqplib';\n\nconst.*, 1\);$/s);

  const pictures = page.getByRole('navigation', { name: 'On this page' }).getByRole('link', { name: 'Pictures' });
  await pictures.click();
  await expect(pictures).toHaveAttribute('aria-current', 'location');
  await expect(page.getByRole('img', { name: 'A producer publishes' })).toContainText('Exchange');

  await page.getByRole('link', { name: 'how to publish' }).click();
  await expect(page).toHaveURL(`${COURSE}/first-steps#publish`);
  expect(complaints).toEqual([]);
});

test('only the sandbox worker may compile WebAssembly, and no page may run inline script', async ({ request }) => {
  const policyOf = async (path) => (await request.get(path)).headers()['content-security-policy'];
  expect(await policyOf(LESSON)).toMatch(/script-src 'self' 'nonce-[\w=+/]+';/);
  expect(await policyOf(LESSON)).not.toBe(await policyOf(LESSON));
  const html = await (await request.get('/courses/workbench/restart')).text();
  const folderOf = (bundle) => new RegExp(`/vendor/${bundle}/\\w+`).exec(html)[0];
  expect(await policyOf(`${folderOf('runner')}/worker.js`)).toContain("'wasm-unsafe-eval'");
  expect(await policyOf(`${folderOf('editor')}/ts.worker.js`)).toContain("script-src 'self';");
});

test('a broken lesson or diagram says what is wrong, and the rest goes on', async ({ page }) => {
  await page.goto(`${COURSE}/broken`);
  await expect(page.getByRole('note')).toContainText('broken/lesson.mdx:6 A lesson cannot hold {expressions}');
  expect(await page.content()).not.toContain(process.cwd());
  await page.getByRole('link', { name: 'Next lesson Last words' }).click();
  await expect(page.getByText('This diagram could not be drawn')).toBeVisible();
  expect((await page.goto(`${COURSE}/no-such-lesson`)).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Unroutable' })).toBeVisible();
});

test('code tabs work by keyboard, and keep the choice in other lessons', async ({ page }) => {
  await openLesson(page);
  await page.getByRole('tab', { name: 'Node' }).press('ArrowRight');
  await expect(page.getByRole('tabpanel')).toContainText('queue_declare');
  await page.keyboard.press('End');
  await expect(page.getByRole('tab', { name: 'Spring' })).toBeFocused();
  await page.goto(`${COURSE}/first-steps`);
  await expect(page.getByRole('tabpanel', { name: 'Python' })).toContainText('basic_publish');
});

test('search opens with Ctrl+K, and leads to the section', async ({ page }) => {
  await openLesson(page, `${COURSE}/first-steps`);
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('combobox')).toBeFocused();
  await page.keyboard.type('zzzz');
  await expect(page.getByRole('dialog')).toContainText('Nothing matches “zzzz”');
  await page.getByRole('combobox').fill('marmalade');
  await expect(page.getByRole('option', { selected: true })).toContainText('Tables and lists');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${LESSON}#tables-and-lists`);
  await expect(page.getByRole('heading', { name: 'Tables and lists' })).toBeInViewport();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Enter in search waits for the results of what was typed', async ({ page }) => {
  await openLesson(page, `${COURSE}/first-steps`);
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('last words');
  await expect(page.getByRole('option').first()).toBeVisible();
  const asked = new Promise((hold) => page.route('**/api/search?q=marmalade*', hold));
  await page.getByRole('combobox').fill('marmalade');
  await page.keyboard.press('Enter');
  await (await asked).continue();
  await expect(page).toHaveURL(`${LESSON}#tables-and-lists`);
});

test('the chosen theme arrives with the page, before any script', async ({ page }) => {
  await openLesson(page, `${COURSE}/first-steps`);
  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 19, 15)');
  expect(await (await page.request.get('/')).text()).toContain('<html lang="en" data-theme="dark"');
  await page.getByRole('button', { name: 'Switch to the light theme' }).click();
  expect(await (await page.request.get('/')).text()).toContain('<html lang="en">');
});

test('the home page shows progress, and continues where the student left off', async ({ page }) => {
  await openLesson(page, `${COURSE}/first-steps`);
  await page.getByRole('button', { name: 'Mark as complete' }).click();
  await page.goto('/');
  await expect(
    page.locator('section', { hasText: 'A field guide' }).getByText('1 of 4 lessons complete'),
  ).toBeVisible();
  await page.getByRole('link', { name: 'Continue: Every component' }).click();
  await page.getByLabel('I know what a restart loses').check();
  await page.reload();
  await expect(page.getByLabel('I know what a restart loses')).toBeChecked();
});
