// Usage: npm run build && npx tsx scripts/bench/gradebook.ts [RUNS]. Times the gradebook's pages, exports and a
// regrade over HTTP, for 300 and 3,000 students by 30 assignments. Exits 1 if the gradebook opens slower than its
// budget, or if anything grows much faster than the class.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from '../../lib/classroom/gradebook/analysis/statistics.ts';
import { freePort } from '../../tests/support/postgresql.mjs';
import { Instance } from './instance.ts';
import { largeClass } from './large-class.ts';
import { staffJobs } from './staff-jobs.ts';

const OPENS_WITHIN_MS = { 300: 1000, 3000: 2000 };
/** For ten times the students, with room for noise. */
const MOST_GROWTH = 13;
const RUNS = Number(process.argv[2] ?? 3);

/** The median, after one run to warm up. */
async function timed(job: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const start = performance.now();
    await job();
    times.push(performance.now() - start);
  }
  return Math.round(median(times.slice(1)) ?? 0);
}

const data = mkdtempSync(join(tmpdir(), 'warren-bench-'));
Object.assign(process.env, { WARREN_DATA: data, WARREN_URL: '', DATABASE_URL: '' });
const [small, large] = [await largeClass(300), await largeClass(3000)];
const server = new Instance(await freePort());
const origin = `http://127.0.0.1:${server.port}`;
await server.start();
try {
  const largeJobs = new Map(Object.entries(staffJobs(origin, large)));
  console.log(`${'Milliseconds'.padEnd(20)}     300   3,000  growth`);
  for (const [name, job] of Object.entries(staffJobs(origin, small))) {
    const [few, many] = [await timed(job), await timed(largeJobs.get(name) ?? job)];
    const isSlow = name.startsWith('Open') && (few > OPENS_WITHIN_MS[300] || many > OPENS_WITHIN_MS[3000]);
    const isOver = isSlow || many / few > MOST_GROWTH;
    const cells = [few, many, `${(many / few).toFixed(1)}×`].map((cell) => String(cell).padStart(8));
    console.log(`${name.padEnd(20)}${cells.join('')}${isOver ? '  OVER BUDGET' : ''}`);
    if (isOver) process.exitCode = 1;
  }
} finally {
  await server.kill();
  rmSync(data, { recursive: true, force: true });
}
