import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { openLab } from '../support/lab-page.ts';

const LAB = resolve('tests/fixtures/courses/workbench/restart/labs/keep-orders');

const PROGRAM = `(async () => {
  const connection = await require('amqplib').connect(process.env.AMQP_URL);
  const channel = await connection.createConfirmChannel();
  await channel.assertQueue('orders');
  for (const order of require('./input.json'))
    channel.sendToQueue('orders', Buffer.from(JSON.stringify(order)), { persistent: true });
  await channel.waitForConfirms();
  await connection.close();
})();`;

async function savedRun(cwd) {
  mkdirSync(cwd, { recursive: true });
  const args = [resolve('bin/warren.mjs'), 'lab', LAB, '--save', 'run.json', '--', process.execPath, '-e', PROGRAM];
  await promisify(execFile)(process.execPath, args, { cwd, env: { PATH: process.env.PATH } });
  return readFileSync(join(cwd, 'run.json'), 'utf8');
}

test('a run saved by `warren lab` opens on the lab’s page, and a damaged one gets a message', {
  tag: '@thorough',
}, async ({ page }) => {
  const crashes = [];
  page.on('pageerror', (error) => crashes.push(error));
  const [saved, lab] = await Promise.all([savedRun(test.info().outputDir), openLab(page, 'restart')]);
  await lab.button('Your own machine').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('warren lab workbench/keep-orders');
  const open = (text) =>
    dialog
      .getByLabel('Watch a saved run here')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  for (const [text, message] of [
    [saved.slice(0, -100), 'cut short'],
    [saved.replaceAll('"properties"', '"property"'), 'damaged'],
    [saved.replace('keep-orders', 'other'), 'another lab: other'],
  ]) {
    await open(text);
    await expect(dialog.getByRole('alert')).toContainText(message);
  }
  await expectAccessible(page);

  await open(saved);
  await expect(dialog).toBeHidden();
  await expect(lab.verdict).toContainText('2 of 2 goals met. This run is from your own machine');
  await expect(lab.queue('orders')).toBeVisible();
  expect(crashes).toEqual([]);
});

test('with Python switched off, the lab says why and runs in JavaScript', async ({ page }) => {
  const json = { message: 'Python is switched off.' };
  await page.route('**/labs/keep-orders/python', (route) => route.fulfill({ status: 409, json }));
  const lab = await openLab(page, 'restart');
  await lab.button('Python').click();
  await expect(lab.root).toContainText(json.message);
  await lab.run();
  await expect(lab.verdict).toContainText('1 of 2 goals met');
});
