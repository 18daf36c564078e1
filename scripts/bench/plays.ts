// Usage: npx tsx scripts/bench/plays.ts [LAB...]. The processor time of a play and of a whole verdict, for each lab's solution.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { scopeOf } from '../../lib/authoring/scope.ts';
import { importLab, loadLab } from '../../lib/content/labs/load-lab.ts';
import { exploreLab } from '../../lib/grader/explore/explore-lab.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';

const ROUNDS = 3;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

const asked = process.argv.slice(2);
const cacheDir = mkdtempSync(join(tmpdir(), 'warren-bench-'));
const runtime = await loadRuntime();
const dirs = scopeOf('content').labDirs.filter((dir) => asked.length === 0 || asked.includes(basename(dir)));
const labs = await Promise.all(dirs.map((dir) => loadLab(dir, cacheDir)));

async function grade(lab: (typeof labs)[number], seed: number) {
  const module = await importLab(lab);
  let plays = 1 + (module.hidden ?? []).filter(({ story }) => story).length;
  const before = process.cpuUsage();
  const { passed } = await exploreLab(module, { runtime, files: lab.solution, seed, onPlay: () => plays++ });
  const { user, system } = process.cpuUsage(before);
  if (!passed) throw new Error(`The solution of ${lab.outline.id} fails with seed ${seed}`);
  return { plays, ms: (user + system) / 1000 };
}

for (const lab of labs.slice(0, 5)) await grade(lab, 0);
const rows = [];
for (const lab of labs) {
  const rounds = [];
  for (let seed = 1; seed <= ROUNDS; seed++) rounds.push(await grade(lab, seed));
  const [plays, verdictMs] = [median(rounds.map((round) => round.plays)), median(rounds.map(({ ms }) => ms))];
  rows.push({
    lab: lab.outline.id,
    plays,
    playMs: Number((verdictMs / plays).toFixed(1)),
    verdictMs: Math.round(verdictMs),
  });
}
console.table(rows);
for (const key of ['plays', 'playMs', 'verdictMs'] as const) {
  const values = rows.map((row) => row[key]);
  console.log(`${key}: median ${median(values)}, most ${Math.max(...values)}`);
}
rmSync(cacheDir, { recursive: true });
