// What a checkout needs before it can run, in order. Plain JavaScript, since nothing is installed yet.
import { packagesAreInstalled } from './packages.mjs';

const node = process.execPath;

/** The packages, and the browsers that are built for. */
const BASIS = ['package-lock.json', 'package.json', 'lib/hosts/browser/supported.ts'];

const BUNDLES = ['runtime', 'editor', 'diagrams', 'maths', 'pyodide'];

/** A browser bundle, which scripts/bundle/NAME.ts writes to public/vendor/NAME. */
const vendored = (name, doing, sources = [], otherOutputs = []) => ({
  doing,
  needs: ['packages'],
  inputs: [...BASIS, ...sources, `scripts/bundle/${name}.ts`, 'scripts/bundle/vendor.ts'],
  outputs: [`public/vendor/${name}`, ...otherOutputs],
  command: [node, '--import', 'tsx', `scripts/bundle/${name}.ts`],
});

/** Unless it has its own `isCurrent`, a stage runs when a file under `inputs` has changed or an output is missing. */
export const stages = {
  packages: {
    doing: 'Installing packages',
    needs: [],
    isCurrent: packagesAreInstalled,
    command: ['npm', 'ci', '--include=dev', '--no-audit'],
  },
  client: {
    doing: 'Generating the database client',
    needs: ['packages'],
    inputs: ['package-lock.json', 'prisma/schema', 'scripts/database'],
    outputs: ['lib/db/generated/client.ts', 'lib/db/generated/postgresql/client.ts'],
    command: [node, 'scripts/database/generate.mjs'],
  },
  runtime: {
    doing: 'Building the broker, sandbox and command',
    needs: ['client'],
    inputs: [...BASIS, 'lib', 'app/api', 'scripts/bundle'],
    except: ['lib/ui'],
    outputs: ['dist/cli/main.js', 'public/vendor/runner'],
    command: [node, '--import', 'tsx', 'scripts/bundle/runtime.ts'],
  },
  editor: vendored('editor', 'Building the code editor', [
    'lib/ui/workbench/editor/vendor',
    'lib/broker/queues/keys.ts',
  ]),
  diagrams: vendored(
    'diagrams',
    'Building the diagram renderer',
    ['lib/ui/learn/lesson/vendor'],
    ['dist/diagram-parser.js'],
  ),
  maths: vendored('maths', 'Copying the fonts for maths'),
  pyodide: vendored('pyodide', 'Copying Python'),
  pages: {
    doing: 'Building the site',
    needs: BUNDLES,
    inputs: [...BASIS, 'app', 'lib', 'next.config.mjs'],
    outputs: ['.next/BUILD_ID'],
    command: [node, 'node_modules/next/dist/bin/next', 'build'],
  },
  web: {
    doing: 'Compressing scripts and styles',
    needs: ['pages'],
    inputs: ['.next/BUILD_ID', ...BUNDLES.map((name) => `dist/stamps/${name}`), 'scripts/bundle/compress.ts'],
    outputs: [],
    command: [node, '--import', 'tsx', 'scripts/bundle/compress.ts'],
  },
};
