import { expect } from '@playwright/test';

/** Plays in Node what a browser played, and expects the same log. Python is run again too, not only replayed. */
export async function expectSameInNode(pool, lab, { job: { files, seed, transcript }, report }) {
  const request = { lab, files, seed, language: transcript && 'python' };
  const { log } = await pool.runLab(request);
  expect(log.events.length).toBeGreaterThan(0);
  expect(report.log, lab.outline.id).toEqual(JSON.parse(JSON.stringify(log)));
}
