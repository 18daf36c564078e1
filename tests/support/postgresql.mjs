// A throwaway PostgreSQL, from the copy that is installed.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root. */
const NOBODY = 65_534;

function programs() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const dir = [...process.env.PATH.split(delimiter), ...debian].find((one) => existsSync(join(one, 'initdb')));
  if (!dir) throw new Error('These tests need PostgreSQL. Install it, or put its `initdb` on PATH.');
  return dir;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

export async function startPostgres({ durable = false, under = tmpdir() } = {}) {
  const [bin, dir, port] = [programs(), mkdtempSync(join(under, 'warren-postgresql-')), await freePort()];
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (owner.uid) chownSync(dir, NOBODY, NOBODY);
  const options = { ...owner, cwd: dir };
  execFileSync(
    join(bin, 'initdb'),
    ['-D', dir, '-U', 'warren', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    options,
  );
  const settings = ['-D', dir, '-p', port, '-h', '127.0.0.1', '-k', '', ...(durable ? [] : ['-F'])];
  let server;
  async function start() {
    server = spawn(join(bin, 'postgres'), settings, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    await new Promise((ready, failed) => {
      server.stderr.on('data', (text) => String(text).includes('ready to accept') && ready());
      server.on('exit', () => failed(new Error('PostgreSQL did not start.')));
    });
  }
  async function halt(signal) {
    if (server.kill(signal)) await once(server, 'exit');
  }
  await start();
  return {
    url: `postgresql://warren@127.0.0.1:${port}`,
    dir,
    start,
    halt,
    /** The postmaster first, so that it forks nothing meanwhile. Only on Linux. */
    signalAll(signal) {
      if (!server.kill(signal)) return;
      const children = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, 'utf8');
      for (const child of children.match(/\d+/g) ?? []) process.kill(Number(child), signal);
    },
    async stop() {
      await halt('SIGQUIT');
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

export async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** Resolves to the address of a new, empty database on that server. */
export async function newDatabase(serverUrl) {
  const name = `warren_${randomUUID().slice(0, 8)}`;
  await runSql(`${serverUrl}/postgres`, `CREATE DATABASE ${name}`);
  return `${serverUrl}/${name}`;
}
