// Times the largest class through import, a second import, and bulk approval. Run: npx tsx scripts/bench/roster-import.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importRoster, previewImport } from '../../lib/classroom/enrolment/import-roster.ts';
import { decideRequests, listRequests } from '../../lib/classroom/enrolment/joining.ts';
import { listSeats } from '../../lib/classroom/enrolment/seats.ts';
import { MAX_STUDENTS } from '../../lib/classroom/rosters/limits.ts';
import { createClass } from '../../lib/classroom/teaching/create-class.ts';
import { database } from '../../lib/db/database.ts';

const dir = mkdtempSync(join(tmpdir(), 'warren-bench-'));
process.env.WARREN_DATA = dir;

async function timed<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  console.log(`${what}: ${Math.round(performance.now() - start)} ms, ${Math.round((user + system) / 1000)} ms of CPU`);
  return result;
}

const db = await database();
const ids = Array.from({ length: MAX_STUDENTS }, (_, at) => `s${at}`);
await db.user.createMany({
  data: ['teacher', ...ids].map((id) => ({ id, name: `Student ${id}`, username: id, email: id })),
});
const viewer = { id: 'teacher', name: 'Teacher', login: 'teacher', role: 'instructor', isAuthor: false } as const;
const made = await createClass(viewer, { title: 'Large', course: 'rabbitmq', timeZone: 'UTC' });
const staff = { viewer, class: made, role: 'instructor' } as const;
async function timeImport(what: string, titles: string, rowOf: (id: string) => string) {
  const file = Buffer.from([titles, ...ids.map(rowOf)].join('\n'));
  const { revision } = await previewImport(staff, file, {});
  await timed(what, () => importRoster(staff, file, { remove: [], revision }));
}

await timeImport(`Import ${ids.length} students`, 'Name,Login', (id) => `Student ${id},${id}`);
await timeImport('Import with every section changed', 'Login,Section', (id) => `${id},B`);
await timeImport('Import with every email changed', 'Login,Email', (id) => `${id},${id}@example.edu`);
await db.joinRequest.createMany({ data: ids.map((id) => ({ classId: made.id, userId: id, knownAs: id })) });
const approve = await timed('Suggest a seat for each', () => listRequests(staff));
await timed('Approve them all', () => decideRequests(staff, { approve, decline: [] }));
await timed('List the roster', () => listSeats(staff));
await db.$disconnect();
rmSync(dir, { recursive: true });
