// Usage: npx tsx tests/support/keep-release.ts NAME. Keeps a populated database of this release, which every later one must open whole.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { POST as signUp } from '@/app/api/account/sign-up/route.ts';
import { PUT as saveDraft } from '@/app/api/courses/[course]/labs/[lab]/drafts/[language]/route.ts';
import { PATCH as saveProgress } from '@/app/api/courses/[course]/lessons/[lesson]/progress/route.ts';
import { seedDemo } from '@/lib/classroom/demo/seed.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { backUp } from '@/lib/db/backup.ts';
import { tablesIn } from '@/lib/db/tables.ts';
import { DRAFT, LEARNER, RELEASES, summary } from './releases.ts';

const [name = ''] = process.argv.slice(2);
const stem = join(RELEASES, name);
if (!/^[\w.-]+$/.test(name) || existsSync(`${stem}.json`)) {
  console.error('Usage: npx tsx tests/support/keep-release.ts NAME, with a name that is not taken');
  process.exit(2);
}

const dir = mkdtempSync(join(tmpdir(), 'warren-release-'));
Object.assign(process.env, { WARREN_DATA: dir, DATABASE_URL: '' });
await seedDemo();
const context = (params = {}) => ({ params: Promise.resolve(params) });
const send = (method, body, cookie = '') =>
  new Request('http://localhost/api', { method, body: JSON.stringify(body), headers: { cookie } });
const [cookie] = (await signUp(send('POST', LEARNER), context())).headers.getSetCookie()[0].split(';');
const place = { course: 'rabbitmq', lesson: 'persistence', lab: 'orders-survive', language: 'javascript' };
await saveDraft(send('PUT', { ...DRAFT, base: null }, cookie), context(place));
await saveProgress(send('PATCH', { completed: true }, cookie), context(place));
gradingQueue().stop();
const file = join(dir, 'backup.db');
await backUp(file);
const tables = (await tablesIn(file)).map((table) => table.name);
writeFileSync(`${stem}.json`, `${JSON.stringify(await summary(Date.now(), tables), null, 2)}\n`);
writeFileSync(`${stem}.db.gz`, gzipSync(readFileSync(file), { level: 9 }));
rmSync(dir, { recursive: true });
process.exit(0);
