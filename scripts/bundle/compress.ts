// Writes a compressed copy beside each script and style, for lib/cli/start/assets.ts to send.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const COMPRESSIBLE = /\.(m?js|css|json|svg|wasm|ttf)$/;
const ENCODERS = { gz: promisify(gzip), br: promisify(brotliCompress) };

async function compress(folder: string, suffix: keyof typeof ENCODERS): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => COMPRESSIBLE.test(name));
  const files = names.map((name) => join(folder, name));
  await Promise.all(
    files.map(async (file) => writeFile(`${file}.${suffix}`, await ENCODERS[suffix](await readFile(file)))),
  );
}

// Brotli is a seventh smaller and far slower to make, so it is only for what every page waits for.
await Promise.all([compress('.next/static', 'br'), compress('.next/static', 'gz'), compress('public/vendor', 'gz')]);
