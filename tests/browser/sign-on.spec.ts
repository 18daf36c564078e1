import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@playwright/test';
import { startProvider } from '../sign-on/provider.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { button, field } from '../support/site.ts';
import { startWarren } from '../support/start-warren.ts';

/** The provider has to know Warren's address before Warren starts. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}

test('a site with no passwords starts while its provider is down, and its first link leads through it and back', async ({
  page,
}) => {
  const port = await freePort();
  const campus = await startProvider(`http://localhost:${port}`);
  Object.assign(campus, { isDown: true, people: { ada: { name: 'Ada Lovelace' } } });
  const own = { WARREN_OIDC_ONLY: 'yes', WARREN_DATA: test.info().outputPath('data'), DATABASE_URL: '' };
  const warren = await startWarren({ ...campus.settings, ...own }, port);
  const signOn = page.getByRole('link', { name: 'Sign in with Campus' });
  try {
    const invitation = await warren.find(/(http\S+\/invitation\/\w+)/);
    await page.goto(invitation);
    await signOn.click();
    await expect(page.getByText('Campus is not answering.')).toBeVisible();

    campus.isDown = false;
    await page.getByRole('link', { name: 'Back to signing in' }).click();
    await expect(signOn).toBeVisible();
    await expect(field(page, 'Password')).toHaveCount(0);
    await expectAccessible(page);
    await signOn.click();
    await field(page, 'Campus id').fill('ada');
    await button(page, 'Continue').click();
    await page.waitForURL(invitation);
    await button(page, 'Become the administrator').click();
    await expect(page.getByRole('link', { name: 'Administration' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Account: Ada Lovelace' })).toBeVisible();
  } finally {
    await warren.kill();
    campus.stop();
  }
});
