import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect } from '@playwright/test';
import { followManual } from '../authoring/walk-through.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { LabOnPage } from '../support/lab-page.ts';
import { answer, enter, newAccount, openLesson, preferPlainEditor } from '../support/site.ts';

const test = base.extend({
  /** The manual's course, served by a `warren dev` of its own. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async course({}, use) {
    const home = mkdtempSync(join(tmpdir(), 'warren author-'));
    const dir = followManual(home);
    const server = spawn(process.execPath, ['bin/warren.mjs', 'dev', dir, '--port', '0'], {
      env: { WARREN_PIKA: 'installed', ...process.env, WARREN_DATA: join(home, 'data') },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const url = await new Promise((resolve, reject) => {
      server.once('exit', reject);
      createInterface(server.stdout).on('line', (line) => /ready at/.test(line) && resolve(/http\S+/.exec(line)[0]));
    });
    await use({ dir, url });
    server.kill();
    await once(server, 'exit');
    rmSync(home, { recursive: true });
  },
  baseURL: ({ course }, use) => use(course.url),
});

test('an author sees each save, watches a mistake play, and passes the course as a student', {
  tag: '@thorough',
}, async ({ page, course }) => {
  const save = (file, from, to) => {
    const path = join(course.dir, 'headers', file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  };
  const checks = page.getByRole('complementary', { name: 'Checks' });
  const place = () => page.evaluate(() => window.scrollY);
  await preferPlainEditor(page);
  await enter(page, 'sign-up', newAccount());
  await openLesson(page, '/courses/routing/headers');
  const lab = await new LabOnPage(page).load();
  const scrolled = await place();

  await test.step('a save shows, and a mistake leaves the page standing', async () => {
    save('lesson.mdx', '## Your turn', '## Now you');
    await expect(page.getByRole('heading', { name: 'Now you' })).toBeAttached();
    save('lesson.mdx', '## Now you', '## Now {you');
    await expect(checks).toContainText(/headers\/lesson\.mdx:\d+.*backticks/);
    await expect(lab.editor).toBeVisible();
    await expectAccessible(page);
    save('lesson.mdx', '{you', 'yours');
    await expect(page.getByRole('heading', { name: 'Now yours' })).toBeAttached();
    await expect(checks).toHaveText('No problems');
    expect(await place()).toBe(scrolled);
  });

  await test.step('the lab and the quiz are passed', async () => {
    await lab.replace("'pdf.north'", "'', { format: 'pdf', region: 'north' }");
    await lab.run();
    await expect(lab.verdict).toContainText('Lab passed');
    await expect(await answer(page, 1, ['It ignores the key'])).toContainText('Right.');
  });

  await test.step('a known mistake plays under a chosen seed', async () => {
    await page.getByRole('link', { name: 'Watch the solution and attempts' }).click();
    await expect(page.getByText(/It passes in \d+ plays, as it should/)).toBeVisible();
    await page.getByLabel('Seed').fill('7');
    await page.getByLabel('Answer').selectOption('match-any');
    await expect(page.getByText('It meets 0 of 1 goal, as it should.')).toBeVisible();
    await expect(page).toHaveURL(/seed=7/);
    await expect(lab.queue('print')).toBeVisible();
    save('labs/sort-reports/attempts/match-any/bind.js', "'any'", "'all'");
    await expect(page.getByRole('main')).toContainText('should miss "sorted", but passes the lab');
    await expectAccessible(page);
  });
});
