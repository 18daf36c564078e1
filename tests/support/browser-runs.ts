import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { loadLab } from '../../lib/content/labs/load-lab.ts';

const COURSE = 'content/rabbitmq';

/** The labs that ship, or those of them named, with where the site serves each. */
export async function shippedLabs(ids?: string[]) {
  const cache = mkdtempSync(join(tmpdir(), 'warren-labs-'));
  process.once('exit', () => rmSync(cache, { recursive: true, force: true }));
  const labFiles = readdirSync(COURSE, { recursive: true, encoding: 'utf8' }).filter(
    (path) => /[\\/]lab\.yaml$/.test(path) && (!ids || ids.includes(basename(dirname(path)))),
  );
  return Promise.all(
    labFiles.sort().map(async (path) => {
      const lab = await loadLab(join(COURSE, path, '..'), cache);
      const moduleUrl = `/api/courses/rabbitmq/labs/${lab.outline.id}/module/${lab.publicModule.hash}`;
      return {
        ...lab,
        dir: join(COURSE, path, '..'),
        moduleUrl,
        lessonUrl: `/courses/rabbitmq/${path.split(/[\\/]/)[0]}`,
      };
    }),
  );
}

/** Replaces the text of the file on show, as a paste would. */
export async function replaceCode(page: Page, within: Locator | Page, text: string) {
  await within.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
