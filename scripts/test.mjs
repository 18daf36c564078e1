// `npm test`: sets the checkout up, then runs every check, quickest first. A failure does not hide the later ones.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { absenceOf, findChromium } from './setup/browsers.mjs';
import { ensure, quietEnvironment, root } from './setup/ensure.mjs';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';
const QUICK_CHECK = ['--seeds', '1', '--no-mutants'];

const CHECKS = {
  lint: ['node_modules/@biomejs/biome/bin/biome', 'check', '.'],
  types: ['node_modules/typescript/bin/tsc'],
  unit: ['node_modules/vitest/vitest.mjs', 'run'],
  content: ['bin/warren.mjs', 'check', '--strict', ...(process.env.WARREN_THOROUGH ? [] : QUICK_CHECK)],
  package: ['node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/package/vitest.config.ts'],
  browser: [PLAYWRIGHT, 'test'],
};

/** Its limits count only its own computing time, so it can make do with what the others leave idle. */
const IN_BACKGROUND = 'content';

const start = (args, stdio) => spawn(process.execPath, args, { cwd: root, env: quietEnvironment, stdio });
const succeeds = async (child) => (await once(child, 'close'))[0] === 0;
const run = (args) => succeeds(start(args, 'inherit'));

async function outcomeOf(name, child) {
  const started = Date.now();
  return { name, passed: await succeeds(child), seconds: Math.round((Date.now() - started) / 1000) };
}

function check(name) {
  console.log(`\n== ${name}`);
  return outcomeOf(name, start(CHECKS[name], 'inherit'));
}

/** Starts it at a low priority. Gives the function that waits for it and shows its output. */
function checkInBackground(name) {
  const child = start(CHECKS[name], ['ignore', 'pipe', 'pipe']);
  setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const outcome = outcomeOf(`${name}, in the background`, child);
  return () => {
    console.log(`\n== ${name}`);
    return outcome.finally(() => process.stdout.write(Buffer.concat(output)));
  };
}

async function setUp(names) {
  const needsBrowser = names.includes('browser');
  const hasChromium = needsBrowser && findChromium() !== undefined;
  await ensure([needsBrowser || names.includes('package') ? 'web' : 'runtime']);
  if (needsBrowser && !hasChromium && !(await run([PLAYWRIGHT, 'install', '--only-shell', 'chromium']))) {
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

const finishBackground = names.includes(IN_BACKGROUND) && checkInBackground(IN_BACKGROUND);
const results = [];
for (const name of names.filter((each) => each !== IN_BACKGROUND)) results.push(await check(name));
if (finishBackground) results.push(await finishBackground());
console.log();
for (const { name, passed, seconds } of results) console.log(`${passed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`);
// In CI, the browser check fails for an absent engine.
const absences = names.includes('browser') && !process.env.CI ? ['Firefox', 'WebKit'].map(absenceOf) : [];
for (const absence of absences.filter(Boolean)) console.log(`SKIPPED one browser's tests. ${absence}`);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
