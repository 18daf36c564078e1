import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { workIn } from '../../lib/ui/playground/link.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { LETTER_LAB } from '../support/exam-hall.ts';
import { LabOnPage, openLab } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { api, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { button, enter, newAccount, preferPlainEditor } from '../support/site.ts';

const SOLUTION = 'tests/fixtures/courses/exam-hall/letters/labs/post-letter/solution/python/send.py';

test('a student who stays with JavaScript downloads nothing of Python', async ({ page, context }) => {
  const urls = [];
  context.on('request', (request) => urls.push(request.url()));
  const lab = await openLab(page, 'restart');
  await lab.run();
  expect(urls.filter((url) => /vendor\/runner/.test(url))).not.toEqual([]);
  expect(urls.filter((url) => /python|pyodide|pika/.test(url))).toEqual([]);
});

// One test, because starting Python takes seconds.
test('a lab is solved in Python, which is kept apart from the site', async ({ page }) => {
  await enter(page, 'sign-up', newAccount());
  const lab = await openLab(page, 'restart');
  const started = page.waitForEvent('worker', (worker) => worker.url().startsWith('data:'));
  await lab.button('Python').click();
  await expect(lab.root.getByRole('status', { name: 'Python' })).toHaveText('Python is ready.', { timeout: 120_000 });
  const starter = await lab.editor.inputValue();

  await test.step('even a worker that Python has taken over reaches nothing', async () => {
    const reached = await (await started).evaluate(async (site) => {
      const prototype = WorkerGlobalScope.prototype;
      const ways = {
        fetch: () => prototype.fetch.call(self, `${site}/api/progress`, { mode: 'no-cors', credentials: 'include' }),
        request: () => {
          const request = new XMLHttpRequest();
          request.open('GET', `${site}/api/health`, false);
          request.send();
        },
        script: () => import(`${site}/vendor/runner/current`),
        events: () =>
          new Promise((onopen, onerror) => Object.assign(new EventSource(`${site}/api/health`), { onopen, onerror })),
        storage: () => indexedDB.open('warren'),
        cache: () => caches.open('warren'),
      };
      const blocked = [];
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) => blocked.push(effectiveDirective));
      const open = [];
      for (const [name, way] of Object.entries(ways))
        await Promise.resolve()
          .then(way)
          .then(
            () => open.push(name),
            () => {},
          );
      while (blocked.length < 4) await new Promise((resolve) => setTimeout(resolve));
      return { origin, open, blocked };
    }, new URL(page.url()).origin);
    expect(reached).toEqual({
      origin: 'null',
      open: [],
      blocked: ['connect-src', 'connect-src', 'script-src-elem', 'connect-src'],
    });
    await lab.editor.fill("import js\njs.fetch('/api/progress')");
    await lab.run();
    await expect(lab.root.getByRole('list', { name: 'Problems' })).toContainText('SandboxError');
  });

  await test.step('an endless loop is stopped, by its limit or by Stop', async () => {
    await lab.editor.fill('while True: pass');
    await lab.run();
    await expect(lab.root).toContainText('computation limit');
    await lab.editor.fill('sum(range(10**12))');
    await lab.button('Run').click();
    await lab.button('Stop').click();
    await expect(lab.verdict).toContainText('Stopped.');
  });

  await lab.editor.fill(starter);
  await lab.run();
  await expect(lab.root.getByRole('list', { name: 'Goals' })).toContainText('transient');
  await expectAccessible(page);
  await lab.replace('delivery_mode=1', 'delivery_mode=2');
  await lab.run();
  await expect(lab.verdict).toContainText('The server ran it too, and agrees.', { timeout: 120_000 });
  expect((await (await page.request.get('/api/progress')).json()).passedLabs).toEqual({
    'workbench/keep-orders': true,
  });

  const playground = await lab.root.getByRole('link', { name: 'Open in playground' }).getAttribute('href');
  expect(Object.values(workIn(playground.split('#')[1]).files)).toContain(await lab.editor.inputValue());

  await test.step('each language keeps its draft, and a submission is played again from its source', async () => {
    await expect(lab.root.getByText('Saved', { exact: true })).toBeVisible();
    await lab.button('Submissions').click();
    await lab.run(() => lab.root.getByRole('button', { name: 'Watch its run' }).last().click());
    await expect(lab.queue('orders')).toBeVisible();
    await page.route('**/api/python', (route) => route.abort());
    await page.reload();
    await new LabOnPage(page).load();
    await expect(lab.editor).toHaveValue(/delivery_mode=2/);
    await expect(lab.root).toContainText('Python could not be downloaded');
    await lab.button('JavaScript').click();
    await expect(lab.editor).toHaveValue(/amqplib/);
  });
});

test('an assigned lab keeps both languages, and says which is handed in', { tag: '@thorough' }, async ({
  page,
  newPage,
}) => {
  const teacher = await newPage();
  await newInstructor(teacher);
  const made = await newClass(teacher, { course: 'exam-hall', students: ['Ada'] });
  const { id } = await api(teacher, 'POST', `classes/${made.id}/assignments`, { title: 'Letters', source: LETTER_LAB });
  await preferPlainEditor(page);
  await takeSeat(page, made.seats[0]);
  await page.goto(`/assignments/${id}`);
  await button(page, 'Open the lab').click();
  const lab = await new LabOnPage(page).load();
  const handedIn = lab.root.getByRole('status', { name: 'What is handed in' });
  await lab.editor.fill('// Mine');
  await lab.button('Python').click();
  await expect(handedIn).toContainText('Your JavaScript code is what you hand in. Change this Python code');
  await lab.editor.fill(readFileSync(SOLUTION, 'utf8'));
  await expect(handedIn).toContainText('Your Python code is what you hand in. Your JavaScript code is kept');
  await expect(page.getByRole('status', { name: 'Saving' })).toHaveText('All saved');

  await page.reload();
  await lab.load();
  await expect(lab.editor).toHaveValue(/basic_publish/);
  await lab.button('JavaScript').click();
  await expect(lab.editor).toHaveValue(/Mine/);
  await expect(handedIn).toContainText('Your JavaScript code is what you hand in. Your Python code is kept');
  await lab.button('Python').click();
  await expect(lab.root.getByRole('status', { name: 'Python' })).toHaveText('Python is ready.', { timeout: 120_000 });
  await lab.run();
  await expect(lab.verdict).toContainText('That was a trial run');
  await expectAccessible(page);

  await button(page, 'Submit').click();
  await expect(page.getByRole('dialog')).toContainText('You are handing in your Python code.');
  await button(page, 'Submit now').click();
  await expect(page.getByRole('status').filter({ hasText: '10 / 10' })).toBeVisible({ timeout: 120_000 });
  await expect(lab.verdict).toContainText('the server’s run', { timeout: 120_000 });
  await expect(lab.editor).toHaveValue(/basic_publish/);
});

test('a Python tab runs in place', { tag: '@thorough' }, async ({ page }) => {
  await page.goto('/courses/workbench/in-python');
  const example = page.locator('[data-example]');
  await expect(example.getByRole('button', { name: 'Run it' })).toBeEnabled();
  await example.getByRole('tab', { name: 'Python' }).click();
  await example.getByRole('button', { name: 'Run it' }).click();
  await expect(example.getByText("b'hello'", { exact: true })).toBeVisible({ timeout: 120_000 });
  await page.goto(await example.getByRole('link', { name: /playground/ }).getAttribute('href'));
  await expect(page.getByRole('button', { name: /^Start \w+\.py$/ })).toBeEnabled();
});
