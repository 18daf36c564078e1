import { expect, test } from '@playwright/test';
import { sideBySide } from '../../lib/grader/story/plain-stories.ts';
import { vendorUrl } from '../../lib/hosts/node/installation.ts';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { replaceCode, shippedLabs } from '../support/browser-runs.ts';
import { RUNAWAYS } from '../support/runaways.ts';

/** Hands a job to the page's sandbox worker, with no deadline that a busy machine could miss. */
function runInWorker(page, job) {
  const run = ({ url, job }) =>
    new Promise((resolve, reject) => {
      globalThis.testWorker ??= new Worker(url, { type: 'module' });
      globalThis.testWorker.onmessage = ({ data }) => {
        if (data.type === 'done') resolve(data.result);
        if (data.type === 'failed') reject(new Error(data.message));
      };
      globalThis.testWorker.postMessage({ job, withinMs: 100_000 });
    });
  return page.evaluate(run, { url: `${vendorUrl('runner')}/worker.js`, job });
}

test('the same source and seed give the same log in Chromium and in Node', async ({ page }) => {
  const pool = new GraderPool({ size: 1 });
  // One of each kind: a crash, a TTL, a cluster, two programs at once, an older release and a stream.
  const ids = ['orders-survive', 'stale-quotes', 'lose-a-node', 'right-lifetimes', 'move-to-quorum', 'unsent-emails'];
  const labs = await shippedLabs(ids);
  expect(labs).toHaveLength(ids.length);
  await page.goto('/');
  for (const lab of labs) {
    for (const [files, seed] of [
      [lab.starter, 11],
      [lab.solution, 2_000_000_011],
    ]) {
      const inBrowser = await runInWorker(page, { kind: 'lab', moduleUrl: lab.moduleUrl, files, seed });
      const inNode = await pool.runLab({ lab, files, seed });
      expect(inNode.log.events.length).toBeGreaterThan(20);
      expect(inBrowser.log).toEqual(inNode.log);
      expect(inBrowser.passed).toBe(files === lab.solution);
    }
  }
  pool.close();
});

test('every runaway trips the same counted limit in a browser', { tag: '@thorough' }, async ({ page }) => {
  await page.goto('/');
  for (const [name, [limit, source]] of Object.entries(RUNAWAYS)) {
    const job = { kind: 'programs', files: { 'main.js': source }, steps: sideBySide([{ file: 'main.js' }]), seed: 1 };
    expect((await runInWorker(page, job)).limit?.name, name).toBe(limit);
  }
});

test('a run that has to be killed keeps its log and the draft, and the next run works', async ({ page }) => {
  await page.goto('/courses/rabbitmq/persistence#lab-orders-survive');
  const lab = page.getByRole('region', { name: /^Lab:/ });
  const verdict = lab.getByRole('status', { name: 'Verdict' });
  await replaceCode(
    page,
    lab,
    'console.log("got this far");\nconst big = new Array(1e6).fill(1);\nwhile (true) big.indexOf(2);\n',
  );
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(verdict).toContainText('the run hit a limit');
  await expect(lab.getByRole('list', { name: 'Problems' })).toContainText('real-time limit');
  await expect(lab.getByRole('region', { name: 'Console output' })).toContainText('got this far');

  await page.reload();
  await expect(lab.locator('.monaco-editor')).toContainText('big.indexOf');
  await expect(verdict).toHaveText('');
  await lab.getByRole('button', { name: 'Reset' }).click();
  await lab.getByRole('button', { name: /^Run/ }).click();
  await expect(verdict).toContainText('1 of 4 goals met');
});
