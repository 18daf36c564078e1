// Usage: npm run build && npx tsx scripts/bench/submissions.ts [RUNS]. Times the zip of an exam's submissions over HTTP,
// for 300 and 3,000 students, and the saves of one more student meanwhile. Exits 1 if those are slower than their budget.
import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { signUp } from '../../lib/classroom/accounts/accounts.ts';
import { database } from '../../lib/db/database.ts';
import { found } from '../../lib/words/refusal.ts';
import { addExam, WRITTEN } from './exam.ts';
import type { LargeClass } from './large-class.ts';
import { timed, withLargeClasses } from './staff-pages.ts';

const SAVE_EVERY_MS = 50;
const SAVES_WITHIN_MS = 300;

/** The cookie of a student who has yet to start, by class. */
const latecomers = new Map<string, string>();

async function addExamAndLatecomer(made: LargeClass): Promise<void> {
  await addExam(made);
  const [{ classId, size }, db] = [made, await database()];
  const login = `latecomer-${size}`;
  latecomers.set(classId, (await signUp({ login, password: randomUUID() })).getSetCookie()[0]?.split(';')[0] ?? '');
  const { id: userId } = await db.user.findUniqueOrThrow({ where: { username: login } });
  await db.seat.create({ data: { classId, userId, name: login, token: randomUUID() } });
}

await withLargeClasses(addExamAndLatecomer, async (server, origin, classes) => {
  async function call(cookie: string | undefined, method: string, path: string, body?: object) {
    const response = await fetch(`${origin}/api/${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { cookie: `${cookie}` },
    });
    assert(response.ok, `${path}: ${response.status}`);
    return response;
  }
  for (const { classId, assignmentId, cookie, size } of classes) {
    const student = latecomers.get(classId);
    const attempt = await (await call(student, 'POST', `assignments/${assignmentId}/attempts`, { number: 1 })).json();
    const saves: number[] = [];
    let zip: Uint8Array | undefined;
    const { ms, cpuMs } = await timed(server, async () => {
      let isOver = false;
      const download = call(cookie, 'GET', `classes/${classId}/assignments/${assignmentId}/submissions`)
        .then(async (response) => new Uint8Array(await response.arrayBuffer()))
        .finally(() => {
          isOver = true;
        });
      while (!isOver) {
        const [start, base] = [performance.now(), saves.length];
        const save = { answer: `Draft ${base}`, revision: base + 1, base, writer: randomUUID() };
        assert((await (await call(student, 'PUT', `attempts/${attempt.id}/answers/why`, save)).json()).saved);
        saves.push(performance.now() - start);
        await sleep(SAVE_EVERY_MS);
      }
      zip = await download;
    });
    const names = Object.keys(unzipSync(found(zip, 'zip')));
    assert.equal(names.filter((name) => name.endsWith('answer.txt')).length, size * WRITTEN.length);
    saves.sort((a, b) => a - b);
    const [median = 0, p95 = 0] = [0.5, 0.95].map((share) => Math.round(saves[Math.floor(share * saves.length)] ?? 0));
    console.log(
      `${size} students: ${names.length} files, ${((zip?.length ?? 0) / 1e6).toFixed(1)} MB in ${ms} ms, with ${cpuMs} ms of CPU.`,
      `${saves.length} saves: median ${median} ms, p95 ${p95} ms.`,
    );
    if (p95 > SAVES_WITHIN_MS) process.exitCode = 1;
  }
  if (process.exitCode) console.log('OVER BUDGET');
});
