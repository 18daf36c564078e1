// Usage: npx tsx scripts/bench/full-hall.ts [--students 300] [--sign-in 180] [--kill] [--postgresql] [--staff] [--time-up]
// A class sits a timed quiz with a lab over HTTP. docs/performance.md has the method. Needs Linux. Exits 1 on any fault.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createRandom } from '../../lib/broker/random.ts';
import { HELD_AT_ONCE } from '../../lib/classroom/grading/queue.ts';
import { database } from '../../lib/db/database.ts';
import { freePort, newDatabase, startPostgres } from '../../tests/support/postgresql.mjs';
import { Browser, type Kind, type Tally } from './hall/browser.ts';
import { auditHall, countLost, ENDLESS } from './hall/faults.ts';
import { LAB_DIR, setUpHall } from './hall/set-up.ts';
import { Student } from './hall/student.ts';
import { Instance } from './instance.ts';
import { largeClass } from './large-class.ts';
import { staffJobs } from './staff-jobs.ts';

const { values } = parseArgs({
  options: {
    students: { type: 'string', default: '300' },
    'sign-in': { type: 'string', default: '180' },
    kill: { type: 'boolean' },
    postgresql: { type: 'boolean' },
    staff: { type: 'boolean' },
    'time-up': { type: 'boolean' },
  },
});
const [size, signInMs] = [Number(values.students), 1000 * Number(values['sign-in'])];
const [startMs, workMs, submitMs, giveUpAfterMs] = [60_000, 30_000, values['time-up'] ? 0 : 10_000, 300_000];

const data = mkdtempSync(join(tmpdir(), 'warren-hall-'));
const postgres = values.postgresql ? await startPostgres({ durable: true }) : undefined;
Object.assign(process.env, { WARREN_DATA: data, DATABASE_URL: postgres ? await newDatabase(postgres.url) : '' });
const db = await database();
const assignment = await setUpHall(size);
const otherClass = values.staff ? await largeClass(3000) : undefined;
const instances: Instance[] = [];
for (let count = postgres ? 2 : 1; count > 0; count--) instances.push(new Instance(await freePort()));
for (const instance of instances) await instance.start();

let [serving, turn] = [instances, 0];
const nextPort = () => serving[turn++ % serving.length]?.port ?? 0;
const tally: Tally = { timings: [], errors: [], retries: 0 };
const solutions = {
  javascript: readFileSync(join(LAB_DIR, 'solution/checkout.js'), 'utf8'),
  python: readFileSync(join(LAB_DIR, 'solution/python/checkout.py'), 'utf8'),
};
const students = Array.from({ length: size }, (_, n) => {
  const language = n % 10 === 3 ? 'python' : 'javascript';
  const source = n % 20 === 7 ? ENDLESS : solutions[language];
  return new Student(`s${n}`, language, source, new Browser(nextPort, tally), tally);
});
let peakBytes = 0;
setInterval(() => {
  const bytes = instances.reduce((sum, instance) => sum + instance.memoryBytes(), 0);
  peakBytes = Math.max(peakBytes, bytes);
}, 250);
const [random, began] = [createRandom(9), Date.now()];
const startsFrom = began + signInMs;
const submitsFrom = startsFrom + startMs + workMs;
if (values['time-up'])
  await db.assignment.update({ where: { id: assignment }, data: { closesAt: new Date(submitsFrom) } });

/** Until more submissions are held than the other instance alone could hold, or the submissions are over. */
async function untilAllAreGrading(): Promise<void> {
  const held = () => db.submission.count({ where: { status: 'grading', leasedUntil: { gt: new Date() } } });
  while ((await held()) <= HELD_AT_ONCE * (instances.length - 1) && Date.now() < submitsFrom + submitMs)
    await sleep(20);
}

let lostAtKill = 0;

/** Halfway through the submissions, when saves, submits and grading are all under way. */
async function killOne(): Promise<void> {
  await sleep(submitsFrom + submitMs / 2 - Date.now());
  await untilAllAreGrading();
  await instances[0]?.kill();
  // A later save would cover up a loss, so this does not wait for the end.
  lostAtKill = await countLost(students);
  if (postgres) serving = instances.slice(1);
  else await instances[0]?.start();
}

/** From the first start to the last submission, with no pause. */
async function keepStaffBusy(theirs: NonNullable<typeof otherClass>): Promise<void> {
  const jobs = staffJobs(`http://127.0.0.1:${instances.at(-1)?.port}`, theirs);
  await sleep(startsFrom - Date.now());
  let rounds = 0;
  for (; Date.now() < submitsFrom + submitMs; rounds++) {
    for (const name of ['Export CSV', 'Regrade', 'Fill a Canvas file'] as const) await jobs[name]();
  }
  console.log(`Meanwhile 3,000 students were regraded ${rounds} times, and exported ${2 * rounds} times.`);
}

const plan = () => ({
  signInAt: began + random() * signInMs,
  startAt: startsFrom + random() * startMs,
  lastSaveAt: submitsFrom + random() * submitMs,
  submits: !values['time-up'],
});
const hall = Promise.all([
  values.kill && killOne(),
  otherClass && keepStaffBusy(otherClass),
  ...students.map((student) => student.sit(assignment, plan())),
]);
if (!(await Promise.race([hall, sleep(submitsFrom + giveUpAfterMs - Date.now())]))) {
  tally.errors.push('The hall had not finished five minutes after the first submission.');
}

const audited = await auditHall(assignment, students);
for (const instance of instances) await instance.kill();
await db.$disconnect();
await postgres?.stop();
rmSync(data, { recursive: true });

function report(label: string, kind: Kind, from = 0): void {
  const chosen = tally.timings.filter((one) => one.kind === kind && performance.timeOrigin + one.at >= from);
  const times = chosen.map(({ ms }) => ms).sort((a, b) => a - b);
  const share = (part: number) => Math.round(times[Math.floor(part * (times.length - 1))] ?? 0);
  console.log(`${times.length} ${label}: median ${share(0.5)} ms, p95 ${share(0.95)} ms, slowest ${share(1)} ms`);
}
report('saves', 'save');
report('saves while handing in', 'save', submitsFrom);
report('pages', 'page');
report('files', 'file');
report('other requests', 'other');
console.log(`The longest wait for a grade: ${Math.round(audited.longestWaitMs / 1000)} s`);
console.log(`Peak memory in all, with Python's processes: ${Math.round(peakBytes / 1e6)} MB`);
const faults = { errors: tally.errors.length, 'answers lost at the kill': lostAtKill, ...audited.faults };
console.log(
  { ...faults, 'requests tried again': tally.retries, 'gradings taken over': audited.takenOver },
  ...tally.errors.slice(0, 5),
);
process.exit(Object.values(faults).some(Boolean) ? 1 : 0);
