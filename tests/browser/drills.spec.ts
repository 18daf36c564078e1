import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { button, enter, newAccount, preferPlainEditor } from '../support/site.ts';

test('a drill is looked into live, fixed at the prompt, graded, and only then explained', async ({ page }) => {
  await preferPlainEditor(page);
  await enter(page, 'sign-up', newAccount());
  await page.goto('/drills');
  await button(page, 'Draw a drill').click();
  await expect(page).toHaveURL(/\/drills\/rabbitmq\/incident-\d+$/);

  await page.goto('/drills/rabbitmq/incident-6814');
  const lab = await new LabOnPage(page).load();
  await expect(lab.root).not.toContainText(/alarm|disk limit/i);
  await lab.tab('Live system').click();
  const system = lab.root.getByRole('region', { name: 'Live system' });
  const parcels = system
    .getByRole('row', { name: /^parcels/ })
    .getByRole('cell')
    .last();
  async function type(line: string) {
    await system.getByRole('textbox', { name: 'rabbitmqctl' }).fill(line);
    await page.keyboard.press('Enter');
  }
  await type('list_connections name state');
  await expect(system.getByRole('log')).toContainText('blocked');
  await expectAccessible(page);
  const frozenAt = await parcels.innerText();

  await type('set_disk_free_limit 500MB');
  await button(system, 'Skip 30 s').click();
  await expect(parcels).not.toHaveText(frozenAt);
  await lab.tab('runbook.sh').click();
  await expect(lab.editor).toHaveValue(/you\.\nrabbitmqctl set_disk_free_limit 500MB\n$/);
  await button(system, 'Deploy').click();
  await expect(system.getByRole('status')).toHaveText('The services were restarted with your code.');

  await lab.run();
  await expect(lab.verdict).toContainText('Lab passed.');
  const debrief = lab.root.getByRole('region', { name: 'Debrief' });
  await expect(debrief).toContainText('The cause: A disk alarm blocked every publisher');
  await expect(debrief.getByRole('link')).toHaveAttribute('href', /^\/courses\/rabbitmq\//);
});
