import { expect } from '@playwright/test';
import { MIDTERM } from '../support/exam-hall.ts';
import { LabOnPage, openLab } from '../support/lab-page.ts';
import { test } from '../support/other-people.ts';
import { api, newClass, newInstructor, takeSeat } from '../support/school.ts';
import { button, PHONE } from '../support/site.ts';

async function assignQuiz(teacher, student) {
  await newInstructor(teacher);
  const { id: classId, seats } = await newClass(teacher, { course: 'exam-hall', students: ['Ada'] });
  await takeSeat(student, seats[0]);
  const quiz = {
    title: 'Midterm',
    source: MIDTERM,
    opensNow: true,
    rules: { timeLimitMinutes: 30, startCode: 'blue' },
  };
  return `/assignments/${(await api(teacher, 'POST', `classes/${classId}/assignments`, quiz)).id}`;
}

test('an older browser is told so before an exam and on a lab, though no other script runs', async ({
  page,
  request,
}) => {
  const start = await assignQuiz(request, page);
  const tooOld = page.getByText('This browser is too old').first();
  const switchedOff = page.getByText('WebAssembly is switched off').first();
  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.goto(start);
  await expect(button(page, 'Start')).toBeVisible();
  await expect(tooOld).toBeHidden();
  await expect(switchedOff).toBeHidden();

  await page.addInitScript('delete window.WebAssembly');
  await page.reload();
  await expect(switchedOff).toBeVisible();

  await page.addInitScript('delete CSS.registerProperty');
  for (const path of [start, '/courses/workbench/restart', '/playground']) {
    await page.goto(path);
    await expect(tooOld).toBeVisible();
    await expect(switchedOff).toBeHidden();
  }
  await expect(tooOld.locator('..')).toContainText(/Firefox \d+, Safari \d/);
});

test('on a touch screen, no field is small enough to make Safari zoom', { tag: '@thorough' }, async ({
  newPage,
  request,
}) => {
  // As wide as a tablet, so that the touch screen alone decides.
  const page = await newPage({ ...PHONE, viewport: { width: 1024, height: 768 } });
  const sizesOf = async (selector) => [
    ...new Set(await page.locator(selector).evaluateAll((all) => all.map((one) => getComputedStyle(one).fontSize))),
  ];
  const expectLargeFields = async () => expect(await sizesOf('input, select, textarea')).toEqual(['16px']);

  await page.goto(await assignQuiz(request, page));
  await expectLargeFields();
  await page.getByLabel('Start code').fill('blue');
  await button(page, 'Start').click();
  await new LabOnPage(page).load();
  await expectLargeFields();
  // The plain editor's line numbers stay beside their lines only if its copy of them is as large.
  expect(await sizesOf('[data-code-surface] [data-number]')).toEqual(['16px']);

  await page.goto('/playground');
  await expect(page.getByRole('combobox').first()).toBeVisible();
  await expectLargeFields();
});

test('a switch to Python while offline recovers, whichever download failed', { tag: '@thorough' }, async ({
  page,
  context,
}) => {
  const lab = await openLab(page, 'restart');
  const status = lab.root.getByRole('status', { name: 'Python' });
  const comeOnline = () => page.evaluate(() => dispatchEvent(new Event('online')));
  const [aFile, theFrame] = ['**/pyodide-lock.json', '**/python-frame.html'];
  await page.clock.install();
  await context.setOffline(true);
  await lab.button('Python').click();
  await expect(lab.root).toContainText('The lab will change to Python as soon as');

  for (const url of [aFile, theFrame]) await page.route(url, (route) => route.abort());
  await context.setOffline(false);
  await page.clock.fastForward(5_000);
  await expect(lab.editor).toHaveValue(/import pika/);
  await expect(status).toContainText('could not be downloaded');

  await page.unroute(aFile);
  await comeOnline();
  await expect(status).toHaveText('Starting Python…');
  await expect(async () => {
    await page.clock.fastForward(10_000);
    await expect(status).toContainText('could not be downloaded', { timeout: 500 });
  }).toPass();

  await page.unroute(theFrame);
  await comeOnline();
  await expect(status).toHaveText('Python is ready.', { timeout: 120_000 });
});
