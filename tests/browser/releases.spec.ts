import { expect, test } from '@playwright/test';
import { openLab } from '../support/lab-page.ts';

test('an answer that passes on only one release is told so, and the student can switch', async ({ page }) => {
  const lab = await openLab(page, 'releases');
  await lab.replace('channel.ack', 'channel.nack');
  await lab.run();
  await expect(lab.verdict).toContainText('All goals met, but only on RabbitMQ 4.2.');

  await lab.root.getByRole('group', { name: 'RabbitMQ release' }).getByRole('button', { name: /4\.3/ }).click();
  await lab.run();
  await expect(lab.verdict).toContainText('The same code passes on RabbitMQ 4.2.');

  await lab.replace('channel.nack', 'channel.reject');
  await lab.run();
  await expect(lab.verdict).toContainText('on RabbitMQ 4.2 and 4.3');
  await expect(lab.verdict).not.toContainText('only on');
});
