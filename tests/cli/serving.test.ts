import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { directRoutes } from '@/app/api/direct-routes.ts';
import { sendingAssets } from '@/lib/cli/start/assets.ts';
import { gathering, servingDirectly } from '@/lib/cli/start/direct.ts';
import { tellOutageApart } from '@/lib/cli/start/http.ts';
import { recentFailures } from '@/lib/db/recent-failures.ts';
import { routeModule } from '../support/api.ts';
import { tempFolder } from '../support/temp-folder.ts';

async function serve(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

describe('assets', () => {
  const FILE = '/vendor/runner/abc/worker.js';
  const policy = (value) => [{ key: 'Content-Security-Policy', value }];
  const rules = [
    { regex: '^/vendor/', headers: policy('general') },
    { regex: '^/vendor/runner/', headers: policy('particular') },
  ];

  function built() {
    const root = tempFolder({
      '.next/routes-manifest.json': JSON.stringify({ headers: rules }),
      '.next/static/chunks/a.js': 'run()',
      'public/vendor/runner/current': 'abc',
      [`public${FILE}`]: 'work()',
    });
    writeFileSync(`${root}/.next/static/chunks/a.js.br`, brotliCompressSync('run()'));
    writeFileSync(`${root}/public${FILE}.gz`, gzipSync('work()'));
    return root;
  }
  const serveFrom = (root) => serve(sendingAssets(root, (request, response) => response.end(`site ${request.url}`)));

  test.each([
    ['/_next/static/chunks/a.js', 'gzip, br, zstd', 'br', 'run()', null],
    ['/_next/static/chunks/a.js', 'identity', null, 'run()', null],
    [FILE, 'gzip, br', 'gzip', 'work()', 'particular'],
  ])('%s goes to a browser that takes %s with its headers', async (path, takes, encoding, body, rule) => {
    const reply = await fetch((await serveFrom(built())) + path, { headers: { 'accept-encoding': takes } });
    const names = ['content-encoding', 'content-security-policy', 'content-type', 'vary'];
    expect(names.map((name) => reply.headers.get(name))).toEqual([
      encoding,
      rule,
      'text/javascript',
      'Accept-Encoding',
    ]);
    expect(reply.headers.get('cache-control')).toContain('immutable');
    expect(await reply.text()).toBe(body);
  });

  test.each([
    ['a page', '/courses/a', {}],
    ['a missing file', '/vendor/runner/abc/other.js', {}],
    ['another spelling', '/vendor/%72unner/abc/worker.js', {}],
    ['a part', FILE, { range: 'bytes=5-1' }],
  ])('%s is left to the site', async (_, path, headers) => {
    const reply = await fetch((await serveFrom(built())) + path, { headers });
    expect([await reply.text(), reply.headers.get('cache-control')]).toEqual([`site ${path}`, null]);
  });

  test('a file that a rebuild has removed fails one request, and not the server', async () => {
    const root = built();
    const origin = await serveFrom(root);
    rmSync(`${root}/public${FILE}.gz`);
    await expect(fetch(origin + FILE).then((reply) => reply.text())).rejects.toThrow();
    expect(await (await fetch(`${origin}/_next/static/chunks/a.js`)).text()).toBe('run()');
  });
});

test('a page that fails is a 503 only while the database is failing', async () => {
  const origin = await serve(({ url }, response) => {
    tellOutageApart(response);
    Object.assign(response, { statusCode: Number(url.slice(1)) }).end();
  });
  const statuses = () => Promise.all([500, 404].map(async (status) => (await fetch(`${origin}/${status}`)).status));
  expect(await statuses()).toEqual([500, 404]);
  recentFailures().last = { kind: 'unreachable', words: '', at: Infinity };
  expect(await statuses()).toEqual([503, 404]);
});

describe('direct routes', () => {
  test.each([
    ['PUT', 'attempts/[attempt]/answers/[question]', { attempt: 'a-1', question: 'q_2' }],
    ['GET', 'attempts/[attempt]', { attempt: 'a-1' }],
    ['POST', 'attempts/[attempt]/submit', { attempt: 'a-1' }],
    ['POST', 'assignments/[assignment]/attempts', { assignment: 'b-1' }],
    [
      'GET',
      'assignments/[assignment]/versions/[version]/labs/[lab]/module',
      { assignment: 'b', version: 'c', lab: 'd-1' },
    ],
  ])('%s %s is the handler that Next would call', async (method, route, params) => {
    const asked = `${method} /api/${route.replace(/\[(\w+)\]/g, (_, name) => params[name])}`;
    const matching = directRoutes.filter(({ pattern }) => pattern.test(asked));
    expect(matching.map(({ handle }) => handle)).toEqual([(await routeModule(route))[method]]);
    expect({ ...matching[0].pattern.exec(asked).groups }).toEqual(params);
  });

  test('the handler gets the whole request, and anything large or unlisted goes to the site', async () => {
    const handle = async (request, { params }) =>
      Response.json([await params, request.headers.get('origin'), await request.text()], { status: 409 });
    const routes = [{ pattern: /^PUT \/(?<id>\w+)$/, gather: gathering(5), handle }];
    const origin = await serve(
      servingDirectly(routes, (request, response) => request.resume() && response.end('site')),
    );
    const put = (path, body) => fetch(origin + path, { method: 'PUT', body, headers: { origin: 'https://a.example' } });
    const reply = await put('/one', 'Zoë');
    expect([reply.status, await reply.json()]).toEqual([409, [{ id: 'one' }, 'https://a.example', 'Zoë']]);
    const long = await put('/one', 'x'.repeat(5000));
    expect([long.headers.get('content-encoding'), (await long.json())[2]]).toEqual(['gzip', 'x'.repeat(5000)]);
    expect(await (await put('/one', 'x'.repeat(100_001))).text()).toBe('site');
    expect(await (await put('/one/two', '')).text()).toBe('site');
  });
});
