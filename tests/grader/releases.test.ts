// A lab that runs on both 4.2 and 4.3.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkLab } from '@/lib/authoring/check-lab.ts';
import { loadLab } from '@/lib/content/labs/load-lab.ts';
import { GraderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { tempFolder } from '../support/temp-folder.ts';

const DIR = 'tests/fixtures/courses/workbench/releases/labs/park-poison';
const pool = new GraderPool({ size: 1 });
afterAll(() => pool.close());

async function answer(method, more = {}) {
  const lab = await loadLab(DIR, tempFolder());
  const files = { 'worker.js': lab.solution['worker.js'].replace('reject', method) };
  return { lab, files, seed: 1, ...more };
}

const told = async (method, release) =>
  pool.runLab(await answer(method, { release, explore: { until: 'all', other: 'tell' } }));

test('an answer that passes on only one release is told so, on either', async () => {
  expect(await told('nack', '4.2')).toMatchObject({
    passed: true,
    otherRelease: { release: '4.3', passed: false, why: expect.stringContaining('nack') },
  });
  expect(await told('nack', '4.3')).toMatchObject({ passed: false, otherRelease: { release: '4.2', passed: true } });
  expect(await told('reject', '4.3')).toMatchObject({ passed: true, otherRelease: { release: '4.2', passed: true } });
});

test('a recorded grade does not depend on where the switch stood', async () => {
  for (const release of ['4.2', '4.3']) {
    expect(await pool.grade(await answer('nack', { release }))).toMatchObject({ passed: true, release: '4.2' });
    expect(await pool.grade(await answer('ack', { release }))).toMatchObject({ passed: false });
  }
});

test('the check names a right answer that fails on the other release, unless it is marked', async () => {
  const dir = join(tempFolder(), 'park-poison');
  cpSync(DIR, dir, { recursive: true });
  const remarks = async () =>
    (await checkLab(dir, { pool, cacheDir: tempFolder(), seeds: [1] })).map(({ message }) => message);
  expect(await remarks()).toEqual([]);
  writeFileSync(
    join(dir, 'attempts/expected.yaml'),
    readFileSync(join(dir, 'attempts/expected.yaml'), 'utf8').replace(/ +onlyOn.*\n/, ''),
  );
  expect(await remarks()).toEqual([expect.stringContaining('4.3')]);
});
