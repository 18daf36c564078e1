// Usage: npx tsx scripts/bench/playground-replay.ts [URL]. Times the click on "Replay the experiment" until the broker
// shows, in a running Warren, as the median of three new browsers.
import { chromium } from '@playwright/test';
import type { LiveAction } from '../../lib/grader/live/actions.ts';
import { EXAMPLE } from '../../lib/ui/playground/example.ts';
import { fragmentOf } from '../../lib/ui/playground/link.ts';
import { preferPlainEditor } from '../../tests/support/site.ts';
import { findChromium } from '../setup/browsers.mjs';

const [baseURL = 'http://localhost:3000'] = process.argv.slice(2);
const files = { ...EXAMPLE.files, 'producer.js': EXAMPLE.files['producer.js']?.replace('<= 30', '<= 3600') ?? '' };

const start = (file: string): LiveAction => ({ kind: 'start', file, args: [], node: 2, files });
const KILL: LiveAction = { kind: 'kill-node', node: 1 };
const PUBLISH: LiveAction = {
  kind: 'publish',
  exchange: '',
  key: 'jobs',
  body: 'hello',
  headers: {},
  expiration: '',
  copies: 10,
  persistent: true,
};

const EXPERIMENTS: [name: string, actions: LiveAction[], clockMs: number][] = [
  ['Two programs and a killed node, 30 s', [start('producer.js'), start('worker.js'), KILL], 30_000],
  ['The same with the Python worker', [start('producer.js'), start('worker.py'), KILL], 30_000],
  ['1,000 actions, 1 h', [start('producer.js'), start('worker.js'), KILL, ...Array(997).fill(PUBLISH)], 3_600_000],
];

const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, done, clockMs] of EXPERIMENTS) {
  const actions = done.map((action, index) => ({ at: index * 3000, action }));
  const fragment = fragmentOf({ files, experiment: { ...EXAMPLE.experiment, actions, clockMs } });
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    const page = await browser.newPage({ baseURL });
    page.setDefaultTimeout(120_000);
    await preferPlainEditor(page);
    await page.goto(`/playground#${fragment}`);
    const elapsedMs = await page.getByText('Replay the experiment').evaluate(async (button: HTMLElement) => {
      const startedAt = performance.now();
      button.click();
      while (!document.querySelector('[role=timer]')) await new Promise(requestAnimationFrame);
      return performance.now() - startedAt;
    });
    times.push(elapsedMs);
    await page.close();
  }
  const [, medianMs = 0] = times.sort((a, b) => a - b);
  console.log(`${(medianMs / 1000).toFixed(2)} s  ${String(fragment.length).padStart(6)} characters  ${name}`);
}
await browser.close();
