#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`warren: needs Node 20.19 or newer, and this is ${process.versions.node}`);
  process.exit(2);
}

const args = process.argv.slice(2);
process.env.WARREN_HOME = fileURLToPath(new URL('..', import.meta.url));

// A checkout builds what it lacks. An installed package ships built, without the set-up scripts.
const setup = new URL('../scripts/setup/ensure.mjs', import.meta.url);
if (existsSync(setup)) {
  const { ensure } = await import(setup);
  const servesPages = ['start', 'dev'].includes(args[0]) && !args.includes('--help') && !args.includes('-h');
  await ensure([servesPages ? 'web' : 'runtime']).catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
} else if (!process.env.WARREN_DATA?.trim()) {
  // npm deletes the package's own folder at every upgrade.
  process.env.WARREN_DATA = join(homedir(), '.warren');
}

const { main } = await import('../dist/cli/main.js');
process.exitCode = await main(args);
