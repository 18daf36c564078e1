import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { importLab, loadLab } from '@/lib/content/labs/load-lab.ts';
import { locateFault } from '../../lib/content/labs/locate-fault.ts';
import { dataFor } from '../../lib/grader/grade-lab.ts';
import { textOf } from '../lab-format/support.ts';
import { SMALL_LAB } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';

test('those who ask for a lab together share one reading', async () => {
  const [dir, cacheDir] = [tempFolder(SMALL_LAB), tempFolder()];
  const labs = await Promise.all([1, 2, 3].map(() => loadLab(dir, cacheDir)));
  expect(new Set(labs).size).toBe(1);
});

test('a save while the lab is being read is not missed', async () => {
  const dir = tempFolder({ ...SMALL_LAB, 'lab.ts': `${SMALL_LAB['lab.ts']}\nawait globalThis.whenImported();` });
  const cacheDir = tempFolder();
  vi.stubGlobal('whenImported', async () => {
    // A file's time comes from a coarser clock.
    await new Promise((resolve) => setTimeout(resolve, 30));
    writeFileSync(join(dir, 'lab.ts'), SMALL_LAB['lab.ts'].replace("'Small'", "'Saved again'"));
  });
  expect((await loadLab(dir, cacheDir)).outline.title).toBe('Small');
  expect((await loadLab(dir, cacheDir)).outline.title).toBe('Saved again');
});

const { 'lab.ts': CODE, ...ANSWERS } = SMALL_LAB;

test('a lab.yaml that appears or changes beside lab.ts gives the lab its words', async () => {
  const [dir, cache] = [tempFolder(SMALL_LAB), tempFolder()];
  const titles = [(await loadLab(dir, cache)).outline.title];
  for (const title of ['First', 'The second']) {
    writeFileSync(join(dir, 'lab.yaml'), `title: ${title}`);
    titles.push((await loadLab(dir, cache)).outline.title);
  }
  expect(titles).toEqual(['Small', 'First', 'The second']);
});

test('a lab.yaml beside lab.ts holds only words', async () => {
  const dir = tempFolder({ 'lab.ts': CODE, 'lab.yaml': 'title: Small\nstory: []', ...ANSWERS });
  await expect(loadLab(dir, tempFolder())).rejects.toThrow('lab.yaml:2: `story` is not known here.');
});

test('a mistake in lab.yaml that only one play meets is placed at its line', async () => {
  const text = textOf({
    data: [
      { name: 'n', is: 'range', when: '{}', min: 0, max: 9 },
      { name: 'share', is: 'value', value: '$(1 / ($n - 5))' },
    ],
  });
  const dir = tempFolder({ ...ANSWERS, 'lab.yaml': text });
  const loaded = await loadLab(dir, tempFolder());
  const error = await importLab(loaded)
    .then(({ lab }) => dataFor(lab, 1, [{ kind: 'value', name: '{}', value: 5 }]))
    .catch((thrown) => thrown);
  const { line } = await locateFault(dir, loaded.serverModulePath, error);
  expect([error.message, text.split('\n')[line - 1].trim()]).toEqual([
    'This divides by zero, or is too large.',
    'value: $(1 / ($n - 5))',
  ]);
});
