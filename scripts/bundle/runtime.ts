// Builds what runs without Next: the command, the workers and the code inside the sandbox.
import { readdir, readFile, rm } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { bundleGuest } from './guest.ts';
import { bundlePackages } from './packages.ts';
import { bundle, publish, writeFiles } from './vendor.ts';

/** Node takes longer to find the many small files of these than to run them, in every command and every thread. */
const BUNDLED = /^(zod|yaml|sucrase|@exodus\/bytes)(\/|$)/;

const otherPackagesLeftOut: Plugin = {
  name: 'other packages left out',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) => {
      const isOurs = kind === 'entry-point' || path.startsWith('@/') || path === 'server-only';
      const isForBundled = relative('.', importer).split(sep).includes('node_modules');
      return isOurs || isForBundled || BUNDLED.test(path) ? undefined : { external: true };
    });
  },
};

const forNode: BuildOptions = {
  platform: 'node',
  minify: false,
  plugins: [otherPackagesLeftOut],
  // The bundled packages that are CommonJS ask for Node's own modules with it.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
};

async function pythonGuest(folder = 'lib/sandbox/python/guest'): Promise<string> {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.py')).sort();
  const files = names.map(async (name) => [`warren_guest/${name}`, await readFile(`${folder}/${name}`, 'utf8')]);
  return JSON.stringify(Object.fromEntries(await Promise.all(files)));
}

const [command, contentWorker, graderWorker, pythonProcess, labApi, labReader, browserWorkers, guest] =
  await Promise.all([
    bundle({
      ...forNode,
      entryPoints: { main: 'lib/cli/main.ts', 'direct-routes': 'app/api/direct-routes.ts' },
      splitting: true,
    }),
    bundle({
      ...forNode,
      entryPoints: {
        worker: 'lib/content/threads/worker.ts',
        'import-worker': 'lib/authoring/import/worker.ts',
        'roster-worker': 'lib/classroom/rosters/worker.ts',
      },
      splitting: true,
    }),
    bundle({ ...forNode, entryPoints: { 'grader-worker': 'lib/hosts/pool/worker.ts' } }),
    // Whole, since its process may read no other file.
    bundle({
      platform: 'node',
      minify: false,
      entryPoints: { 'python-process': 'lib/hosts/python/child.ts' },
      outExtension: { '.js': '.mjs' },
    }),
    bundle({ entryPoints: ['lib/grader/lab-api.ts'], minify: false }),
    bundle({
      entryPoints: { 'lab-reader': 'lib/lab-format/read/lab.ts', 'lab-words': 'lib/lab-format/read/words.ts' },
    }),
    bundle({
      entryPoints: ['worker', 'python-worker', 'live-python-worker', 'probe-worker', 'figure-worker'].map(
        (name) => `lib/hosts/browser/${name}.ts`,
      ),
    }),
    bundleGuest(),
  ]);

for (const folder of ['dist/cli', 'dist/content']) await rm(folder, { recursive: true, force: true });
await writeFiles('dist/content', contentWorker);
await writeFiles('dist/cli', command);
await writeFiles('dist', { ...graderWorker, ...pythonProcess, ...labApi, ...labReader });
await publish('runner', {
  ...browserWorkers,
  ...(await bundlePackages()),
  'guest.js': guest,
  'python-guest.json': await pythonGuest(),
  'python-frame.html': await readFile('lib/hosts/browser/python-frame.html'),
  'quickjs.wasm': await readFile(new URL(import.meta.resolve('quickjs-wasi/quickjs.wasm'))),
});
