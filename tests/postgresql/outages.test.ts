// scripts/bench/database-faults.ts tries the faults that need a server of their own.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterEach, beforeEach, expect, inject, onTestFinished, test, vi } from 'vitest';
import { auth } from '@/lib/classroom/accounts/auth.ts';
import { database } from '@/lib/db/database.ts';
import { openPool } from '@/lib/db/postgresql-pool.ts';
import { checkWriting } from '@/lib/db/write-check.ts';
import { explainFailure } from '@/lib/hosts/node/failures.ts';
import { PASSWORD, student, visitor, withFreshSite } from '../support/api.ts';
import { runSql } from '../support/postgresql.mjs';

withFreshSite();
beforeEach(() => {
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  vi.spyOn(console, 'error').mockReturnValue();
});
afterEach(() => vi.restoreAllMocks());

const name = () => new URL(process.env.DATABASE_URL).pathname.slice(1);
const administer = (sql) => runSql(`${inject('postgresql')}/postgres`, sql);
const endConnections = () =>
  administer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name()}'`);
const saying = (words) => ({ status: 503, body: { message: expect.stringContaining(words) } });
const signUp = (login) => visitor()('POST', 'account/sign-up', { login, password: PASSWORD });

test('a database that refuses connections gives 503, and accounts that first started then work afterwards', async () => {
  await database();
  await administer(`ALTER DATABASE ${name()} ALLOW_CONNECTIONS false`);
  await endConnections();
  const refused = [await signUp('ada'), await auth().catch(explainFailure)];
  await administer(`ALTER DATABASE ${name()} ALLOW_CONNECTIONS true`);
  expect(refused).toEqual([saying('cannot be reached'), 'The database cannot be reached.']);
  await student('ada');
});

test('a transaction whose connection is killed fails as an outage, and gives its connection back', async () => {
  const db = await database();
  for (let round = 0; round < 11; round++) {
    const killed = db.$transaction(async (tx) => {
      await tx.setting.create({ data: { key: 'undone', value: '' } });
      await tx.$executeRaw`SELECT pg_terminate_backend(pg_backend_pid())`;
    });
    expect(await killed.catch(explainFailure)).toBe('The database cannot be reached.');
  }
  expect(await db.setting.count({ where: { key: 'undone' } })).toBe(0);
});

test('a read-only database is named, and the connections to it are not kept', async () => {
  await administer(`ALTER DATABASE ${name()} SET default_transaction_read_only = on`);
  await (await database()).$disconnect();
  const refused = [await signUp('bo'), await checkWriting().catch(explainFailure)];
  await administer(`ALTER DATABASE ${name()} RESET default_transaction_read_only`);
  expect(refused).toEqual([saying('read-only'), expect.stringContaining('read-only')]);
  await checkWriting();
});

test('a full disk is named even where better-auth hides the error', async () => {
  await runSql(
    process.env.DATABASE_URL,
    `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
     CREATE TRIGGER refuse BEFORE INSERT ON "User" EXECUTE FUNCTION refuse()`,
  );
  expect(await signUp('cy')).toEqual(saying('disk is full'));
});

test('a slow query is waited for, and one to a server that has gone silent is not', async () => {
  const url = new URL(process.env.DATABASE_URL);
  const [port, sockets] = [Number(url.port), []];
  let isSilent = false;
  const relay = createServer((near) => {
    sockets.push(near.on('error', () => {}));
    if (isSilent) return;
    const far = connect(port, url.hostname).on('error', () => {});
    sockets.push(near.pipe(far));
    far.pipe(near);
  }).listen(0, url.hostname);
  await once(relay, 'listening');
  url.port = String(relay.address().port);
  const patience = (answerWithinMs) => openPool({ connectionString: url.href }, { askAfterMs: 20, answerWithinMs });
  const [patient, hasty] = [patience(20_000), patience(50)];
  onTestFinished(async () => {
    await Promise.all([patient.end(), hasty.end()]);
    for (const socket of sockets) socket.destroy();
    relay.close();
  });
  expect((await patient.query('SELECT pg_sleep(0.1)')).rowCount).toBe(1);

  hasty.once('connect', () => {
    isSilent = true;
    for (const socket of sockets.slice(-2)) socket.unpipe();
  });
  expect(await hasty.query('SELECT 1').catch(explainFailure)).toBe('The database cannot be reached.');
});
