// Usage: npm run build && npx tsx scripts/bench/progress.ts [RUNS]. Times the progress page over HTTP, for 300 and 3,000
// students at the end of a term, with the server's CPU time. Exits 1 if it opens slower than its budget.
import { randomUUID } from 'node:crypto';
import { findCourse } from '../../lib/content/catalog.ts';
import { findLab } from '../../lib/content/find-lab.ts';
import { database } from '../../lib/db/database.ts';
import { found } from '../../lib/words/refusal.ts';
import { OPENS_WITHIN_MS, timed, withLargeClasses } from './staff-pages.ts';

const CODE = JSON.stringify({ 'worker.js': '// A line of a student’s answer.\n'.repeat(40) });

/** Each has done from half to all of the labs, with a draft and a pass of each. One in five is stuck on the next. */
async function addPractice({ classId, size }: { classId: string; size: number }): Promise<void> {
  const db = await database();
  const course = found(findCourse('rabbitmq'), 'course');
  const labs = course.lessons.flatMap(({ id: lesson, labIds }) => labIds.map((lab) => ({ lesson, lab })));
  const seats = await db.seat.findMany({ where: { classId } });
  await db.user.createMany({
    data: seats.map(({ id, name }) => ({ id, name, username: id, email: `${id}@example.invalid` })),
  });
  await db.$executeRaw`UPDATE "Seat" SET "userId" = id WHERE "classId" = ${classId}`;
  await db.attempt.deleteMany({
    where: { seat: { classId, login: { endsWith: '7' } }, assignment: { title: { endsWith: '5' } } },
  });
  const now = new Date();
  for (const [index, { lesson, lab }] of labs.entries()) {
    const goal = (await findLab(course, lab))?.value?.outline.goals[0]?.id;
    const reach = `(${labs.length} - CAST(substr(login, 2) AS INTEGER) % ${Math.floor(labs.length / 2)})`;
    const from = (test: string) => `FROM "Seat" WHERE "classId" = '${classId}' AND ${reach} ${test} ${index}`;
    const streak = `CASE WHEN ${reach} > ${index} THEN 0 WHEN login LIKE '%3' OR login LIKE '%6' THEN 4 ELSE 1 END`;
    const run = (sql: string, ...values: unknown[]) => db.$executeRawUnsafe(sql, ...values);
    await run(
      `INSERT OR IGNORE INTO "LessonProgress" ("userId", course, lesson, "visitedAt", "completedAt")
      SELECT id, 'rabbitmq', ?, ?, ? ${from('>=')}`,
      lesson,
      now,
      now,
    );
    await run(
      `INSERT INTO "Draft" ("userId", course, lab, language, files, revision, "updatedAt")
      SELECT id, 'rabbitmq', ?, 'javascript', ?, 'a.1', ? ${from('>=')}`,
      lab,
      CODE,
      now,
    );
    await run(
      `INSERT INTO "Submission" (id, "userId", "requestId", course, lab, language, files, seed, status, passed, grade)
      SELECT id || ?, id, ?, 'rabbitmq', ?, 'javascript', ?, 1, 'graded', true, '{}' ${from('>')}`,
      lab,
      randomUUID(),
      lab,
      CODE,
    );
    await run(
      `INSERT INTO "LabActivity" (id, "seatId", "userId", lab, runs, "failedRuns", "failedInARow", "mostGoalsMet", hints,
        misses, missed, "lastReport", "ranAt", "activeAt")
      SELECT id || ?, id, id, ?, 5, 4, ${streak}, 1, 1, '{}', ?, '', ?, ? ${from('>=')}`,
      lab,
      lab,
      JSON.stringify([goal]),
      now,
      now,
    );
  }
  console.log(`${size} students, with ${await db.labActivity.count({ where: { seat: { classId } } })} labs begun`);
}

const PAGES = {
  'Open it': '',
  'One module': '?module=5',
  'Search it': '?q=student+12',
  'Who is behind': '?show=behind',
};

await withLargeClasses(addPractice, async (server, origin, classes) => {
  console.log(`${'Milliseconds'.padEnd(16)}     300     CPU   3,000     CPU`);
  for (const [name, query] of Object.entries(PAGES)) {
    const cells: number[] = [];
    for (const { classId, cookie, size } of classes) {
      const { ms, cpuMs } = await timed(server, async () => {
        const page = await (await fetch(`${origin}/teach/${classId}/progress${query}`, { headers: { cookie } })).text();
        if (!page.includes('Stuck on') || !page.includes('Passed, %'))
          throw new Error(`${name}: this is not the page.`);
      });
      cells.push(ms, cpuMs);
      if (ms > (OPENS_WITHIN_MS[size] ?? 0)) process.exitCode = 1;
    }
    console.log(name.padEnd(16) + cells.map((cell) => String(cell).padStart(8)).join(''));
  }
  if (process.exitCode) console.log('OVER BUDGET');
});
