import { readdirSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { expect, inject, onTestFinished, test } from 'vitest';
import { HISTORY_TABLE } from '@/lib/db/migration-files.ts';
import { openPostgres } from '@/lib/db/postgresql.ts';
import { newDatabase } from '../support/postgresql.mjs';

const FOLDER = 'prisma/migrations/postgresql';

test('the attempts in a PostgreSQL database of release 0.1.0 get their states', async () => {
  const url = await newDatabase(inject('postgresql'));
  const client = new pg.Client(url);
  await client.connect();
  await client.query(HISTORY_TABLE);
  for (const name of readdirSync(FOLDER).sort().slice(0, 2)) {
    await client.query(`${readFileSync(`${FOLDER}/${name}`, 'utf8')}; INSERT INTO "_Migration" VALUES ('${name}', '')`);
  }
  await client.query(`
    INSERT INTO "Class" (id, title, course, "timeZone", code) VALUES ('c', '', '', 'UTC', '');
    INSERT INTO "Seat" (id, "classId", name, token) VALUES ('s', 'c', '', '');
    INSERT INTO "Assignment" (id, "classId", title, source, snapshot, rules) VALUES ('a', 'c', '', '', '', '');
    INSERT INTO "Attempt" (id, number, "submittedAt", "endedByClock", "assignmentId", "seatId", seed, "shownSnapshot", "gradedSnapshot", "startedAt", "maxPoints")
    SELECT *, 'a', 's', 0, '', '', now(), 1 FROM (VALUES ('1', 1, now(), false), ('2', 2, now(), true), ('3', 3, NULL, false)) AS old;
    INSERT INTO "AttemptAnswer" ("attemptId", question, answer, revision, "receivedAt") VALUES ('3', 'q', '{}', 1, now())`);
  await client.end();

  const { client: db } = await openPostgres(url);
  onTestFinished(() => db.$disconnect());
  expect(await db.attempt.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
    { state: 'submitted', savedAt: null },
    { state: 'collected' },
    { state: 'running', savedAt: expect.any(Date) },
  ]);
  expect(await db.class.findMany()).toMatchObject([{ needsUpgrade: true }]);
});
