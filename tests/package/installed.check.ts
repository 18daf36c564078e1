// The tarball, as an institution would run it: outside the checkout, behind a TLS proxy.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { filesIn, install, warren } from './install.ts';
import { startProxy } from './tls-proxy.ts';

const LAB = 'rabbitmq/persistence/labs/orders-survive';
const PASSWORD = 'correct horse';

const dir = realpathSync(mkdtempSync(join(tmpdir(), 'warren package-')));
let home: string;
let shipped: string[];
const read = (path) => readFileSync(join(home, path), 'utf8');

beforeAll(() => {
  home = install(dir);
  shipped = filesIn(home);
});
afterAll(() => rmSync(dir, { recursive: true, force: true }));

test('it has every file of the course, and no data, tests or pika', () => {
  expect(filesIn(join(home, 'content'))).toEqual(filesIn(resolve('content')));
  const unwanted = /^(data|tests|scripts|dist\/browser-tests|\.next\/cache)\/|\.(db|whl)$|(^|\/)pika\/.*\.py$/;
  expect(shipped.filter((path) => unwanted.test(path))).toEqual([]);
  const texts = shipped.filter((path) => /\.(js|json|py)$/.test(path));
  expect(texts.filter((path) => read(path).includes('class BlockingChannel'))).toEqual([]);
});

test('the command imports only what the package depends on', () => {
  const imported = shipped
    .filter((path) => path.startsWith('dist/'))
    .flatMap((path) => [...read(path).matchAll(/^(?:import .*|\}) from "((?:@[\w-]+\/)?\w[\w:-]*).*";$/gm)])
    .map(([, name]) => name);
  const { dependencies } = JSON.parse(read('package.json'));
  expect(imported).toContain('esbuild');
  expect(imported.filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});

test('a new course passes its check, and takes the types of warren/lab from the package', async () => {
  expect(await warren(dir, ['new', 'course', 'ours']).ended).toMatchObject({ status: 0 });
  expect(await warren(dir, ['check', 'ours', '--strict', '--seeds', '1']).ended).toMatchObject({ status: 0 });
  expect(readFileSync(join(dir, 'ours/.warren/tsconfig.json'), 'utf8')).toContain(home);
  const tsc = spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), '-p', join(dir, 'ours')]);
  expect([String(tsc.stdout), tsc.status]).toEqual(['', 0]);
});

describe('behind a TLS proxy', () => {
  let [site, proxy, invitation] = [];

  beforeAll(async () => {
    proxy = await startProxy(dir);
    site = warren(dir, ['start', '--port', '0'], { WARREN_URL: proxy.origin, WARREN_LOG: 'requests' });
    proxy.upstream.port = Number((await site.printed(/through http:\/\/localhost:(\d+)/))[1]);
    invitation = new URL((await site.printed(/(\S+\/invitation\/\w+)\n/))[1]);
  });
  afterAll(() => {
    site?.child.kill('SIGKILL');
    proxy?.close();
  });

  test('it serves a lesson and grades its lab', async () => {
    const ada = proxy.visitor();
    await expect
      .poll(async () => (await ada('GET', '/api/health')).body, { timeout: 60_000 })
      .toEqual({ status: 'ok', database: 'ok', graders: 'ok' });
    const lesson = await ada('GET', '/courses/rabbitmq/persistence');
    expect(lesson.status).toBe(200);
    expect((await ada('GET', /\/_next\/static\/[^"]+\.js/.exec(lesson.body)[0])).status).toBe(200);

    await ada('POST', '/api/account/sign-up', { login: 'ada', password: PASSWORD });
    const path = '/api/courses/rabbitmq/labs/orders-survive/submissions';
    await ada('POST', path, { id: 'a', files: { 'checkout.js': read(`content/${LAB}/solution/checkout.js`) } });
    await expect
      .poll(async () => (await ada('GET', path)).body, { timeout: 60_000 })
      .toMatchObject([{ status: 'graded', grade: { passed: true } }]);
  });

  test('it serves Python', async () => {
    const guest = proxy.visitor();
    const { body: files } = await guest('GET', '/api/python');
    expect(files.map(({ name }) => name)).toEqual(expect.arrayContaining(['pyodide.asm.wasm', 'pika.json']));
    for (const { url } of files) expect((await guest('GET', url)).status, url).toBe(200);
  });

  test('links, cookies and redirects are those of the public address, and other sites are refused', async () => {
    const admin = proxy.visitor();
    expect(invitation.origin).toBe(proxy.origin);
    expect((await admin('GET', '/administration')).headers.location).toMatch(/^\/sign-in/);
    const account = { login: 'admin', password: PASSWORD };
    const { headers } = await admin('POST', `/api/account${invitation.pathname}`, { account });
    expect(headers['set-cookie'][0]).toMatch(/^__Secure-warren.*; Secure/);
    expect((await admin('GET', '/administration')).status).toBe(200);
    const invite = (from) => admin('POST', '/api/administration/invitations', {}, { origin: from });
    expect(new URL((await invite(proxy.origin)).body.link).origin).toBe(proxy.origin);
    expect((await invite('https://elsewhere.example')).status).toBe(403);
    expect(await admin('GET', '/teach/a%00b')).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('NUL') },
    });
  });

  test('told to stop, it still answers a request that is under way', async () => {
    const headers = { Expect: '100-continue' };
    const slow = request({ ...proxy.upstream, method: 'POST', path: '/api/account/sign-in', headers });
    await once(slow, 'continue');
    site.child.kill('SIGTERM');
    while (!site.output.stderr.includes('"stopping"')) await once(site.child.stderr, 'data');
    const [reply] = await once(slow.end(JSON.stringify({ login: 'ada', password: 'a wrong guess' })), 'response');
    expect(reply.resume().statusCode).toBe(401);
    expect((await site.ended).status).toBe(0);
  });

  test('its log is JSON lines with no secret, and its data is outside the package', () => {
    const { stderr, stdout } = site.output;
    const lines = stderr.trim().split('\n').map(JSON.parse);
    expect(lines).toContainEqual(expect.objectContaining({ path: '/api/account/invitation/…', status: 200 }));
    for (const secret of [invitation.pathname.split('/')[2], PASSWORD, 'a wrong guess', 'amqplib']) {
      expect(stderr).not.toContain(secret);
    }
    const database = join(dir, '.warren/warren.db');
    expect([stdout.includes(database), existsSync(database)]).toEqual([true, true]);
    expect(filesIn(home)).toEqual(shipped);
  });
});
