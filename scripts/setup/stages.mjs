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
  runtime: {
    doing: 'Building the broker, sandbox and command',
    needs: ['packages'],
    inputs: ['package-lock.json', 'lib', 'scripts/bundle'],
    except: ['lib/ui'],
    outputs: ['dist/cli/main.js', 'public/vendor/runner'],
    command: [node, '--import', 'tsx', 'scripts/bundle/runtime.ts'],
  },
  web: {
    doing: 'Building the site',
    needs: ['runtime'],
    inputs: ['package-lock.json', 'app', 'lib', 'proxy.ts', 'next.config.mjs'],
    outputs: ['.next/BUILD_ID'],
    command: [node, 'node_modules/next/dist/bin/next', 'build'],
  },
};
