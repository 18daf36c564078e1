import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { database } from '@/lib/db/database.ts';

/** Every API route's folder under app/api, such as `courses/[course]/labs/[lab]/solution`. */
export const ROUTES = readdirSync('app/api', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('/route.ts'))
  .map((path) => path.slice(0, -'/route.ts'.length));

export const routeModule = (route) => import(/* @vite-ignore */ resolve('app/api', route, 'route.ts'));

/** Gives the test file a new database and the fixture courses. */
export function withFreshSite() {
  const dir = mkdtempSync(join(tmpdir(), 'warren-site-'));
  beforeAll(() => {
    vi.stubEnv('WARREN_DATA', dir);
    vi.stubEnv('WARREN_CONTENT', resolve('tests/fixtures/courses'));
  });
  afterAll(async () => {
    await (await database()).$disconnect();
    rmSync(dir, { recursive: true, force: true });
  });
}

function match(path) {
  for (const route of ROUTES) {
    const pattern = route.replace(/\[\.\.\.(\w+)\]/, '(?<$1>.+)').replace(/\[(\w+)\]/g, '(?<$1>[^/]+)');
    const found = new RegExp(`^${pattern}$`).exec(path.split('?')[0]);
    if (found) return { route, params: { ...found.groups, path: found.groups?.path?.split('/') } };
  }
  throw new Error(`No route serves ${path}`);
}

/** A browser's cookie jar, calling the route handlers directly. */
export function visitor() {
  let cookie = '';
  return async (method, path, body?, headers = {}) => {
    const { route, params } = match(path);
    const request = new Request(`http://localhost/api/${path}`, {
      method,
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers: { cookie, host: 'localhost', 'x-forwarded-for': '192.0.2.1', ...headers },
    });
    const response = await (await routeModule(route))[method](request, { params: Promise.resolve(params) });
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    const isJson = response.headers.get('content-type').includes('json');
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  };
}

export const PASSWORD = 'correct horse';

export async function student(login) {
  const call = visitor();
  const { status, body } = await call('POST', 'account/sign-up', { login, password: PASSWORD });
  if (status !== 200) throw new Error(body.message);
  return call;
}
