import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/temp-folder.ts';

// Past bin/warren.mjs, which would build the site first. The browser tests cover a start that succeeds.
const MAIN = "process.exit(await (await import('./dist/cli/main.js')).main(['start', ...process.argv.slice(1)]))";

function start(args, settings = {}) {
  const env = { PATH: process.env.PATH, WARREN_PIKA: 'installed', WARREN_DATA: tempFolder(), ...settings };
  return new Promise((resolve) => {
    execFile(process.execPath, ['--input-type=module', '-e', MAIN, '--', ...args], { env }, (error, _, stderr) =>
      resolve({ status: error?.code, stderr }),
    );
  });
}

const refusal = (text) => ({ status: 2, stderr: expect.stringMatching(new RegExp(`^warren start: .*${text}.*\n$`)) });

test.each([
  [['--port', 'http'], {}, '--port takes a whole number'],
  [[], { PORT: '99999' }, 'PORT takes a whole number'],
  [[], { WARREN_URL: 'warren.example.edu' }, 'WARREN_URL must be an address'],
  [[], { WARREN_LOG: 'loud' }, 'WARREN_LOG must be'],
  [[], { DATABASE_URL: 'mysql://a:b@c/d' }, 'DATABASE_URL must look like'],
  [[], { WARREN_CONTENT: 'no/such/folder' }, 'which is not a folder'],
])('refuses %j %j in one line', async (args, settings, text) => {
  expect(await start(args, settings)).toEqual(refusal(text));
});

test('names a taken port', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { port } = other.address();
  expect(await start(['--port', String(port)])).toEqual(refusal(`port ${port} is in use`));
});

test('names a database that it cannot open', async () => {
  const dir = tempFolder({ 'warren.db': 'These are my notes, and not a database at all.'.repeat(50) });
  expect(await start([], { WARREN_DATA: dir })).toEqual(refusal(`cannot open the database ${join(dir, 'warren.db')}`));
});
