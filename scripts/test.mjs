// `npm test`: sets the checkout up, then runs every check, quickest first. A failure does not hide the later ones.
import { spawnSync } from 'node:child_process';
import { findChromium } from './setup/chromium.mjs';
import { ensure, quietEnvironment, root } from './setup/ensure.mjs';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

const CHECKS = {
  lint: ['node_modules/@biomejs/biome/bin/biome', 'check', '.'],
  types: ['node_modules/typescript/bin/tsc'],
  unit: ['node_modules/vitest/vitest.mjs', 'run'],
  content: ['bin/warren.mjs', 'check', '--strict'],
  package: ['node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/package/vitest.config.ts'],
  browser: [PLAYWRIGHT, 'test'],
};

const run = (args) =>
  spawnSync(process.execPath, args, { cwd: root, env: quietEnvironment, stdio: 'inherit' }).status === 0;

async function setUp(names) {
  const needsBrowser = names.includes('browser');
  const hasChromium = needsBrowser && findChromium() !== undefined;
  await ensure([needsBrowser || names.includes('package') ? 'web' : 'runtime']);
  if (needsBrowser && !hasChromium && !run([PLAYWRIGHT, 'install', '--only-shell', 'chromium'])) {
    throw new Error('No Chromium was found or could be installed. Install one, or name it in WARREN_CHROMIUM.');
  }
}

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : Object.keys(CHECKS);
if (names.some((name) => !Object.hasOwn(CHECKS, name))) {
  console.error(`Usage: npm test [-- CHECK...]. The checks are ${Object.keys(CHECKS).join(', ')}.`);
  process.exit(2);
}
await setUp(names).catch((error) => {
  console.error(error.message);
  process.exit(1);
});

const results = names.map((name) => {
  console.log(`\n== ${name}`);
  const started = Date.now();
  return { name, passed: run(CHECKS[name]), seconds: Math.round((Date.now() - started) / 1000) };
});
console.log();
for (const { name, passed, seconds } of results) console.log(`${passed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
