import { expect, test } from '@playwright/test';
import { replaceCode } from '../support/browser-runs.ts';
import { LabOnPage } from '../support/lab-page.ts';

const SOURCE = `import 'dotenv/config';
import manager from 'amqp-connection-manager';
import { v5 } from 'uuid';
const connection = manager.connect([process.env.AMQP_URL]);
const channel = connection.createChannel({ setup: (raw) => raw.assertQueue('orders') });
await channel.sendToQueue('orders', 'one', { persistent: true, timeout: 5000 });
console.log(v5('python.org', v5.DNS));
await connection.close();
`;

test('packages are typed in the editor, and downloaded only when a run needs them', { tag: '@thorough' }, async ({
  page,
}) => {
  const downloads = [];
  page.context().on('request', (request) => downloads.push(...(request.url().match(/package-[\w-]+/) ?? [])));
  await page.goto('/courses/rabbitmq/persistence#lab-orders-survive');
  const lab = await new LabOnPage(page).load();
  await expect(lab.root.locator('.monaco-editor')).toBeVisible();
  await lab.run();
  expect(downloads).toEqual([]);

  const slips = "v5.DNSS; channel.sendToqueue(); (await import('dotenv')).confg();";
  await replaceCode(page, lab.root, `${SOURCE}if (process.env.NEVER) { ${slips} }`);
  await expect(lab.root.locator('.squiggly-error')).toHaveCount(3);

  await lab.run();
  await expect(lab.root.getByRole('region', { name: 'Console output' })).toContainText(
    '886313e1-3b8a-5372-9b90-0c9aee199e5d',
  );
  expect(new Set(downloads)).toEqual(new Set(['package-amqp-connection-manager', 'package-dotenv', 'package-uuid']));
});
