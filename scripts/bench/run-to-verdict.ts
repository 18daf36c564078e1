// Usage: npx tsx scripts/bench/run-to-verdict.ts [URL]. In the shipped labs of a running Warren, times the click on Run
// until the frame that shows the verdict: for each solution, warm, and then for each program that has to be stopped.
import { chromium, type Locator, type Page } from '@playwright/test';
import { replaceCode, shippedLabs } from '../../tests/support/browser-runs.ts';
import { RUNAWAYS, STUCK_IN_A_BUILT_IN } from '../../tests/support/runaways.ts';
import { findChromium } from '../setup/chromium.mjs';

const WARM_UP_RUNS = 3;
const RUNS = 15;
/** For the editor's type checker to finish, and the sandbox to be replaced after a kill. */
const SETTLE_MS = 3000;
const [baseURL = 'http://localhost:3000'] = process.argv.slice(2);

const median = (values: number[]) => {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
};

const report = (ms: number, what: string) => console.log(`${ms.toFixed(0).padStart(6)} ms  ${what}`);

function timeRun(lab: Locator): Promise<number> {
  return lab.evaluate(
    (root) =>
      new Promise<number>((done) => {
        const verdict = root.querySelector('[aria-label=Verdict]') as HTMLElement;
        const started = performance.now();
        const observer = new MutationObserver(() => {
          if (verdict.textContent?.includes('Running')) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - started)));
        });
        observer.observe(verdict, { childList: true, characterData: true, subtree: true });
        root.querySelector<HTMLElement>('button[aria-keyshortcuts]')?.click();
      }),
  );
}

async function openWith(page: Page, url: string, files: Record<string, string>): Promise<Locator> {
  await page.goto(url);
  const lab = page.getByRole('region', { name: /^Lab:/ });
  await lab.evaluate((root) => root.scrollIntoView());
  for (const [name, text] of Object.entries(files)) {
    await lab.getByRole('tab', { name }).click();
    await replaceCode(page, lab, text);
  }
  await page.waitForTimeout(SETTLE_MS);
  return lab;
}

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
const medians: number[] = [];
for (const { lessonUrl, outline, solution } of await shippedLabs()) {
  const lab = await openWith(page, `${lessonUrl}#lab-${outline.id}`, solution);
  const times: number[] = [];
  for (let run = 0; run < WARM_UP_RUNS + RUNS; run++) {
    times.push(await timeRun(lab));
    await page.waitForTimeout(200);
  }
  await lab.getByText('All goals met').waitFor();
  medians.push(median(times.slice(WARM_UP_RUNS)));
  report(medians.at(-1) ?? 0, `${outline.id} (the first run took ${times[0]?.toFixed(0)} ms)`);
}
report(median(medians), 'median over the labs\n');

const lab = await openWith(page, '/courses/rabbitmq/persistence#lab-orders-survive', {});
for (const [name, [, source = '']] of Object.entries({
  ...RUNAWAYS,
  'a loop around a slow built-in': STUCK_IN_A_BUILT_IN,
})) {
  await replaceCode(page, lab, source);
  await page.waitForTimeout(1000);
  const tookMs = await timeRun(lab);
  report(tookMs, `${name}: ${/Stopped at the [^.]*/.exec(await lab.innerText())?.[0]}`);
}
await browser.close();
