// Usage: npm run build && npx tsx scripts/bench/database-faults.ts [--port N] [--sqlite] [--small-disk DIR] [FAULT ...].
// Breaks the database under a running site, in each way in turn. Exits 1 if a request gets a 500, if health is not 503
// meanwhile, or if the site does not recover. `full` fills DIR, which must be a file system of its own, of about 100 MB.
import assert from 'node:assert/strict';
import { randomBytes, randomUUID } from 'node:crypto';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pg from 'pg';
import { loadAssignment } from '../../lib/classroom/assignments/schedule.ts';
import { startAttempt } from '../../lib/classroom/attempts/start.ts';
import { database } from '../../lib/db/database.ts';
import { freePort, runSql, startPostgres } from '../../tests/support/postgresql.mjs';
import { LAB_QUESTION, PASSWORD, setUpHall } from './hall/set-up.ts';
import { Instance } from './instance.ts';

const { values, positionals } = parseArgs({
  options: { port: { type: 'string' }, sqlite: { type: 'boolean' }, 'small-disk': { type: 'string' } },
  allowPositionals: true,
});
const disk = values['small-disk'];
const data = mkdtempSync(join((values.sqlite && disk) || tmpdir(), 'warren-bench-'));
const postgres = await startPostgres({ under: values.sqlite ? undefined : disk });
const administer = (sql: string) => runSql(`${postgres.url}/postgres`, sql);
for (const sql of ['CREATE ROLE site LOGIN', 'CREATE DATABASE site']) await administer(sql);
await runSql(`${postgres.url}/site`, 'CREATE SCHEMA AUTHORIZATION site');
const url = `${postgres.url.replace('warren@', 'site@')}/site`;
Object.assign(process.env, { WARREN_DATA: data, WARREN_URL: '', WARREN_PIKA: 'installed' });
process.env.DATABASE_URL = values.sqlite ? '' : url;

const db = await database();
const assignment = await loadAssignment(await setUpHall(1));
const attempt = await startAttempt(assignment, await db.seat.findFirstOrThrow(), { number: 1 });
await db.$disconnect();
const site = new Instance(Number(values.port ?? (await freePort())));

let [cookie, revision] = ['', 0];
const send = (method: string, path: string, body?: object) =>
  fetch(`http://127.0.0.1:${site.port}/api/${path}`, { method, body: JSON.stringify(body), headers: { cookie } });
const source = () => ({ 'checkout.js': `// ${randomBytes(45_000).toString('hex')}` });
const signIn = () => send('POST', 'account/sign-in', { login: 's0', password: PASSWORD });
const REQUESTS = {
  health: () => send('GET', 'health'),
  save: () => send('PUT', `attempts/${attempt.id}/answers/${LAB_QUESTION}`, { answer: source(), revision: ++revision }),
  poll: () => send('GET', `attempts/${attempt.id}`),
  progress: () => send('PATCH', 'courses/rabbitmq/lessons/persistence/progress', { completed: true }),
  signIn,
  signUp: () => send('POST', 'account/sign-up', { login: randomUUID(), password: PASSWORD }),
};

const endConnections = () =>
  administer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'site'`);
const setThenEnd = (sql: string) => administer(`ALTER DATABASE site ${sql}`).then(endConnections);

/** Each begins a fault, and resolves to the function that ends it. */
const FAULTS: Record<string, () => Promise<() => Promise<unknown>>> = {
  stopped: () => postgres.halt('SIGINT').then(() => postgres.start),
  crashed: () => postgres.halt('SIGQUIT').then(() => postgres.start),
  refusing: () => setThenEnd('ALLOW_CONNECTIONS false').then(() => () => setThenEnd('ALLOW_CONNECTIONS true')),
  crowded: () => setThenEnd('CONNECTION LIMIT 0').then(() => () => setThenEnd('CONNECTION LIMIT -1')),
  async killed() {
    // Every query of the site's waits for these locks, and is killed while it does.
    const holder = new pg.Client(`${postgres.url}/site`);
    await holder.connect();
    await holder.query('BEGIN; LOCK site."Setting", site."Session", site."User", site."Guesses"');
    const killing = setInterval(endConnections, 200);
    return () => holder.end().finally(() => clearInterval(killing));
  },
  async standby() {
    await postgres.halt('SIGINT');
    writeFileSync(join(postgres.dir, 'standby.signal'), '');
    await postgres.start();
    return () => administer('SELECT pg_promote()');
  },
  async frozen() {
    postgres.signalAll('SIGSTOP');
    return async () => postgres.signalAll('SIGCONT');
  },
  async full() {
    assert(disk, '`full` needs --small-disk');
    const filler = join(disk, 'filler');
    assert.throws(() => {
      for (let megabytes = 0; megabytes < 500; megabytes++) appendFileSync(filler, Buffer.alloc(1e6));
    }, /ENOSPC/);
    await sleep(1100);
    if (values.sqlite) assert.equal((await REQUESTS.health()).status, 503);
    // The database's files have gaps to use up first.
    for (let count = 0; count < 200 && (await REQUESTS.save()).ok; count++);
    return async () => rmSync(filler);
  },
};

async function timed(request: () => Promise<Response>) {
  const started = Date.now();
  const reply = await request();
  const { message, reason } = (await reply.json()) as { message?: string; reason?: string };
  return { status: reply.status, ms: Date.now() - started, says: (message ?? reason)?.split('. ')[0] };
}

async function tryFault(name: string): Promise<void> {
  const mend = await (FAULTS[name] ?? assert.fail(`The faults are ${Object.keys(FAULTS).join(', ')}.`))();
  // Health remembers its last write for a second.
  await sleep(1100);
  const asked = Object.entries(REQUESTS).map(async ([request, call]) => ({ request, ...(await timed(call)) }));
  // Timed work waits for the database to come back, so not every reply comes before that.
  await Promise.race([Promise.all(asked), sleep(name === 'frozen' ? 27_000 : 2500)]);
  await mend();
  const replies = await Promise.all(asked);
  console.log(name);
  console.table(replies);
  assert.equal(replies[0]?.status, 503);
  assert.deepEqual(
    replies.filter(({ status }) => status !== 200 && status !== 503),
    [],
  );
  await sleep(1100);
  for (const [request, call] of Object.entries(REQUESTS))
    assert.equal((await call()).status, 200, `${request} afterwards`);
}

try {
  await site.start();
  cookie = (await signIn()).headers
    .getSetCookie()
    .map((one) => one.split(';')[0])
    .join('; ');
  const possible = Object.keys(FAULTS).filter((name) => (name === 'full' ? disk : !values.sqlite));
  for (const name of positionals.length > 0 ? positionals : possible) await tryFault(name);
} finally {
  postgres.signalAll('SIGCONT');
  await site.kill();
  await postgres.stop();
  rmSync(data, { recursive: true, force: true });
}
