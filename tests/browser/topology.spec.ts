import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';

const PASSWORD = 'hunter2';
const FILE = {
  rabbit_version: '4.3.0',
  users: [{ name: 'mover', password_hash: `${PASSWORD}AAAA`, tags: [] }],
  vhosts: [{ name: 'shop' }, { name: 'empty' }],
  parameters: [
    { vhost: 'shop', component: 'shovel', name: 'out', value: { 'src-uri': `amqp://mover:${PASSWORD}@old/shop` } },
  ],
  queues: [{ vhost: 'shop', name: 'orders', durable: true, arguments: { 'x-queue-type': 'classic' } }],
};

test('an export is drawn and probed, a loss is replayed and mended, and nothing leaves the tab', async ({ page }) => {
  const sent = [];
  page.on('request', (request) => sent.push(request.url(), request.postData()));
  await page.goto('/playground/topology', { waitUntil: 'networkidle' });
  const choose = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'd.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose('{"queues": [');
  await expect(page.getByRole('region', { name: 'Open a file' }).getByRole('alert')).toContainText('JSON');

  await choose(JSON.stringify(FILE));
  const report = page.getByRole('region', { name: 'What can this lose?' });
  await expect(report).toContainText('The queue can lose a confirmed, persistent message');
  await expect(report).toContainText('Warren does not model shovels');
  await expectAccessible(page);

  const lostNode = report.locator('details', { hasText: 'One lost node takes the messages with it' });
  if ((await lostNode.getAttribute('open')) === null) await lostNode.locator('summary').click();
  await lostNode.getByRole('button', { name: 'Replay it for orders' }).click();
  await expect(page.getByRole('dialog')).toContainText('That node is lost for good');
  await page.keyboard.press('Escape');

  await page.locator('button[data-kind=queue]').click();
  await page.getByRole('button', { name: 'Change it' }).click();
  await page.getByLabel('Type', { exact: true }).selectOption('quorum');
  await page.getByRole('button', { name: 'Apply and try again' }).click();
  await expect(report).toContainText('before the change');
  await expect(report).toContainText('A poison message is discarded');
  await expect(lostNode).toHaveCount(0);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const exported = readFileSync(await (await download).path(), 'utf8');
  expect(JSON.parse(exported).queues).toMatchObject([{ name: 'orders', arguments: { 'x-queue-type': 'quorum' } }]);

  const stored = await page.evaluate(() => JSON.stringify([location.href, localStorage, sessionStorage]));
  expect(exported).not.toContain(PASSWORD);
  expect([stored, ...sent].join()).not.toMatch(/hunter2|mover|orders/);
});
