// Usage: npx tsx scripts/bench/run-to-verdict.ts [--python] [--lab ID]... [--runs N] [URL]. In the practice labs of a
// running Warren, times the click on Run until the frame that shows the usual play's result, and the one that shows the
// verdict on every play: for each solution, warm, and then, in JavaScript with no lab named, for each program that has
// to be stopped.
import { parseArgs } from 'node:util';
import { chromium, type Locator, type Page } from '@playwright/test';
import { replaceCode, shippedLabs } from '../../tests/support/browser-runs.ts';
import { RUNAWAYS, STUCK_IN_A_BUILT_IN } from '../../tests/support/runaways.ts';
import { findChromium } from '../setup/browsers.mjs';

const WARM_UP_RUNS = 3;
const TARGETS = { javascript: 'the targets are 30 and 300 ms', python: 'the target for the verdict is 1,000 ms' };
const LOAD_MS = 180_000;
/** For the editor's type checker to finish, and the sandbox to be replaced after a kill. */
const SETTLE_MS = 3000;
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: 'boolean' },
    lab: { type: 'string', multiple: true },
    runs: { type: 'string', default: '15' },
  },
});
const [baseURL = 'http://localhost:3000'] = positionals;
const runs = Number(options.runs);
if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number, 1 or more');

const median = (values: number[]) => {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
};

const medianOf = (times: Times[]): Times => ({
  firstMs: median(times.map(({ firstMs }) => firstMs)),
  wholeMs: median(times.map(({ wholeMs }) => wholeMs)),
});

const column = (ms: number) => `${ms.toFixed(0).padStart(6)} ms`;
const report = ({ firstMs, wholeMs }: Times, what: string) =>
  console.log(`${column(firstMs)} ${column(wholeMs)}  ${what}`);

interface Times {
  firstMs: number;
  wholeMs: number;
}

function timeRun(lab: Locator): Promise<Times> {
  return lab.evaluate(
    (root) =>
      new Promise<Times>((done) => {
        const verdict = root.querySelector('[aria-label=Verdict]') as HTMLElement;
        const started = performance.now();
        let first: Promise<number> | undefined;
        const observer = new MutationObserver(async () => {
          if (verdict.textContent?.includes('Running')) return;
          const painted = new Promise<number>((paint) =>
            requestAnimationFrame(() => setTimeout(() => paint(performance.now() - started))),
          );
          first ??= painted;
          if (root.querySelector('[aria-label=Goals][aria-busy=true]')) return;
          observer.disconnect();
          done({ firstMs: await first, wholeMs: await painted });
        });
        observer.observe(verdict, { childList: true, characterData: true, subtree: true });
        observer.observe(root, { attributeFilter: ['aria-busy'], subtree: true });
        root.querySelector<HTMLElement>('button[aria-keyshortcuts]')?.click();
      }),
  );
}

type Files = Record<string, string>;
type ShippedLab = Awaited<ReturnType<typeof shippedLabs>>[number];

/** The files that the solution changes, or undefined for a lab that is not in the language. */
async function answerTo(page: Page, lab: ShippedLab): Promise<Files | undefined> {
  let { starter, solution } = lab;
  if (options.python) {
    const route = `/api/courses/rabbitmq/labs/${lab.outline.id}/python`;
    const version = await page.request.get(route);
    if (!version.ok()) return void console.log(`     -     ${lab.outline.id}: ${(await version.json()).message}`);
    starter = (await version.json()).starter;
    solution = (await (await page.request.get(`${route}/solution`)).json()).files;
  }
  return Object.fromEntries(Object.entries(solution).filter(([name, text]) => starter[name] !== text));
}

async function openWith(page: Page, lessonUrl: string, id: string, files: Files): Promise<Locator> {
  // Two labs of one lesson differ only in the fragment, which alone would load nothing.
  await page.goto('about:blank');
  await page.goto(`${lessonUrl}#lab-${id}`);
  const lab = page.locator(`#lab-${id}`);
  await lab.evaluate((root) => root.scrollIntoView());
  if (options.python) {
    await lab.getByRole('button', { name: 'Python', exact: true }).click();
    await lab.getByText('Python is ready.').waitFor({ state: 'attached' });
  }
  for (const [name, text] of Object.entries(files)) {
    await lab.getByRole('tab', { name, exact: true }).click();
    await replaceCode(page, lab, text);
  }
  await page.waitForTimeout(SETTLE_MS);
  return lab;
}

async function timeSolutions(page: Page, labs: ShippedLab[]): Promise<void> {
  const medians: Times[] = [];
  console.log('    first   verdict');
  for (const shipped of labs) {
    const { id } = shipped.outline;
    const answer = await answerTo(page, shipped);
    if (!answer) continue;
    const lab = await openWith(page, shipped.lessonUrl, id, answer);
    const times: Times[] = [];
    for (let run = 0; run < WARM_UP_RUNS + runs; run++) {
      times.push(await timeRun(lab));
      const verdict = await lab.getByRole('status', { name: 'Verdict' }).innerText();
      if (!verdict.includes('All goals met')) throw new Error(`The solution of ${id} did not pass: ${verdict}`);
      await page.waitForTimeout(200);
    }
    const warm = medianOf(times.slice(WARM_UP_RUNS));
    medians.push(warm);
    report(warm, `${id} (the first run took ${times[0]?.wholeMs.toFixed(0)} ms)`);
  }
  if (medians.length === 0) throw new Error('No lab was timed');
  const target = TARGETS[options.python ? 'python' : 'javascript'];
  report(medianOf(medians), `median over ${medians.length} labs (${target})\n`);
}

async function timeRunaways(page: Page): Promise<void> {
  const lab = await openWith(page, '/courses/rabbitmq/persistence', 'orders-survive', {});
  const runaways = { ...RUNAWAYS, 'a loop around a slow built-in': STUCK_IN_A_BUILT_IN };
  for (const [name, [, source = '']] of Object.entries(runaways)) {
    await replaceCode(page, lab, source);
    await page.waitForTimeout(1000);
    const times = await timeRun(lab);
    report(times, `${name}: ${/Stopped at the [^.]*/.exec(await lab.innerText())?.[0]}`);
  }
}

// An assessment's labs are on no lesson's page.
const practice = (await shippedLabs()).filter(({ lessonUrl }) => !lessonUrl.endsWith('/assessments'));
const unknown = options.lab?.find((id) => !practice.some(({ outline }) => outline.id === id));
if (unknown) throw new Error(`There is no practice lab "${unknown}"`);

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
page.setDefaultTimeout(LOAD_MS);
await timeSolutions(
  page,
  practice.filter(({ outline }) => options.lab?.includes(outline.id) ?? true),
);
if (!options.python && !options.lab) await timeRunaways(page);
await browser.close();
