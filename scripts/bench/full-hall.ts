// Usage: npx tsx scripts/bench/full-hall.ts [--students 300] [--sign-in 180] [--kill] [--postgresql]. Needs Linux.
// A class sits a timed quiz with a lab over HTTP. docs/performance.md has the method. Exits 1 if anything was lost.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createRandom } from '../../lib/broker/random.ts';
import { database } from '../../lib/db/database.ts';
import { freePort, newDatabase, startPostgres } from '../../tests/support/postgresql.mjs';
import { Instance } from './hall/instance.ts';
import { LAB_DIR, setUpHall } from './hall/set-up.ts';
import { Student, type Tally } from './hall/student.ts';

const { values } = parseArgs({
  options: {
    students: { type: 'string', default: '300' },
    'sign-in': { type: 'string', default: '180' },
    kill: { type: 'boolean' },
    postgresql: { type: 'boolean' },
  },
});
const [size, signInMs] = [Number(values.students), 1000 * Number(values['sign-in'])];
const [startMs, workMs, submitMs, gradeWithinMs] = [60_000, 20_000, 10_000, 300_000];
const submitsFrom = signInMs + startMs + workMs;
const ENDLESS = 'while (true) {}';

const data = mkdtempSync(join(tmpdir(), 'warren-hall-'));
const postgres = values.postgresql ? await startPostgres({ durable: true }) : undefined;
Object.assign(process.env, { WARREN_DATA: data, DATABASE_URL: postgres ? await newDatabase(postgres.url) : '' });
const assignment = await setUpHall(size);
const instances: Instance[] = [];
for (let count = postgres ? 2 : 1; count > 0; count--) instances.push(new Instance(await freePort()));
for (const instance of instances) await instance.start();

let [serving, turn] = [instances, 0];
const tally: Tally = { saveMs: [], errors: [], retries: 0 };
const solution = readFileSync(join(LAB_DIR, 'solution/checkout.js'), 'utf8');
const nextPort = () => serving[turn++ % serving.length]?.port ?? 0;
const students = Array.from(
  { length: size },
  (_, n) => new Student(`s${n}`, n % 20 === 7 ? ENDLESS : solution, nextPort, tally),
);
const [random, began] = [createRandom(9), performance.now()];
const elapsed = () => performance.now() - began;

/** Halfway through the submissions, when saves, submits and grading are all under way. */
async function killOne(): Promise<void> {
  await sleep(submitsFrom + submitMs / 2);
  await instances[0]?.kill();
  if (postgres) serving = instances.slice(1);
  else await instances[0]?.start();
}

const plan = () => ({
  signInAt: random() * signInMs,
  startAt: signInMs + random() * startMs,
  submitAt: submitsFrom + random() * submitMs,
});
await Promise.all([values.kill && killOne(), ...students.map((student) => student.sit(assignment, plan(), elapsed))]);

const db = await database();
while ((await db.attempt.count({ where: { points: null } })) > 0 && elapsed() < submitsFrom + gradeWithinMs)
  await sleep(1000);
const attempts = await db.attempt.findMany({ include: { answers: true, submissions: true } });
const studentOf = ({ id }: { id: string }) => students.find(({ attemptId }) => attemptId === id);
const faults = {
  errors: tally.errors.length,
  'attempts missing or extra': Math.abs(attempts.length - size),
  'acknowledged answers lost': attempts.filter((one) => one.answers[0]?.revision !== studentOf(one)?.acknowledged)
    .length,
  'not graded exactly once': attempts.filter(({ points, submissions }) => points === null || submissions.length !== 1)
    .length,
  'wrongly graded': attempts.filter((one) => one.submissions[0]?.passed !== (studentOf(one)?.source !== ENDLESS))
    .length,
};
const waits = attempts.flatMap(({ submissions }) =>
  submissions.map((one) => Number(one.gradedAt) - Number(one.receivedAt)),
);
const saves = tally.saveMs.toSorted((a, b) => a - b);
const share = (part: number) => Math.round(saves[Math.floor(part * (saves.length - 1))] ?? 0);

for (const instance of instances) await instance.kill();
await db.$disconnect();
await postgres?.stop();
rmSync(data, { recursive: true });
console.log(`${saves.length} saves: median ${share(0.5)} ms, p95 ${share(0.95)} ms, slowest ${share(1)} ms`);
console.log(`The longest wait for a grade: ${Math.round(Math.max(...waits) / 1000)} s`);
console.log(`Peak memory: ${instances.map(({ peakBytes }) => `${Math.round(peakBytes / 1e6)} MB`).join(' and ')}`);
console.log({ ...faults, 'requests tried again': tally.retries }, ...tally.errors.slice(0, 5));
process.exit(Object.values(faults).some(Boolean) ? 1 : 0);
