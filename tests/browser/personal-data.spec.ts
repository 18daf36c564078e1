import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { signInAsAdministrator } from '../support/school.ts';
import { enter, newAccount } from '../support/site.ts';

test('the administrator exports a person’s data, and then erases it', async ({ page, request }) => {
  const account = { ...newAccount(), name: 'Test Leaver' };
  await enter({ request }, 'sign-up', account);
  await signInAsAdministrator(page);
  await page.goto('/administration');
  const button = (name) => page.getByRole('button', { name, exact: true });
  await expect(button('Export')).toBeEnabled();
  await page.getByLabel('Whose data').fill(account.login);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).tables.User).toMatchObject([{ name: account.name }]);

  await button('Erase…').click();
  await expect(page.getByRole('dialog')).toContainText(`Erase Test Leaver (${account.login})?`);
  await button('Erase for good').click();
  await expect(page.getByRole('status').filter({ hasText: 'Erased a person’s data' })).toBeVisible();
  expect((await request.get('/api/progress')).status()).toBe(401);
});
