import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadLab } from '../../lib/content/labs/load-lab.ts';
import { vendorUrl } from '../../lib/hosts/node/installation.ts';

const COURSE = 'content/rabbitmq';

/** The labs that ship, with where the site serves each. */
export async function shippedLabs() {
  const cache = mkdtempSync(join(tmpdir(), 'warren-labs-'));
  process.once('exit', () => rmSync(cache, { recursive: true, force: true }));
  const labFiles = readdirSync(COURSE, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /[\\/]lab\.ts$/.test(path),
  );
  return Promise.all(
    labFiles.sort().map(async (path) => {
      const lab = await loadLab(join(COURSE, path, '..'), cache);
      const moduleUrl = `/api/courses/rabbitmq/labs/${lab.outline.id}/module/${lab.publicModule.hash}`;
      return { ...lab, moduleUrl, lessonUrl: `/courses/rabbitmq/${path.split(/[\\/]/)[0]}` };
    }),
  );
}

/** Hands a job to the page's sandbox worker, with no deadline that a busy machine could miss. */
export function runInWorker(page, job) {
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

/** Replaces the text of the file on show, as a paste would. */
export async function replaceCode(page, within, text) {
  await within.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
