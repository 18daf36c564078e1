// Usage: npx tsx scripts/bench/class-saving.ts [STUDENTS]. A class starts a quiz, saves, polls and runs out of time, all
// at once each time, on a throwaway SQLite database. It calls lib/classroom, so HTTP and sessions are not in the figures.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createAssignment } from '../../lib/classroom/assignments/assignments.ts';
import { settingsSchema } from '../../lib/classroom/assignments/settings.ts';
import { saveAnswer } from '../../lib/classroom/attempts/answers.ts';
import { sweep } from '../../lib/classroom/attempts/clock.ts';
import { pulseOf } from '../../lib/classroom/attempts/own.ts';
import { startAttempt } from '../../lib/classroom/attempts/start.ts';
import { createClass } from '../../lib/classroom/classes/classes.ts';
import { database } from '../../lib/db/database.ts';
import { graderPool } from '../../lib/hosts/pool/grader-pool.ts';

const students = Number(process.argv[2] ?? 300);
const data = mkdtempSync(join(tmpdir(), 'warren-bench-'));
Object.assign(process.env, { WARREN_DATA: data, WARREN_CONTENT: resolve('tests/fixtures/courses') });

async function timed<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  const [began, before] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  console.log(
    `${what}: ${Math.round(performance.now() - began)} ms, using ${Math.round((user + system) / 1000)} ms of CPU`,
  );
  return result;
}

const db = await database();
const user = await db.user.create({
  data: { id: 'i', name: 'Instructor', username: 'i', email: 'i', role: 'instructor' },
});
const viewer = { ...user, login: user.username };
const made = await createClass(viewer, { title: 'Bench', course: 'exam-hall', timeZone: 'UTC' });
const seats = await db.seat.createManyAndReturn({
  data: Array.from({ length: students }, (_, n) => ({ classId: made.id, name: `Student ${n}`, token: `${n}` })),
});
const assignment = await createAssignment(
  { viewer, class: made, role: 'instructor' },
  { kind: 'quiz', from: 'assessment', id: 'midterm' },
  settingsSchema.parse({ title: 'Midterm', rules: { timeLimitMinutes: 30 } }),
);

const attempts = await timed(`${students} starts`, () =>
  Promise.all(seats.map((seat) => startAttempt(assignment, seat, { number: 1 }))),
);
const save = { answer: 'sealed-key', revision: 1 };
await timed(`${students} saves`, () => Promise.all(attempts.map((attempt) => saveAnswer(attempt, 'password', save))));
await timed(`${students} polls`, () => Promise.all(attempts.map((attempt) => pulseOf(attempt))));
await timed(`Ending and scoring ${students}`, () => sweep(new Date(Date.now() + 3_600_000)));
const scored = await db.attempt.count({ where: { points: 1 } });
console.log(`${scored} of ${students} have the score of what they saved.`);
process.exitCode = scored === students ? 0 : 1;

graderPool().close();
await db.$disconnect();
rmSync(data, { recursive: true });
