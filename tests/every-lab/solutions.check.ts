// `npm run test:every-lab`: every shipped solution and every runaway, in each engine, through the site's own runners.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { sideBySide } from '../../lib/grader/story/plain-stories.ts';
import { vendorUrl } from '../../lib/hosts/node/installation.ts';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { shippedLabs } from '../support/browser-runs.ts';
import { ENGINES } from '../support/engines/driver.ts';
import { expectSameInNode } from '../support/engines/in-node.ts';
import { expectPythonIsolated } from '../support/engines/isolation.ts';
import { testIn } from '../support/engines/tab.ts';
import { RUNAWAYS } from '../support/runaways.ts';

const SEED = 2_000_000_011;

/** In the page. A busy machine can trip the real-time limit, and then a student would run it again. */
async function play(runnerUrl, job, isPython) {
  for (let tries = 1; ; tries++) {
    const transcript = isPython ? await inPage.getPythonRunner(runnerUrl).record(job) : undefined;
    const report = await inPage.getRunner(runnerUrl)[job.steps ? 'runPrograms' : 'runLab']({ ...job, transcript });
    if (report.limit?.name !== 'wall-clock' || tries === 5) return { job: { ...job, transcript }, report, tries };
  }
}

/** An exam's lab is served only inside an attempt, so a copy is put into a lesson of the test site. */
function servedUrl({ dir, outline, moduleUrl }, { webServer }) {
  if (!dir.includes('assessments')) return moduleUrl;
  cpSync(dir, join(webServer.env.TEST_DATA, 'fixture courses/workbench/restart/labs', outline.id), { recursive: true });
  return moduleUrl.replace('/rabbitmq/', '/workbench/');
}

const LANGUAGES = { JavaScript: (lab) => lab.solution, Python: (lab) => lab.python?.solution };

for (const engine of Object.keys(ENGINES)) {
  const test = testIn(engine);

  for (const [language, solutionOf] of Object.entries(LANGUAGES)) {
    test(`in ${engine}, every ${language} solution passes, with Node's log`, async ({ tab }) => {
      const pool = new GraderPool({ size: 1 });
      const labs = (await shippedLabs()).filter(solutionOf);
      const [failures, repeated] = [[], []];
      await tab.open('/');
      for (const lab of labs) {
        const job = { kind: 'lab', moduleUrl: servedUrl(lab, test.info().config), files: solutionOf(lab), seed: SEED };
        try {
          const run = await tab.run(play, vendorUrl('runner'), job, language === 'Python');
          if (run.tries > 1) repeated.push(lab.outline.id);
          expect(run.report.passed, run.report.limit?.message).toBe(true);
          await expectSameInNode(pool, lab, run);
        } catch (error) {
          failures.push(`${lab.outline.id}: ${error.message.slice(0, 1000)}`);
        }
      }
      pool.close();
      console.log(`${engine}, ${language}: ${labs.length - failures.length} of ${labs.length} pass with Node's log.`);
      if (repeated.length > 0) console.log(`Run again after the real-time limit: ${repeated.join(', ')}.`);
      expect(labs.length).toBeGreaterThanOrEqual(10);
      expect(failures).toEqual([]);
    });
  }

  test(`in ${engine}, a worker that Python has taken over reaches nothing`, async ({ tab }) => {
    await tab.open('/');
    await expectPythonIsolated(tab);
  });

  test(`in ${engine}, every runaway trips the same counted limit`, async ({ tab }) => {
    await tab.open('/');
    const alone = (file, source) => ({
      kind: 'programs',
      files: { [file]: source },
      steps: sideBySide([{ file }]),
      seed: 1,
    });
    const unhurried = async (url, job) => {
      window.worker ??= inPage.sandboxWorker(url);
      return (await window.worker.run(job, { withinMs: 100_000 })).limit?.name;
    };
    for (const [name, [limit, source]] of Object.entries(RUNAWAYS))
      expect.soft(await tab.run(unhurried, vendorUrl('runner'), alone('main.js', source)), name).toBe(limit);
    const nested = alone('main.py', 'import json\njson.loads("[" * 200_000)');
    expect((await tab.run(play, vendorUrl('runner'), nested, true)).report.limit?.name).toBe('stack');
  });
}
