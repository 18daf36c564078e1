import { execFile } from 'node:child_process';
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/temp-folder.ts';

/** A checkout with nothing installed, whose `npm` only notes that it was called. */
function newCheckout() {
  const dir = tempFolder({
    'package-lock.json': '{ "packages": {} }',
    npm: '#!/bin/sh\necho "$1" >> calls; sleep 0.5; mkdir -p node_modules; cp package-lock.json node_modules/.package-lock.json\n',
  });
  chmodSync(join(dir, 'npm'), 0o755);
  for (const path of ['scripts/build.mjs', 'scripts/setup']) cpSync(path, join(dir, path), { recursive: true });
  const env = { PATH: `${dir}${delimiter}${process.env.PATH}` };
  const build = (stage) => promisify(execFile)(process.execPath, ['scripts/build.mjs', stage], { cwd: dir, env });
  return { dir, build };
}

test('two first commands at once install the packages once', async () => {
  const { dir, build } = newCheckout();
  await Promise.all([build('packages'), build('packages')]);
  expect(readFileSync(join(dir, 'calls'), 'utf8')).toBe('ci\n');
});

test('an unknown stage is refused by name', async () => {
  await expect(newCheckout().build('site')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no stage "site"'),
  });
});
