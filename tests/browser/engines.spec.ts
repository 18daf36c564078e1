// One visit in each engine that the other tests do not use.
import { expect } from '@playwright/test';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { shippedLabs } from '../support/browser-runs.ts';
import { expectSameInNode } from '../support/engines/in-node.ts';
import { expectPythonIsolated } from '../support/engines/isolation.ts';
import { testIn } from '../support/engines/tab.ts';
import { MIDTERM, solutionOf } from '../support/exam-hall.ts';
import { api, newClass, newInstructor } from '../support/school.ts';
import { newAccount } from '../support/site.ts';

/** Replaces the code in Monaco. */
async function write(tab, lab, code) {
  await lab.scrollTo();
  await lab.css('.monaco-editor .view-line').click();
  await tab.driver.shortcut('a');
  await tab.run((text) => inPage.paste(text), code);
}

/** A busy machine can trip the real-time limit, and then a student would run it again. */
async function runUntilItPasses(tab, lab) {
  const runs = () => tab.run(() => inPage.labRuns);
  for (;;) {
    await tab.run(() => inPage.labRuns.splice(0).length);
    await lab.button(/^Run\b/).click();
    await expect.poll(async () => (await runs())[0]?.report, { timeout: 60_000 }).toBeDefined();
    const [run] = await runs();
    if (run.report.limit?.name === 'wall-clock') continue;
    await lab.role('status', 'Verdict').shows(/Lab passed/);
    return run;
  }
}

for (const engine of ['Firefox', 'WebKit'] as const) {
  const test = testIn(engine);

  test(`in ${engine}, a student solves a lab in each language and hands in a timed quiz`, async ({ tab, request }) => {
    test.slow();
    const { page } = tab;
    const [shipped] = await shippedLabs(['orders-survive']);
    const pool = new GraderPool({ size: 1 });
    const lab = page.role('region', /^Lab: /);
    await newInstructor(request);
    const { id: classId, seats } = await newClass(request, { course: 'exam-hall', students: ['Ada'] });
    const quiz = {
      title: 'Midterm',
      source: MIDTERM,
      opensNow: true,
      rules: { timeLimitMinutes: 30, startCode: 'blue-42' },
    };
    const { id } = await api(request, 'POST', `classes/${classId}/assignments`, quiz);

    await test.step('takes their seat', async () => {
      const { login, password } = newAccount();
      await tab.open(seats[0].link);
      await page.css('form [type=submit]').scrollTo();
      await page.label('Login name').type(login);
      await page.label('Password').type(password);
      await page.css('form [type=submit]').click();
      await page.role('heading', 'Messaging').shows();
    });

    await test.step('reads a lesson with a diagram and an example', async () => {
      await tab.open(`${shipped.lessonUrl}#quiz`);
      await page.role('heading', /^Step (\d+) of \1$/i).shows();
      await page.button('Read as one page').click();
      await page.label('Diagram').scrollTo();
      await page.label('Diagram').css('svg').shows(/\w/);
      await tab.photograph('diagram');
      await page.css('[data-example]').button('Run it').click();
      await page.css('[data-example]').role('region', 'The run').shows('orders');
      await tab.photograph('example');
      expect(await tab.run(() => document.documentElement.dataset.browser)).toBeNull();
    });

    await test.step('solves the lab in JavaScript', async () => {
      await write(tab, lab, shipped.solution['checkout.js']);
      await expectSameInNode(pool, shipped, await runUntilItPasses(tab, lab));
      await tab.photograph('javascript');
    });

    // Starting Python takes most of a visit's time, so only a thorough run does it everywhere.
    const isThorough = Boolean(process.env.WARREN_THOROUGH);
    await (isThorough || engine === 'WebKit' ? test.step : test.step.skip)('solves it in Python', async () => {
      await lab.button('Python').click();
      await lab.role('status', 'Python').shows('Python is ready.', 200_000);
      await write(tab, lab, shipped.python.solution['checkout.py']);
      const run = await runUntilItPasses(tab, lab);
      expect(run.job.transcript.programs).not.toEqual([]);
      await expectSameInNode(pool, shipped, run);
      await tab.photograph('python');
      await lab.button('JavaScript').click();
    });
    expect(await tab.run(() => inPage.errors)).toEqual([]);
    pool.close();

    await test.step('hands in a timed quiz', async () => {
      await tab.open(`/assignments/${id}`);
      await page.button('Start').scrollTo();
      await page.label('Start code').type('blue-42');
      await page.button('Start').click();
      await page.css('[data-countdown]').shows(/^[23]\d:\d\d$/);
      await page.role('region', 'Question 1').label('An exchange').click();
      await page.role('region', 'Question 2').role('textbox').type('sealed-key');
      await tab.photograph('quiz');
      await write(tab, lab, solutionOf('parcel')['send.js']);
      await page.button('Submit').click();
      await page.button('Submit now').click();
      await page.role('main').shows('7 / 12');
    });

    await test.step('runs a program in the playground', async () => {
      await tab.open('/playground');
      await page.role('timer').shows();
      await page.button(/^Start (?!node)/).click();
      await page.role('group', /^Queue /).shows();
    });

    await (isThorough ? test.step : test.step.skip)('runs Python beside it', async () => {
      await page.role('tab', /^worker\.py/).click();
      await page.button('Start worker.py').click();
      await page.role('region', 'Console output').shows('done: job', 200_000);
      await tab.photograph('playground');
    });

    await test.step('a worker that Python has taken over reaches nothing', () => expectPythonIsolated(tab));
  });
}
