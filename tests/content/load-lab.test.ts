import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadLab } from '@/lib/content/labs/load-lab.ts';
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
