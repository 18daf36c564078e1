// Usage: npx tsx scripts/bench/figures.ts [--slowdown 4] [URL] [FIGURE...]. Plays each figure's solution in real time
// in a running Warren, with the page's CPU slowed. Exits 1 if a figure is too slow to respond or drops too many frames.
import { parseArgs } from 'node:util';
import { chromium, type Locator } from '@playwright/test';
import { stepsBefore } from '../../lib/figure/check/prove.ts';
import { PACE } from '../../lib/figure/settings.ts';
import { makeMove, openFigure, shippedFigures } from '../../tests/support/figures.ts';
import { findChromium } from '../setup/browsers.mjs';

const BUDGET = { responseMs: 50, framesASecond: 50 };
const { values, positionals } = parseArgs({
  options: { slowdown: { type: 'string', default: '4' } },
  allowPositionals: true,
});
const SLOWDOWN = Number(values.slowdown);
const [baseURL = 'http://localhost:3000', ...only] = positionals;

/**
 * Counts frames, and times each input from its event until the frame after the broker's answer has been drawn.
 * It is text, since tsx would add helpers to a function that the page lacks.
 */
const WATCH = `{
  const seen = (window.seen = { frames: 0, responses: [] });
  const count = () => { seen.frames++; requestAnimationFrame(count); };
  requestAnimationFrame(count);
  let eventAt = 0;
  for (const type of ['click', 'input']) addEventListener(type, (event) => { eventAt = event.timeStamp; }, true);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    if (request.inputs?.some(({ kind }) => kind !== 'advance')) {
      const startedAt = eventAt;
      const drawn = () => seen.responses.push(performance.now() - startedAt);
      this.addEventListener('message', () => requestAnimationFrame(() => setTimeout(drawn)), { once: true });
    }
    postMessage.call(this, request);
  };
}`;

const seenIn = (frame: Locator) =>
  frame.page().evaluate<{ frames: number; responses: number[]; at: number }>('({ ...seen, at: performance.now() })');

const browser = await chromium.launch({ executablePath: findChromium() });
console.log('frames/s  median ms  slowest ms  figure');
for (const placed of shippedFigures().filter(({ figure }) => only.length === 0 || only.includes(figure.id))) {
  const { figure } = placed;
  const page = await browser.newPage({ baseURL, viewport: { width: 1366, height: 768 } });
  await page.addInitScript(WATCH);
  const frame = await openFigure(page, placed);
  await page.waitForLoadState('networkidle');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const before = await seenIn(frame);
  for (const move of figure.challenge.solution) {
    await page.waitForTimeout(stepsBefore(move, figure) * PACE.stepMs);
    await makeMove(frame, figure, move);
  }
  await page.waitForTimeout(PACE.stepMs);
  const after = await seenIn(frame);
  await page.close();

  const rate = (1000 * (after.frames - before.frames)) / (after.at - before.at);
  const times = after.responses.sort((a, b) => a - b);
  const [medianMs = Number.NaN, slowestMs = Number.NaN] = [times[times.length >> 1], times.at(-1)];
  const isWithin = rate >= BUDGET.framesASecond && medianMs <= BUDGET.responseMs;
  const columns = [rate.toFixed(1).padStart(8), medianMs.toFixed(0).padStart(9), slowestMs.toFixed(0).padStart(10)];
  console.log([...columns, figure.id + (isWithin ? '' : '  OVER BUDGET')].join('  '));
  if (!isWithin) process.exitCode = 1;
}
await browser.close();
