// What a checkout needs before it can run, in order. Plain JavaScript, since nothing is installed yet.
import { packagesAreInstalled } from './packages.mjs';

const node = process.execPath;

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
    inputs: ['package-lock.json', 'lib', 'app/api', 'scripts/bundle'],
    except: ['lib/ui'],
    outputs: ['dist/cli/main.js', 'public/vendor/runner'],
    command: [node, '--import', 'tsx', 'scripts/bundle/runtime.ts'],
  },
  editor: {
    doing: 'Building the code editor',
    needs: ['packages'],
    inputs: ['package-lock.json', 'lib/ui/workbench/editor/vendor', 'scripts/bundle/editor.ts'],
    outputs: ['public/vendor/editor'],
    command: [node, '--import', 'tsx', 'scripts/bundle/editor.ts'],
  },
  diagrams: {
    doing: 'Building the diagram renderer',
    needs: ['packages'],
    inputs: ['package-lock.json', 'lib/ui/lesson/vendor', 'scripts/bundle/diagrams.ts'],
    outputs: ['public/vendor/diagrams'],
    command: [node, '--import', 'tsx', 'scripts/bundle/diagrams.ts'],
  },
  pyodide: {
    doing: 'Copying Python',
    needs: ['packages'],
    inputs: ['package-lock.json', 'scripts/bundle/pyodide.ts'],
    outputs: ['public/vendor/pyodide'],
    command: [node, '--import', 'tsx', 'scripts/bundle/pyodide.ts'],
  },
  web: {
    doing: 'Building the site',
    needs: ['runtime', 'editor', 'diagrams', 'pyodide'],
    inputs: ['package-lock.json', 'app', 'lib', 'proxy.ts', 'next.config.mjs'],
    outputs: ['.next/BUILD_ID'],
    command: [node, 'node_modules/next/dist/bin/next', 'build'],
  },
};
