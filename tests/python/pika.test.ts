import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { findPika, preferWheel } from '@/lib/hosts/node/pika.ts';
import { tempFolder } from '../support/temp-folder.ts';

afterEach(() => vi.unstubAllEnvs());

const wheelOf = (version) =>
  zipSync({ 'pika/__init__.py': strToU8(`__version__ = '${version}'\n`), 'pika-1.dist-info/METADATA': strToU8('x') });

const copyOf = (version) => ({ 'pika/__init__.py': `__version__ = '${version}'\n` });

/** Stands for PyPI. */
async function wheelServer(answer = (response, bytes) => response.end(bytes)) {
  const bytes = wheelOf('1.3.2');
  const requests = vi.fn((_, response) => answer(response, bytes));
  const server = createServer(requests).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return { requests, wheel: { version: '1.3.2', url: `http://127.0.0.1:${server.address().port}/`, sha256 } };
}

test('a wheel is fetched once, and only if its hash is right', async () => {
  const { wheel, requests } = await wheelServer();
  const cache = tempFolder();
  await expect(preferWheel({ ...wheel, sha256: '0'.repeat(64) }, cache)).rejects.toThrow('right hash');
  for (const _ of [1, 2]) expect(await preferWheel(wheel, cache)).toEqual(copyOf('1.3.2'));
  expect(requests).toHaveBeenCalledTimes(2);
});

test.each([
  ['1.2.0', '1.3.2', 1],
  ['1.3.1', '1.3.2', 1],
  ['1.3.2', '1.3.2', 0],
  ['1.10.0', '1.10.0', 0],
])('with pika %s installed, %s is used', async (installed, used, fetches) => {
  const { wheel, requests } = await wheelServer();
  expect(await preferWheel(wheel, tempFolder(), copyOf(installed))).toEqual(copyOf(used));
  expect(requests).toHaveBeenCalledTimes(fetches);
});

test.each([
  ['refuses', (response) => response.writeHead(403).end()],
  ['never answers', () => {}],
])('the old copy serves when the server %s, and it is not asked again at once', async (_, answer) => {
  const { wheel, requests } = await wheelServer(answer);
  const cache = tempFolder();
  for (const _ of [1, 2]) expect(await preferWheel(wheel, cache, copyOf('1.2.0'))).toEqual(copyOf('1.2.0'));
  expect(requests).toHaveBeenCalledTimes(1);
});

test('a copy without DeliveryMode comes with a warning', async () => {
  const dir = tempFolder({ 'new.whl': wheelOf('1.3.0'), 'old.whl': wheelOf('1.2.0') });
  const found = (name) => vi.stubEnv('WARREN_PIKA', join(dir, name)) && findPika();
  expect((await found('new.whl')).warning).toBeUndefined();
  expect((await found('old.whl')).warning).toMatch(/pika 1\.2\.0.*DeliveryMode.*pip install/);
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
