// Scrubbing a large run, and memory over many runs, in Chromium.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, type CDPSession, chromium, expect, type Page } from '@playwright/test';
import { LabOnPage, openLab } from '../../tests/support/lab-page.ts';
import { findChromium } from '../setup/browsers.mjs';

const SCRUB_STEPS = 100;
const WARM_UP_RUNS = 25;
const RUNS = 200;
const PATIENCE_MS = 600_000;

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '23460' },
    only: { type: 'string' },
  },
});
const baseURL = `http://localhost:${values.port}`;
const isUp = () =>
  fetch(`${baseURL}/api/health`).then(
    ({ ok }) => ok,
    () => false,
  );

/** Starts the browser tests' site, unless it is already on that port. */
async function serve(): Promise<void> {
  if (await isUp()) return;
  const site = spawn(process.execPath, ['tests/support/serve.mjs', 'start', '--port', values.port], {
    env: { ...process.env, TEST_DATA: resolve('dist/bench/workbench') },
    stdio: 'ignore',
  });
  site.unref();
  process.on('exit', () => site.kill());
  await expect.poll(isUp, { timeout: PATIENCE_MS }).toBe(true);
}

async function newPage(browser: Browser): Promise<[Page, CDPSession]> {
  const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(PATIENCE_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return [page, session];
}

async function metricsOf(session: CDPSession): Promise<Record<string, number>> {
  const { metrics } = await session.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

function spread(times: number[]): string {
  const at = (share: number) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]?.toFixed(1);
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`;
}

/** Moves the slider as a drag does, and resolves with the milliseconds until the frame that shows it is over. */
function scrubTo(slider: HTMLInputElement, value: number): Promise<number> {
  const started = performance.now();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set?.call(slider, value);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  return new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - started))));
}

async function scrub(browser: Browser, lesson: string): Promise<void> {
  const [page, session] = await newPage(browser);
  const lab = await openLab(page, lesson);
  await lab.button('Fill the window').click();
  await lab.run();
  await lab.tab('Events').click();
  console.log(`Scrubbing (${(await lab.tab('Events').innerText()).replace(/\s+/g, ' ')}), in ms a step:`);
  const slider = await lab.timeline.elementHandle();
  for (const view of ['Flow', 'Storage', 'Table']) {
    await lab.tab(view).click();
    const busy: number[] = [];
    const elapsed: number[] = [];
    for (let step = 0; step < SCRUB_STEPS; step++) {
      const before = (await metricsOf(session)).TaskDuration ?? 0;
      // Jumps back and forth, so that no step can lean on the one before.
      elapsed.push((await slider?.evaluate(scrubTo, (step * 3700 + 50) % 10_000)) ?? Number.NaN);
      busy.push((((await metricsOf(session)).TaskDuration ?? 0) - before) * 1000);
    }
    console.log(`  ${view}: main-thread CPU ${spread(busy)}; elapsed ${spread(elapsed)}`);
  }
  await page.close();
}

/** The page's process holds its workers too. Linux only. */
async function residentMegabytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const kilobytes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]));
  return Math.round(Math.max(...kilobytes) / 1024);
}

async function repeat(browser: Browser): Promise<void> {
  const [page, session] = await newPage(browser);
  await page.goto('/courses/workbench/together');
  const labs: LabOnPage[] = [];
  for (const index of [0, 1, 2, 3, 4]) labs.push(await new LabOnPage(page, index).load());
  let done = 0;
  for (const until of [WARM_UP_RUNS, WARM_UP_RUNS + RUNS / 2, WARM_UP_RUNS + RUNS]) {
    // The fifth lab is the flood, which would take most of the time and show nothing more.
    for (; done < until; done++) {
      const lab = labs[done % 4];
      await lab?.run(() => lab.button('Run').dispatchEvent('click'));
    }
    await session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize = 0, Nodes, JSEventListeners } = await metricsOf(session);
    const resident = process.platform === 'linux' ? `, process ${await residentMegabytes(browser)} MB` : '';
    const heap = (JSHeapUsedSize / 2 ** 20).toFixed(1);
    console.log(`After ${done} runs: heap ${heap} MB, ${Nodes} nodes, ${JSEventListeners} listeners${resident}`);
  }
  await page.close();
}

await serve();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  if (values.only !== 'memory') for (const lesson of ['shower', 'flood']) await scrub(browser, lesson);
  if (values.only !== 'scrub') await repeat(browser);
} finally {
  await browser.close();
}
