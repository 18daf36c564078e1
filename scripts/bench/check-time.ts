// Usage: npx tsx scripts/bench/check-time.ts [COURSE]. Times `warren check` on a course, with the build in place: first
// as a whole, then each lab alone, start-up included. Exits 1 if the whole takes over 3 seconds a lab.
import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { scopeOf } from '../../lib/authoring/scope.ts';

const BUDGET_SECONDS = 3;
const { dir, labDirs, lessons } = scopeOf(resolve(process.argv[2] ?? 'content/rabbitmq'));

function secondsFor(...args: string[]): number {
  const began = performance.now();
  const { status, stdout } = spawnSync(process.execPath, ['bin/warren.mjs', 'check', ...args], { encoding: 'utf8' });
  if (status !== 0) console.error(`The check of ${args[0]} failed:\n${stdout}`);
  return (performance.now() - began) / 1000;
}

secondsFor('--help');
const whole = secondsFor(dir);
const perLab = whole / labDirs.length;
console.log(
  `${whole.toFixed(1)} s for ${lessons.length} lessons and ${labDirs.length} labs: ${perLab.toFixed(2)} s a lab`,
);
for (const labDir of labDirs) console.log(`${secondsFor(labDir).toFixed(2).padStart(6)} s  ${basename(labDir)} alone`);
if (perLab > BUDGET_SECONDS) process.exitCode = 1;
