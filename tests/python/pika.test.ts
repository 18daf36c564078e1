import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { fetchWheel, findPika } from '@/lib/hosts/node/pika.ts';
import { tempFolder } from '../support/temp-folder.ts';

afterEach(() => vi.unstubAllEnvs());

const wheelOf = (version) =>
  zipSync({ 'pika/__init__.py': strToU8(`__version__ = '${version}'\n`), 'pika-1.dist-info/METADATA': strToU8('x') });

test('a wheel is fetched once, and only if its hash is right', async () => {
  const bytes = wheelOf('1.3.2');
  let requests = 0;
  const server = createServer((_, response) => response.end(++requests && bytes)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const wheel = {
    url: `http://127.0.0.1:${server.address().port}/`,
    sha256: createHash('sha256').update(bytes).digest('hex'),
  };
  const cache = tempFolder();
  await expect(fetchWheel({ ...wheel, sha256: '0'.repeat(64) }, cache)).rejects.toThrow('right hash');
  for (const _ of [1, 2]) expect(Object.keys(await fetchWheel(wheel, cache))).toEqual(['pika/__init__.py']);
  expect(requests).toBe(2);
});

test('WARREN_PIKA names a copy, and a bad one switches Python off with the way back', async () => {
  const dir = tempFolder({ 'new.whl': wheelOf('1.4.0'), 'old.whl': wheelOf('1.1.0') });
  const found = (name) => vi.stubEnv('WARREN_PIKA', join(dir, name)) && findPika();
  expect(await found('new.whl')).toHaveProperty('files');
  expect((await found('old.whl')).off).toMatch(/1\.2 or newer.*To switch it on/);
  expect((await found('missing')).off).toMatch(/ENOENT.*To switch it on/);
  vi.stubEnv('WARREN_PIKA', 'off');
  expect((await findPika()).off).toMatch(/To switch it on.*without WARREN_PIKA=off/);
});
