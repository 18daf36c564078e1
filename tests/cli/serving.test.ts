import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { directRoutes } from '@/app/api/direct-routes.ts';
import { keepingAssets } from '@/lib/cli/start/assets.ts';
import { sendingBrotli } from '@/lib/cli/start/brotli.ts';
import { servingDirectly } from '@/lib/cli/start/direct.ts';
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
  const HEADERS = { 'cache-control': 'public, immutable', 'content-security-policy': "default-src 'none'" };

  async function siteThat(answer = (response) => response) {
    const site = vi.fn((request, response) => {
      const packed = gzipSync(`This is ${request.url}`);
      answer(response.setHeaders(new Headers({ ...HEADERS, 'content-encoding': 'gzip' })));
      response.write(packed.subarray(0, 9));
      setImmediate(() => response.end(packed.subarray(9)));
    });
    return { site, origin: await serve(keepingAssets(site)) };
  }

  test('many browsers at once cost one reply, and each gets its body and its policy', async () => {
    const { site, origin } = await siteThat();
    for (const reply of await Promise.all([1, 2, 3].map(() => fetch(origin + FILE)))) {
      expect(Object.fromEntries(reply.headers)).toMatchObject(HEADERS);
      expect(await reply.text()).toBe(`This is ${FILE}`);
    }
    expect(site).toHaveBeenCalledOnce();
  });

  test.each([
    ['a page', '/courses/a', {}, undefined],
    ['a query', `${FILE}?a`, {}, undefined],
    ['a browser that refuses gzip', FILE, { 'accept-encoding': 'gzip;q=0' }, undefined],
    ['a part', FILE, {}, (response) => Object.assign(response, { statusCode: 206 })],
    ['a file that may change', FILE, {}, (response) => response.setHeader('cache-control', 'no-store')],
  ])('nothing is kept of %s', async (_, path, headers, answer) => {
    const { site, origin } = await siteThat(answer);
    for (const _time of [1, 2]) await (await fetch(origin + path, { headers })).text();
    expect(site).toHaveBeenCalledTimes(2);
  });

  test('a download that was broken off is not kept', async () => {
    const { site, origin } = await siteThat();
    site.mockImplementationOnce((_, response) => response.setHeaders(new Headers(HEADERS)).write('half'));
    const [broken] = await once(get(origin + FILE, { headers: { 'accept-encoding': 'gzip' } }), 'response');
    broken.destroy();
    expect(await (await fetch(origin + FILE)).text()).toBe(`This is ${FILE}`);
  });

  test('a browser that left while the server was starting holds nobody up', async () => {
    const assets = keepingAssets((_, response) => response.closed || response.end('whole'));
    const listener = vi.fn(assets);
    const origin = await serve(listener);
    await new Promise((resolve) => {
      listener.mockImplementationOnce((request, response) => {
        response.once('close', () => resolve(assets(request, response))).destroy();
      });
      fetch(origin + FILE).catch(() => {});
    });
    expect(await (await fetch(origin + FILE)).text()).toBe('whole');
  });

  test('the first browser does not choose how the rest get a file', async () => {
    const { site, origin } = await siteThat();
    await (await fetch(origin + FILE, { headers: { 'accept-encoding': 'identity, x-gzip' } })).text();
    expect(site.mock.calls[0][0].headers['accept-encoding']).toBe('gzip');
  });
});

test('a script goes in Brotli to a browser that takes it, and anything else goes to the site', async () => {
  const origin = await serve(sendingBrotli(tempFolder({ 'a.js': 'run()' }), (_, response) => response.end('site')));
  async function ask(name, encodings) {
    const reply = await fetch(`${origin}/_next/static/chunks/${name}`, { headers: { 'accept-encoding': encodings } });
    return [reply.headers.get('content-encoding'), await reply.text()];
  }
  expect(await ask('a.js', 'gzip, br, zstd')).toEqual(['br', 'run()']);
  expect(await ask('a.js', 'gzip, br;q=0')).toEqual([null, 'site']);
  expect(await ask('missing.js', 'br')).toEqual([null, 'site']);
});

describe('direct routes', () => {
  test.each([
    ['PUT', 'attempts/[attempt]/answers/[question]', { attempt: 'a-1', question: 'q_2' }],
    ['GET', 'attempts/[attempt]', { attempt: 'a-1' }],
    ['POST', 'attempts/[attempt]/submit', { attempt: 'a-1' }],
  ])('%s %s is the handler that Next would call', async (method, route, params) => {
    const asked = `${method} /api/${route.replace(/\[(\w+)\]/g, (_, name) => params[name])}`;
    const matching = directRoutes.filter(({ pattern }) => pattern.test(asked));
    expect(matching.map(({ handle }) => handle)).toEqual([(await routeModule(route))[method]]);
    expect({ ...matching[0].pattern.exec(asked).groups }).toEqual(params);
  });

  test('the handler gets the whole request, and anything large or unlisted goes to the site', async () => {
    const handle = async (request, { params }) =>
      Response.json([await params, request.headers.get('origin'), await request.text()], { status: 409 });
    const routes = [{ pattern: /^PUT \/(?<id>\w+)$/, handle }];
    const origin = await serve(
      servingDirectly(routes, (request, response) => request.resume() && response.end('site')),
    );
    const put = (path, body) => fetch(origin + path, { method: 'PUT', body, headers: { origin: 'https://a.example' } });
    const reply = await put('/one', 'Zoë');
    expect([reply.status, await reply.json()]).toEqual([409, [{ id: 'one' }, 'https://a.example', 'Zoë']]);
    expect(await (await put('/one', 'x'.repeat(100_001))).text()).toBe('site');
    expect(await (await put('/one/two', '')).text()).toBe('site');
  });
});
