// Runs the stages that are out of date. Progress goes to stderr, because stdout belongs to the command.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withLock } from './lock.mjs';
import { stages } from './stages.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Within this time of one change to a file, a file system may give the next change the same time. */
const COARSEST_CLOCK_MS = 2000;

/** Builds and checks send no telemetry, and do not fetch pika. */
export const quietEnvironment = {
  ...process.env,
  WARREN_PIKA: process.env.WARREN_PIKA || 'installed',
  NEXT_TELEMETRY_DISABLED: '1',
  CHECKPOINT_DISABLE: '1',
};

/** Each file under a stage's inputs, in order. */
function filesOf({ inputs, except = [] }) {
  const files = [];
  const visit = (path) => {
    const stats = except.includes(path) ? undefined : statSync(`${root}${path}`, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(`${root}${path}`).sort()) visit(`${path}/${name}`);
    else if (stats) files.push({ path, stats });
  };
  inputs.forEach(visit);
  return files;
}

/** Every command asks, so the files are read only if their sizes or times differ from those noted in `memo`. */
function fingerprint(stage, memo) {
  const files = filesOf(stage);
  const listing = files.map(({ path, stats }) => `${path} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`);
  const looks = createHash('sha256').update(listing.join('\0')).digest('hex');
  const [noted, known] = existsSync(memo) ? readFileSync(memo, 'utf8').split(' ') : [];
  if (noted === looks && known?.length === looks.length) return known;

  const isSettled = files.every(({ stats }) => Date.now() - stats.ctimeMs > COARSEST_CLOCK_MS);
  const hash = createHash('sha256');
  for (const { path, stats } of files) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(join(root, path)));
  const made = hash.digest('hex');
  try {
    if (isSettled) writeFileSync(memo, `${looks} ${made}`);
  } catch {
    // A checkout that is read-only, or not built yet, works without it.
  }
  return made;
}

async function run({ doing, command: [program, ...args] }) {
  const started = Date.now();
  process.stderr.write(`${doing} `);
  const dots = setInterval(() => process.stderr.write('.'), 2000);
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === 'npm' && process.platform === 'win32';
  const child = spawn(program, args, { cwd: root, env: quietEnvironment, shell, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close').finally(() => clearInterval(dots));
  if (status !== 0) throw new Error(`\n${Buffer.concat(output)}\n${doing} failed: see the output above.`);
  process.stderr.write(` done (${Math.round((Date.now() - started) / 1000)} s)\n`);
}

/** How to tell whether a stage is up to date, and how to make it so. */
function planOf(stage, stamp) {
  if (stage.isCurrent) return { isCurrent: () => stage.isCurrent(root), update: () => run(stage) };
  const wanted = fingerprint(stage, `${stamp}.seen`);
  return {
    isCurrent: () =>
      [stamp, ...stage.outputs.map((path) => join(root, path))].every(existsSync) &&
      readFileSync(stamp, 'utf8') === wanted,
    async update() {
      rmSync(stamp, { force: true });
      await run(stage);
      writeFileSync(stamp, wanted);
    },
  };
}

/** Brings the named stages, and those that they need, up to date. */
export async function ensure(names, seen = new Set()) {
  for (const name of names) {
    if (!Object.hasOwn(stages, name)) {
      throw new Error(`There is no stage "${name}". The stages are ${Object.keys(stages).join(', ')}.`);
    }
    if (seen.has(name)) continue;
    seen.add(name);
    await ensure(stages[name].needs, seen);
    const stamp = join(root, 'dist/stamps', name);
    const { isCurrent, update } = planOf(stages[name], stamp);
    // Whoever held the lock may have done the work meanwhile.
    if (!isCurrent()) await withLock(`${stamp}.lock`, () => isCurrent() || update());
  }
}
