import { expect } from '@playwright/test';
import { labJob } from '../../../lib/hosts/pool/grader-pool.ts';

/** Plays in Node what a browser played, and expects the same log. Python is run again too, not only replayed. */
export async function expectSameInNode(pool, lab, { job: { files, seed, transcript }, report }) {
  const request = { lab: transcript ? { ...lab, starter: {} } : lab, files, seed };
  const { log } = await pool.runLab({ ...request, transcript: transcript && (await pool.record(labJob(request))) });
  expect(log.events.length).toBeGreaterThan(0);
  expect(report.log, lab.outline.id).toEqual(JSON.parse(JSON.stringify(log)));
}
