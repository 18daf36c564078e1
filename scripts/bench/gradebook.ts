// Usage: npm run build && npx tsx scripts/bench/gradebook.ts [RUNS]. Times the gradebook's pages, exports and a
// regrade over HTTP, for 300 and 3,000 students by 30 assignments. Exits 1 if the gradebook opens slower than its
// budget, or if anything grows much faster than the class.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { median } from '../../lib/classroom/gradebook/analysis/statistics.ts';
import { largeClass, numbered, questionKeyed } from './large-class.ts';

const OPENS_WITHIN_MS = { 300: 1000, 3000: 2000 };
/** For ten times the students, with room for noise. */
const MOST_GROWTH = 13;
const RUNS = Number(process.argv[2] ?? 3);

async function serve() {
  const server = spawn(process.execPath, ['bin/warren.mjs', 'start', '--port', process.env.PORT ?? '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    const origin = /ready at (\S+)/.exec(line)?.[1];
    if (origin) return { server, origin };
  }
  throw new Error('The server did not start.');
}

function jobsFor(
  origin: string,
  { size, cookie, classId, assignmentId, snapshot }: Awaited<ReturnType<typeof largeClass>>,
) {
  async function call(path: string, body?: BodyInit) {
    const response = await fetch(origin + path, { method: body ? 'POST' : 'GET', body, headers: { cookie } });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${response.status} ${text.slice(0, 200)}`);
    return text;
  }
  const [page, api] = [`/teach/${classId}`, `/api/classes/${classId}`];
  const canvas = new FormData();
  const rows = numbered(size, (n) => `Student ${n},${n},s${n},S${n % 10}\n`);
  canvas.set('file', new Blob(['Student,ID,SIS Login ID,Section\n', ...rows]), 'grades.csv');
  let [version, key] = [snapshot, 'b'];
  const correction = () => JSON.stringify({ version, corrections: [{ question: questionKeyed(0, key) }] });
  return {
    'Open the gradebook': () => call(`${page}/gradebook`),
    'Search it': () => call(`${page}/gradebook?q=student+12`),
    'Sort it by total': () => call(`${page}/gradebook?sort=total`),
    'Results of a quiz': () => call(`${page}/assignments/${assignmentId}/results`),
    'Live view': () => call(`${page}/assignments/${assignmentId}/live`),
    Marking: () => call(`${page}/assignments/${assignmentId}/marking`),
    Analysis: () => call(`${page}/assignments/${assignmentId}/analysis`),
    'Export CSV': () => call(`${api}/export`),
    'Fill a Canvas file': () => call(`${api}/export`, canvas),
    'Preview a regrade': () => call(`${api}/assignments/${assignmentId}/regrade/preview`, correction()),
    async Regrade() {
      ({ version } = JSON.parse(await call(`${api}/assignments/${assignmentId}/regrade`, correction())));
      key = key === 'a' ? 'b' : 'a';
    },
  };
}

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
const { server, origin } = await serve();
try {
  const largeJobs = new Map(Object.entries(jobsFor(origin, large)));
  console.log(`${'Milliseconds'.padEnd(20)}     300   3,000  growth`);
  for (const [name, job] of Object.entries(jobsFor(origin, small))) {
    const [few, many] = [await timed(job), await timed(largeJobs.get(name) ?? job)];
    const isSlow = name.startsWith('Open') && (few > OPENS_WITHIN_MS[300] || many > OPENS_WITHIN_MS[3000]);
    const isOver = isSlow || many / few > MOST_GROWTH;
    const cells = [few, many, `${(many / few).toFixed(1)}×`].map((cell) => String(cell).padStart(8));
    console.log(`${name.padEnd(20)}${cells.join('')}${isOver ? '  OVER BUDGET' : ''}`);
    if (isOver) process.exitCode = 1;
  }
} finally {
  server.kill();
  await once(server, 'exit');
  rmSync(data, { recursive: true, force: true });
}
