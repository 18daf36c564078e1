import { expect, test } from '@playwright/test';
import { openLab } from '../support/lab-page.ts';
import { enter, newAccount } from '../support/site.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('messages are lost in a restart; scrubbing back finds them, and one tells why', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  await expect(lab.root.getByText('Restart the broker')).toBeVisible();
  await expect(lab.root.getByRole('list', { name: 'Goals' })).toContainText('Every order is still there');
  await expect(lab.verdict).toHaveText('');
  await expect(lab.timeline).toHaveCount(0);

  await lab.run();
  await expect(lab.verdict).toHaveText('1 of 2 goals met.');
  await expect(lab.root.getByRole('list', { name: 'Goals' })).toContainText(/Expected6 .*Seen0.*Why.*transient/);
  await expect(lab.root.getByRole('region', { name: 'Console output' })).toContainText('Sent 6 orders');
  await expect(lab.queue('orders')).toContainText(/0 ready.*6 lost/);

  await lab.timeline.scrollIntoViewIfNeeded();
  const track = await lab.timeline.boundingBox();
  const restart = await lab.button('Go to: The broker shuts down.').boundingBox();
  await page.mouse.move(track.x + track.width - 2, track.y + 10);
  await page.mouse.down();
  await page.mouse.move(restart.x + restart.width / 2 - 4, track.y + 10, { steps: 5 });
  await page.mouse.up();
  await expect(lab.queue('orders')).toContainText('6 ready');

  await lab.button('Message 3, transient').click();
  const story = lab.root.getByRole('region', { name: 'Message 3' });
  await expect(story).toContainText(/lost from orders.*It was transient/);
  await expect(story).toContainText('"product"');
  await expect(story.getByRole('link', { name: 'A restart' })).toHaveAttribute('href', '/courses/workbench/restart');

  await lab.button('See the moment').click();
  await expect(lab.root.getByText('Message 1 is lost from orders: it was transient.')).toBeVisible();
  await expect(lab.root.locator('[data-cause]')).toContainText('sendToQueue');
});

test('a restart takes the memory and leaves the disk', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  await lab.replace('(order)))', '(order)), { persistent: true })');
  await lab.run();
  await lab.tab('Storage').click();
  await lab.button('Go to: The broker shuts down.').click();
  const [memory, disk] = await lab.root
    .getByRole('row', { name: /^orders/ })
    .getByRole('cell')
    .all();
  await expect(memory).toHaveText('Empty: its node is down');
  await expect(disk.getByRole('button', { name: /persistent/ })).toHaveCount(6);
});

test('the cluster shows a new leader, and so does the table', async ({ page }) => {
  const lab = await openLab(page, 'cluster');
  await lab.replace("'classic'", "'quorum'");
  await lab.run();
  await lab.tab('Cluster').click();
  const replicas = (queue) => lab.root.getByRole('row', { name: new RegExp(`^${queue}`) }).getByRole('cell');
  await expect(replicas('payments')).toHaveText(['down', /leader|follower/, /leader|follower/]);
  await expect(replicas('payments').filter({ hasText: 'leader' })).toHaveCount(1);
  await expect(replicas('emails')).toHaveText(['down', '', '']);
  await lab.button('Go to: Node 1 crashes.').click();
  await lab.button('Step back').click();
  await expect(replicas('payments')).toHaveText(['leader', 'follower', 'follower']);
  await lab.tab('Table').click();
  await expect(replicas('payments')).toContainText(['quorum', '5', '0', 'node 1 leader']);
});

test('a TTL counts down, and a dead letter keeps its number', async ({ page }) => {
  const lab = await openLab(page, 'delivery');
  await lab.run();
  await expect(lab.root.getByRole('group', { name: 'Exchange market' })).toContainText('3 unroutable');
  await lab.button(/^Go to: Message 5 is dead-lettered/).click();
  await expect(lab.queue('quotes').getByTitle('Time to live').nth(1)).toHaveText(/^[67]s$/);
  // The declaration of `quotes` spans these lines.
  await expect(lab.root.locator('[data-cause]')).toHaveAttribute('data-number', /^1[3-6]$/);
  await lab.timeline.press('End');
  await expect(lab.queue('quotes.stale').getByRole('button', { name: 'Message 5, persistent' })).toBeVisible();
  await expect(lab.root.getByRole('region', { name: 'Message 5' })).toContainText(/x-death.*reason: "expired"/);
});

test('errors and slips point at their line, and a limit leaves the draft alone', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  const problems = lab.root.getByRole('list', { name: 'Problems' }).getByRole('listitem');
  await lab.replace('\n\nfor (', "\nawait channel.assertQueue('orders', { durable: false, persistent: true });\nfor (");
  await lab.run();
  await expect(problems).toHaveText([
    /checkout\.js:8.*406 PRECONDITION_FAILED - inequivalent arg 'durable'.*Declaring never changes a queue/,
    /assertQueue has no option persistent.*checkout\.js:8/,
  ]);
  await expect(lab.root.locator('[data-mark="error"]')).toContainText('durable: false');

  await lab.editor.fill("console.log('<b>before</b>');\nconsole.log('x'.repeat(600_000));");
  await expect(lab.root.locator('[data-mark]')).toHaveCount(0);
  await lab.run();
  await expect(lab.verdict).toHaveText('Not passed: the run hit a limit.');
  await expect(problems).toContainText(['output limit']);
  await expect(lab.root.getByRole('region', { name: 'Console output' })).toContainText('<b>before</b>');
  await expect(lab.editor).toHaveValue(/600_000/);
});

test('Stop ends a run, and the next one works', async ({ page }) => {
  const lab = await openLab(page, 'restart');
  const starter = await lab.editor.inputValue();
  await lab.editor.fill('for (;;) {}');
  await lab.button('Run').evaluate(async (run) => {
    run.click();
    await Promise.resolve();
    run.nextElementSibling.click();
  });
  await expect(lab.verdict).toHaveText('Stopped.');
  await lab.editor.fill(starter);
  await lab.run();
  await expect(lab.verdict).toHaveText('1 of 2 goals met.');
});

test('when the server disagrees, the student is told and can open its run', async ({ page }) => {
  await enter(page, 'sign-up', newAccount());
  const lab = await openLab(page, 'together');
  await lab.replace('console.log(greeting)', "channel.sendToQueue('greetings', Buffer.from(greeting))");
  await lab.replace('durable: true', 'durable: false');
  await lab.run();
  await expect(lab.verdict).toContainText('it failed on the server');
  await expect(lab.root.getByText('Passed', { exact: true })).toHaveCount(0);
  await lab.run(() => lab.button('Open the server’s run').click());
  await expect(lab.verdict).toContainText('1 of 2 goals met. This is the server’s run');
  await expect(lab.root.getByRole('list', { name: 'Goals' })).toContainText(
    /Missed: greetings is durable.*server only/,
  );

  await lab.replace('durable: false', 'durable: true');
  await lab.run();
  await expect(lab.verdict).toContainText('The server ran it too, and agrees');
  await expect(lab.root.getByText('Passed', { exact: true })).toBeVisible();
});

test('an open lab still runs when the network drops', async ({ page, context }) => {
  const lab = await openLab(page, 'restart');
  await expect(lab.tab('input.json')).toBeVisible();
  await context.setOffline(true);
  await lab.replace('(order)))', '(order)), { persistent: true })');
  await lab.run();
  await expect(lab.verdict).toContainText('All goals met.');
});
