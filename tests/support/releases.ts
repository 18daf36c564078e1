import { studentsOf } from '@/lib/classroom/gradebook/book.ts';
import { plainCsv } from '@/lib/classroom/gradebook/export/plain-csv.ts';
import { columnsOf, gradeRows } from '@/lib/classroom/gradebook/gradebook.ts';
import { database } from '@/lib/db/database.ts';
import { modelOf } from '@/lib/db/tables.ts';

export const RELEASES = 'tests/fixtures/releases';

/** The sample class's export as it stood at `now`, and how many rows each of these tables has. */
export async function summary(now: number, tables: string[]) {
  const db = await database();
  const { id } = await db.class.findFirstOrThrow({ where: { isSample: true } });
  const columns = await columnsOf(id);
  const counts = tables.map(async (name) => [name, await modelOf(db, { name, key: [] }).count()]);
  return {
    now,
    rows: Object.fromEntries(await Promise.all(counts)),
    export: plainCsv(columns, await gradeRows(columns, await studentsOf(id), new Date(now))).split('\r\n'),
  };
}

export const LEARNER = { login: 'sample-learner', password: 'sample password' };
export const DRAFT_ROUTE = 'courses/rabbitmq/labs/orders-survive/drafts/javascript';
export const DRAFT = { files: { 'checkout.js': '// Unfinished: é, 漢, \u0000\n' }, revision: 'a.1' };
export const KEPT_LAB = 'ours/first-lab/javascript';
