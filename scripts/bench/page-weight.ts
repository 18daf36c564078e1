// Usage: npx tsx scripts/bench/page-weight.ts [URL]. Weighs the JavaScript that each lesson of a running Warren loads
// in a new browser, as sent, before any figure, lab or diagram comes near. Exits 1 if one is over the budget.
import { type Browser, chromium } from '@playwright/test';
import { findChromium } from '../setup/browsers.mjs';

const BUDGET_BYTES = 150_000;
const [baseURL = 'http://localhost:3000'] = process.argv.slice(2);

async function lessonPaths(browser: Browser): Promise<string[]> {
  const page = await browser.newPage({ baseURL });
  await page.goto('/');
  const paths = await page.locator('a').evaluateAll((links: HTMLAnchorElement[]) => links.map((link) => link.pathname));
  await page.close();
  return [...new Set(paths.filter((path) => /^\/courses\/[^/]+\/[^/]+$/.test(path)))];
}

async function weigh(browser: Browser, path: string) {
  const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
  // Whatever loads on coming near the window must wait, even at the top of a lesson.
  await page.addInitScript('IntersectionObserver.prototype.observe = () => {}');
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      sizes.push(
        response
          .request()
          .sizes()
          .then(({ responseBodySize }) => responseBodySize),
      );
  });
  await page.goto(path, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  await page.close();
  return { scripts: sizes.length, bytes };
}

const browser = await chromium.launch({ executablePath: findChromium() });
for (const path of await lessonPaths(browser)) {
  const { scripts, bytes } = await weigh(browser, path);
  const over = bytes > BUDGET_BYTES;
  console.log(
    `${(bytes / 1000).toFixed(1).padStart(7)} kB in ${scripts} scripts  ${path}${over ? '  OVER BUDGET' : ''}`,
  );
  if (over) process.exitCode = 1;
}
await browser.close();
