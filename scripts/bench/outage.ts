// Usage: npm run build && npx tsx scripts/bench/outage.ts [--instances N] [--port N] [pause|kill ...]. Twenty students sit
// a quiz on PostgreSQL, through an outage over its closing time. `pause` stops PostgreSQL for 30 s, and `kill` the servers.
// Exits 1 unless every save that arrived counts, the keys are held, and giving the time back lets the rest in.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { signIn } from '../../lib/classroom/accounts/accounts.ts';
import { loadAssignment } from '../../lib/classroom/assignments/schedule.ts';
import { settingsSchema } from '../../lib/classroom/assignments/settings.ts';
import { paperOf } from '../../lib/classroom/attempts/answers.ts';
import { outagesIn, settleOutages } from '../../lib/classroom/attempts/outages.ts';
import { startAttempt } from '../../lib/classroom/attempts/start.ts';
import { staffOf } from '../../lib/classroom/classes/access.ts';
import { overviewFor } from '../../lib/classroom/gradebook/overview.ts';
import { createAssignment } from '../../lib/classroom/teaching/assignments.ts';
import { database } from '../../lib/db/database.ts';
import { shownAnswer } from '../../lib/quiz/handles.ts';
import { keyOf } from '../../lib/quiz/review.ts';
import { freePort, newDatabase, startPostgres } from '../../tests/support/postgresql.mjs';
import { PASSWORD, setUpHall } from './hall/set-up.ts';
import { Instance } from './instance.ts';

const STUDENTS = 20;
const OUTAGE_MS = 30_000;
const DOWN_BEFORE_CLOSING_MS = 4000;

const { values, positionals } = parseArgs({
  options: { instances: { type: 'string', default: '1' }, port: { type: 'string' } },
  allowPositionals: true,
});
const data = mkdtempSync(join(tmpdir(), 'warren-bench-'));
const postgres = await startPostgres();
Object.assign(process.env, {
  WARREN_DATA: data,
  WARREN_URL: '',
  WARREN_PIKA: 'installed',
  DATABASE_URL: await newDatabase(postgres.url),
});
const servers: Instance[] = [];
for (let n = 0; n < Number(values.instances); n++)
  servers.push(new Instance(values.port ? Number(values.port) + n : await freePort()));

const db = await database();
const { classId } = await loadAssignment(await setUpHall(STUDENTS));
const staff = await staffOf(
  { id: 'teacher', name: 'Teacher', login: 'teacher', role: 'instructor', isAuthor: false },
  classId,
  'edit',
);
const seats = await db.seat.findMany({ where: { classId } });
const cookies = await Promise.all(
  seats.map(async ({ name }) =>
    (await signIn({ login: name, password: PASSWORD }, new Headers()))
      .getSetCookie()
      .map((one) => one.split(';')[0])
      .join('; '),
  ),
);

async function sitThrough(outage: string): Promise<void> {
  const closesAt = new Date(Date.now() + 12_000);
  const settings = settingsSchema.parse({
    title: outage,
    closesAt: closesAt.toISOString(),
    rules: { timeLimitMinutes: 30 },
  });
  const quiz = await createAssignment(staff, { kind: 'quiz', from: 'lesson', id: 'persistence' }, settings);
  const senders = await Promise.all(
    seats.map(async (seat, n) => {
      const attempt = await startAttempt(quiz, seat, { number: 1 });
      const question = (await paperOf(attempt)).find(({ type }) => type === 'single');
      assert(question);
      const url = `http://127.0.0.1:${servers[n % servers.length]?.port}/api/attempts/${attempt.id}/answers/${question.id}`;
      const body = JSON.stringify({ answer: shownAnswer(question, keyOf(question) ?? ''), revision: 1 });
      const headers = { cookie: cookies[n] ?? '' };
      return () =>
        fetch(url, { method: 'PUT', body, headers }).then(
          ({ status }) => status,
          () => 0,
        );
    }),
  );
  const saveAll = async () =>
    (await Promise.all(senders.map((send) => send()))).filter((status) => status === 200).length;
  const scored = () => db.attempt.count({ where: { assignmentId: quiz.id, points: { gt: 0 } } });
  const showsKeys = async () =>
    (await Promise.all(seats.map((seat) => overviewFor(seat, quiz)))).some(({ released }) => released.answers);

  await sleep(closesAt.getTime() - DOWN_BEFORE_CLOSING_MS - Date.now());
  if (outage === 'pause') postgres.signalAll('SIGSTOP');
  else await Promise.all(servers.map((server) => server.kill()));
  const saving = saveAll();
  await sleep(OUTAGE_MS);
  if (outage === 'pause') postgres.signalAll('SIGCONT');
  else await Promise.all(servers.map((server) => server.start()));
  const saved = await saving;
  await sleep(7000);
  const notice = (await outagesIn(classId)).find(({ id }) => id === quiz.id);
  const seen = {
    saved,
    scored: await scored(),
    outages: notice?.outages.length,
    lostTime: notice?.students.length,
    showsKeys: await showsKeys(),
  };
  console.log(outage, seen);
  const arrived = outage === 'pause' ? STUDENTS : 0;
  assert.deepEqual(seen, { saved: arrived, scored: arrived, outages: 1, lostTime: STUDENTS, showsKeys: false });

  await settleOutages(staff, quiz, { givesTimeBack: true });
  const after = { saved: await saveAll(), showsKeys: await showsKeys() };
  console.log('with the time given back', after);
  assert.deepEqual(after, { saved: STUDENTS, showsKeys: false });
}

try {
  for (const server of servers) await server.start();
  for (const outage of positionals.length > 0 ? positionals : ['pause', 'kill']) await sitThrough(outage);
} finally {
  postgres.signalAll('SIGCONT');
  await Promise.all(servers.map((server) => server.kill()));
  await db.$disconnect();
  await postgres.stop();
  rmSync(data, { recursive: true, force: true });
}
