import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility.ts';
import { openLab } from '../support/lab-page.ts';
import { api } from '../support/school.ts';
import { enter, newAccount } from '../support/site.ts';

test.use({ viewport: { width: 1366, height: 768 } });

const SOLUTION = readFileSync('tests/fixtures/courses/workbench/crash/labs/any-moment/solution/till.js', 'utf8');
const CRASH = /the broker crashes just after /;

const playBar = (lab) => lab.root.getByRole('region', { name: 'The play on show' });
const goal = (lab, title) =>
  lab.root.getByRole('list', { name: 'Goals' }).getByRole('listitem').filter({ hasText: title });

async function expectOrders(lab, count) {
  await lab.tab('input.json').click();
  await expect.poll(async () => JSON.parse(await lab.editor.inputValue())).toHaveLength(count);
  await lab.tab('till.js').click();
}

test('a miss in another play is told in words and opened, and a pass holds in every play', async ({ page }) => {
  const lab = await openLab(page, 'crash');
  await expect(lab.root).toContainText(/What varies.*the broker crashes at another moment.*there are 3 to 4 orders/);

  await lab.run();
  await expect(lab.verdict).toContainText(
    'It works in the usual play. But if there are 4 orders, the code misses “Every order',
  );
  await expect(playBar(lab)).toContainText('Another play: there are 4 orders.');
  await expectOrders(lab, 4);
  await lab.button('See the usual play').click();
  await expect(playBar(lab)).toContainText('The usual play.');
  await expectOrders(lab, 3);

  await test.step('each goal opens its own play', async () => {
    await goal(lab, 'ends without an error').getByRole('button').click();
    await expect(playBar(lab)).toContainText(CRASH);
    await expect(lab.root.getByRole('list', { name: 'Problems' })).toContainText('till stopped with an error');
    await lab.button('See the usual play').click();
    await lab.button('See the other play').click();
    await expect(playBar(lab)).toContainText(CRASH);
  });

  await test.step('the play opens, paused, just before the crash', async () => {
    await lab.replace('.slice(0, 3)', '');
    await lab.run();
    await expect(lab.verdict).toContainText(CRASH);
    await expect(lab.button('Play')).toBeVisible();
    await expect(lab.picture).toContainText(/till\s*connected/);
    for (const part of [lab.code, lab.verdict, playBar(lab), lab.picture, lab.timeline])
      await expect(part).toBeInViewport({ ratio: 0.95 });
    await expect(lab.root.getByText('Passed', { exact: true })).toHaveCount(0);
    await expectAccessible(page);
  });

  await lab.editor.fill(SOLUTION);
  await lab.run();
  await expect(lab.verdict).toHaveText(/All goals met. Your code passed all \d+ plays. Your pass is kept/);
  await expect(playBar(lab)).toHaveCount(0);
});

test('nothing passes until every play is done, and Stop or an edit gives the rest up', { tag: '@thorough' }, async ({
  page,
}) => {
  // Holds back the end of each job that has further plays, until the test lets it through.
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
    Object.defineProperty(Worker.prototype, 'onmessage', {
      set(listener) {
        let isExploring = false;
        set.call(this, (event) => {
          isExploring ||= event.data.type === 'usual';
          if (!isExploring || event.data.type !== 'done') return listener(event);
          isExploring = false;
          globalThis.finish = () => {
            globalThis.finish = undefined;
            listener(event);
          };
        });
      },
    });
  });
  // Time then passes only when the test says, so that no watchdog ends the wait.
  await page.clock.install();
  let workers = 0;
  page.on('worker', () => workers++);
  const lab = await openLab(page, 'crash');
  await lab.editor.fill(SOLUTION);
  await page.clock.pauseAt(Date.now() + 600_000);
  const passed = lab.root.getByText('Passed', { exact: true });
  const finish = () => page.evaluate(() => globalThis.finish());
  async function runAllButTheEnd() {
    await lab.button('Run').dispatchEvent('click');
    await expect.poll(() => page.evaluate(() => 'finish' in globalThis && globalThis.finish !== undefined)).toBe(true);
    await expect(lab.verdict).toHaveText('Fine so far. Trying other plays…');
  }

  await runAllButTheEnd();
  const progress = lab.root.getByRole('progressbar', { name: 'Plays judged' });
  await expect(progress).toHaveCount(0);
  await page.clock.runFor(600);
  await expect(progress).toBeVisible();
  await expect(lab.picture).toBeVisible();
  await lab.button('Stop').dispatchEvent('click');
  await finish();
  await expect(lab.verdict).toContainText('Stopped. Only the usual play was checked.');

  await runAllButTheEnd();
  await lab.editor.fill(`${SOLUTION}\n`);
  await expect(lab.verdict).toContainText('The code has changed.');
  await finish();

  await runAllButTheEnd();
  await expect(passed).toHaveCount(0);
  await finish();
  await expect(passed).toBeVisible();
  expect(workers).toBe(1);
});

test('the server’s counterexample is played again from its seed and variation', { tag: '@thorough' }, async ({
  page,
}) => {
  await enter(page, 'sign-up', newAccount());
  const files = { 'till.js': SOLUTION.replace("'utf8'))", "'utf8')).slice(0, 3)") };
  await api(page, 'POST', 'courses/workbench/labs/any-moment/submissions', { id: randomUUID(), files });
  const lab = await openLab(page, 'crash');
  await lab.button(/^Submissions/).click();
  await lab.run(() => lab.button('Watch its run').click());
  await expect(lab.verdict).toContainText(/1 of 2 goals met. This is the server’s run.*But if there are 4 orders/);
  await expectOrders(lab, 4);
  await lab.button('See the usual play').click();
  await expect(playBar(lab)).toContainText('The usual play.');
  await expectOrders(lab, 3);
});

test('Python gets the same counterexample', { tag: '@thorough' }, async ({ page }) => {
  const lab = await openLab(page, 'crash');
  await lab.button('Python').click();
  await expect(lab.root.getByRole('status', { name: 'Python' })).toHaveText('Python is ready.', { timeout: 120_000 });
  await lab.run();
  await expect(lab.verdict).toContainText(CRASH);
  await expect(playBar(lab)).toContainText(CRASH);
});
