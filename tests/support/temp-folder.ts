import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder with a space in its name, holding `files`, that is removed when the test ends. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'warren test-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), contents);
  }
  return dir;
}
