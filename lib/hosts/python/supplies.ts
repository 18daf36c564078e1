import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { deserialize } from 'node:v8';
import { installed, vendorUrl } from '../node/installation.ts';
import { log } from '../node/log.ts';
import { labCacheDir } from '../node/settings.ts';
import type { Supplies } from './protocol.ts';

const PYODIDE = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
const IMAGE = 'python-image-';

/** Making an image takes seconds, so the latest is kept on disk. `keep` takes one that no program has touched. */
export async function gatherSupplies(pikaJson: string): Promise<{ supplies: Supplies; keep(image: Buffer): void }> {
  const pyodide = dirname(createRequire(installed('package.json')).resolve('pyodide'));
  const files: Supplies['files'] = { 'pika.json': Buffer.from(pikaJson) };
  for (const name of PYODIDE) files[name] = await readFile(join(pyodide, name));
  files['python-guest.json'] = await readFile(installed('public', vendorUrl('runner'), 'python-guest.json'));
  const hash = createHash('sha256').update(await readFile(installed('dist/python-process.mjs')));
  for (const bytes of Object.values(files)) hash.update(bytes);
  const [folder, name] = [labCacheDir(), IMAGE + hash.digest('hex').slice(0, 32)];

  async function keep(image: Buffer): Promise<void> {
    const partial = join(folder, `${randomUUID()}.tmp`);
    await mkdir(folder, { recursive: true });
    await writeFile(partial, image);
    await rename(partial, join(folder, name));
    const older = (await readdir(folder)).filter((other) => other.startsWith(IMAGE) && other !== name);
    for (const other of older) await rm(join(folder, other), { force: true });
  }

  const image = await readFile(join(folder, name))
    .then(deserialize)
    .catch(() => undefined);
  return {
    supplies: { files, image },
    keep: (made) => void keep(made).catch((error) => log('warn', 'python-image', { error })),
  };
}
