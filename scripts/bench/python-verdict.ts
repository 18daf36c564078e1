// The processor time of the server's whole verdict on each Python solution, warm. It reads /proc, so it needs Linux.
import { readdirSync, readFileSync } from 'node:fs';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { shippedLabs } from '../../tests/support/browser-runs.ts';

const MS_PER_TICK = 10;
const read = (path: string) => readFileSync(`/proc/${path}`, 'utf8');

const pythonProcesses = () =>
  readdirSync('/proc/self/task')
    .flatMap((thread) => read(`self/task/${thread}/children`).match(/\d+/g) ?? [])
    .filter((id) => read(`${id}/cmdline`).includes('python-process'));

/** Of this process and Python's, with those that have ended. */
function cpuMs(): number {
  const ticks = ['self', ...pythonProcesses()].flatMap((id) => read(`${id}/stat`).split(' ').slice(13, 17));
  return MS_PER_TICK * ticks.reduce((sum, count) => sum + Number(count), 0);
}

const pool = new GraderPool({ size: 1, withinMs: 60_000 });
const labs = (await shippedLabs()).flatMap((lab) => (lab.python ? { lab, files: lab.python.solution } : []));
const times: number[] = [];
for (const [index, { lab, files }] of [...labs.slice(0, 1), ...labs].entries()) {
  const before = cpuMs();
  const { passed, plays } = await pool.grade({ lab, files, language: 'python', seed: 1 });
  const ms = cpuMs() - before;
  if (index > 0) times.push(ms);
  console.log(`${index > 0 ? lab.outline.id : 'start-up'}: ${ms} ms, ${plays} plays${passed ? '' : ', NOT PASSED'}`);
}
times.sort((a, b) => a - b);
console.log(`Median ${times[times.length >> 1]} ms, slowest ${times.at(-1)} ms, over ${times.length} labs.`);
for (const id of pythonProcesses()) console.log(/VmRSS.*/.exec(read(`${id}/status`))?.[0]);
pool.close();
