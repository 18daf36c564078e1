// Rows as release 0.1.0 stored them, with several people called Sam Lee.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, inject, onTestFinished, test } from 'vitest';
import { deletePeople } from '@/lib/classroom/personal-data/erase.ts';
import { HISTORY_TABLE } from '@/lib/db/migration-files.ts';
import { openPostgres } from '@/lib/db/postgresql.ts';
import { openSqlite } from '@/lib/db/sqlite.ts';
import { withSqliteFile } from '@/lib/db/tables.ts';
import { newDatabase } from '../../support/postgresql.mjs';
import { tempFolder } from '../../support/temp-folder.ts';

const day = (number) => `'2026-01-0${number}T00:00:00.000+00:00'`;

const ROWS = `
INSERT INTO "User" (id, name, username, email, "isAuthor", "createdAt", "updatedAt") VALUES
  ('first', 'Sam Lee', 'sam_1', '1', false, ${day(1)}, ${day(1)}), ('second', 'Sam Lee', 'sam.1', '2', true, ${day(4)}, ${day(4)}),
  ('student', 'Sam Lee', 'sam', '3', false, ${day(1)}, ${day(1)}), ('ada', 'Ada (Dr)', 'ada', '4', true, ${day(1)}, ${day(1)});
INSERT INTO "Class" (id, title, course, "timeZone", code) VALUES ('c', '', '', 'UTC', '');
INSERT INTO "Seat" (id, "classId", name, token) VALUES ('s1', 'c', '', '1'), ('s2', 'c', '', '2'), ('s3', 'c', '', '3');
INSERT INTO "Assignment" (id, "classId", title, source, snapshot, rules) VALUES ('a', 'c', '', '{}', '', '{}');
INSERT INTO "Attempt" (id, "seatId", number, "assignmentId", seed, "shownSnapshot", "gradedSnapshot", "startedAt", "maxPoints")
  SELECT id, id, 1, 'a', 0, '', '', ${day(1)}, 1 FROM "Seat";
INSERT INTO "Mark" ("attemptId", question, "markerName", revision, "updatedAt") VALUES
  ('s1', 'p', 'Sam Lee', 1, ${day(5)}), ('s1', 'q', 'Ada (Dr)', 1, ${day(5)}), ('s1', 'r', 'An erased person', 1, ${day(5)}),
  ('s2', 'p', 'Sam Lee', 1, ${day(5)}), ('s3', 'p', 'Sam Lee', 1, ${day(5)});
INSERT INTO "Override" ("assignmentId", "seatId", "markerName", revision) VALUES ('a', 's1', 'Sam Lee', 2), ('a', 's2', 'Sam Lee', 1);
INSERT INTO "StudioVersion" (id, course, path, text, "replacedBy", "replacedAt") VALUES
  ('1', '', '', '', 'Sam Lee', ${day(2)}), ('2', '', '', '', 'Sam Lee', ${day(5)}), ('3', '', '', '', 'Ada (Dr)', ${day(5)});
INSERT INTO "AuditEntry" (id, "actorId", "actorName", action, "assignmentId", "seatId", summary) VALUES
  ('m1', 'first', 'Sam Lee', 'score.mark', 'a', 's1', ''), ('m2', 'ada', 'Ada (Dr)', 'score.mark', 'a', 's1', 'As in (sam).'),
  ('m3', NULL, 'An erased person', 'score.mark', 'a', 's1', ''), ('m4', 'second', 'Sam Lee', 'score.mark', 'a', 's2', ''),
  ('m5', 'first', 'Sam Lee', 'score.mark', 'a', 's3', ''), ('m6', 'second', 'Sam Lee', 'score.mark', 'a', 's3', ''),
  ('o1', 'first', 'Sam Lee', 'score.override', 'a', 's1', ''), ('o2', 'second', 'Sam Lee', 'score.override', 'a', 's1', ''),
  ('o3', 'first', 'Sam Lee', 'score.override', 'a', 's2', ''),
  ('p1', 'ada', 'Ada (Dr)', 'account.powers', NULL, NULL, 'Sam Lee (sam_1) is no longer an author.'),
  ('p2', 'first', 'Sam Lee', 'staff.add', NULL, NULL, 'Added Ada (Dr) (ada) as an assistant.');`;

function released(dialect) {
  const folder = `prisma/migrations/${dialect}`;
  const migrations = readdirSync(folder).sort().slice(0, 2);
  const applied = (name) =>
    `${readFileSync(join(folder, name), 'utf8')}; INSERT INTO "_Migration" VALUES ('${name}', '')`;
  return [HISTORY_TABLE, ...migrations.map(applied), ROWS].join(';\n');
}

async function upgraded() {
  if (!inject('postgresql')) {
    const file = join(tempFolder({}), 'warren.db');
    await withSqliteFile(file, (client) => client.executeMultiple(`PRAGMA synchronous=OFF; ${released('sqlite')}`));
    return openSqlite(file);
  }
  const url = await newDatabase(inject('postgresql'));
  const client = new pg.Client(url);
  await client.connect();
  await client.query(released('postgresql')).finally(() => client.end());
  return openPostgres(url).then(({ client }) => client);
}

test('the release’s rows get the id of whoever made them, and none where that could be a namesake', async () => {
  const db = await upgraded();
  onTestFinished(() => db.$disconnect());
  const marks = await db.mark.findMany({ orderBy: [{ attemptId: 'asc' }, { question: 'asc' }] });
  expect(marks.map(({ markerId }) => markerId)).toEqual(['first', 'ada', null, 'second', null]);
  expect(marks.at(-1).markerName).toBe('Sam Lee');
  const overrides = await db.override.findMany({ orderBy: { seatId: 'asc' } });
  expect(overrides.map(({ markerId }) => markerId)).toEqual(['second', 'first']);
  const versions = await db.studioVersion.findMany({ orderBy: { id: 'asc' } });
  expect(versions.map(({ authorId }) => authorId)).toEqual(['first', null, 'ada']);
  const naming = await db.auditEntry.findMany({ where: { subjectId: { not: null } }, orderBy: { id: 'asc' } });
  expect(naming.map(({ id, subjectId }) => `${id} ${subjectId}`)).toEqual(['p1 first', 'p2 ada']);

  async function namesAfterErasing(id) {
    await db.$transaction((tx) => deletePeople(tx, { userIds: [id], logins: [], seatIds: [] }));
    const mark = await db.mark.findFirst({ where: { attemptId: 's3' } });
    return [mark.markerName, (await db.studioVersion.findUnique({ where: { id: '2' } })).replacedBy];
  }
  expect(await namesAfterErasing('student')).toEqual(['Sam Lee', 'Sam Lee']);
  expect(await namesAfterErasing('first')).toEqual(['A member of staff', 'A member of staff']);
  expect((await db.mark.findFirst({ where: { attemptId: 's2' } })).markerName).toBe('Sam Lee');
});
