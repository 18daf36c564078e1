// What the benchmarks of staff's pages share: a server with two large classes, and a stopwatch.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from '../../lib/classroom/gradebook/statistics.ts';
import { freePort } from '../../tests/support/postgresql.mjs';
import { Instance } from './instance.ts';
import { type LargeClass, largeClass } from './large-class.ts';

/** By the size of the class. */
export const OPENS_WITHIN_MS: Record<number, number> = { 300: 1000, 3000: 2000 };

const RUNS = Number(process.argv[2] ?? 3);

/** The medians of the time taken and of the server's CPU time, after one run to warm up. */
export async function timed(server: Instance, job: () => Promise<unknown>) {
  const runs: { ms: number; cpuMs: number }[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const [start, used] = [performance.now(), server.cpuMs()];
    await job();
    runs.push({ ms: performance.now() - start, cpuMs: server.cpuMs() - used });
  }
  const middle = (figure: 'ms' | 'cpuMs') => Math.round(median(runs.slice(1).map((run) => run[figure])) ?? 0);
  return { ms: middle('ms'), cpuMs: middle('cpuMs') };
}

/** `PORT` chooses the server's port. */
export async function withLargeClasses(
  prepare: (made: LargeClass) => unknown,
  measure: (server: Instance, origin: string, classes: [small: LargeClass, large: LargeClass]) => Promise<void>,
  { small = 300, isMetered = false } = {},
): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'warren-bench-'));
  Object.assign(process.env, { WARREN_DATA: data, WARREN_URL: '', DATABASE_URL: '' });
  const server = new Instance(Number(process.env.PORT) || (await freePort()), isMetered);
  try {
    const classes: [LargeClass, LargeClass] = [await largeClass(small), await largeClass(3000)];
    for (const made of classes) await prepare(made);
    await server.start();
    await measure(server, `http://127.0.0.1:${server.port}`, classes);
  } finally {
    await server.kill();
    rmSync(data, { recursive: true, force: true });
  }
}
