import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { hashPassword } from 'better-auth/crypto';
import { afterAll, beforeAll, inject, vi } from 'vitest';
import { auth } from '@/lib/classroom/accounts/auth.ts';
import { database } from '@/lib/db/database.ts';
import { addressesWith, importFromApp } from './app-files.ts';
import { newDatabase } from './postgresql.mjs';

/** Every API route's folder under app/api, such as `courses/[course]/labs/[lab]/solution`. */
export const ROUTES = addressesWith('route.ts').map((address) => address.replace('/api/', ''));

export const routeModule = (route) => importFromApp(`api/${route}/route.ts`);

/** Gives the test file a new database, of the kind that this run of it is for, and the fixture courses. */
export function withFreshSite() {
  const dir = mkdtempSync(join(tmpdir(), 'warren-site-'));
  beforeAll(async () => {
    const server = inject('postgresql');
    vi.stubEnv('DATABASE_URL', server ? await newDatabase(server) : '');
    vi.stubEnv('WARREN_DATA', dir);
    vi.stubEnv('WARREN_CONTENT', resolve('tests/fixtures/courses'));
  });
  afterAll(async () => {
    // Or it would go on to sweep the next file's database.
    await globalThis[Symbol.for('warren.gradingQueue')]?.drain(10_000);
    await (await database()).$disconnect();
    rmSync(dir, { recursive: true, force: true });
  });
}

const byParameters = (route) => route.split('[').length;

/** As in Next, a fixed name wins over a parameter. */
const PATTERNS = ROUTES.toSorted((a, b) => byParameters(a) - byParameters(b)).map((route) => {
  const source = route.replace(/\[\.\.\.(\w+)\]/, '(?<$1>.+)').replace(/\[(\w+)\]/g, '(?<$1>[^/]+)');
  return { route, pattern: new RegExp(`^${source}$`) };
});

function match(path) {
  const [address] = path.split('?');
  for (const { route, pattern } of PATTERNS) {
    const found = pattern.exec(address);
    if (found) return { route, params: { ...found.groups, path: found.groups?.path?.split('/') } };
  }
  throw new Error(`No route serves ${path}`);
}

/** A browser's cookie jar, calling the route handlers directly. */
export function visitor() {
  let [session, devices, browser] = ['', '', ''];
  const cookie = () => [session, browser].filter(Boolean).join('; ');
  const call = async (method, path, body?, headers = {}) => {
    const { route, params } = match(path);
    const request = new Request(`http://localhost/api/${path}`, {
      method,
      body: typeof body === 'string' || body instanceof FormData ? body : JSON.stringify(body),
      headers: {
        cookie: path.startsWith('account/') ? `${cookie()}; ${devices}` : cookie(),
        host: 'localhost',
        'x-forwarded-for': '192.0.2.1',
        ...headers,
      },
    });
    const response = await (await routeModule(route))[method](request, { params: Promise.resolve(params) });
    const set = response.headers.getSetCookie().map((each) => each.split(';')[0]);
    session = set.find((each) => each.includes('.session_token=')) ?? session;
    browser = set.find((each) => each.includes('.browser=')) ?? browser;
    devices = set.find((each) => each.includes('.devices=')) ?? devices;
    const isJson = response.headers.get('content-type')?.includes('json');
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    const reply = { status: response.status, body: isJson ? JSON.parse(text) : text };
    // Not enumerable, so that a test can compare the whole of the rest.
    const extras = { headers: { value: response.headers }, bytes: { value: bytes } };
    return Object.defineProperties(reply, extras) as typeof reply & { headers: Headers; bytes: Buffer };
  };
  return Object.assign(call, { cookie });
}

export const PASSWORD = 'correct horse';

/** The body of a request that sends a file. */
export function upload(content, options = {}, name = 'upload.csv') {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  form.set('options', JSON.stringify(options));
  return form;
}

let passwordHash: Promise<string>;

/** A hash is slow by design, so this one password is hashed once. Checking it, and hashing any other, is as ever. */
async function reuseHash() {
  const { password } = await (await auth()).$context;
  passwordHash ??= password.hash(PASSWORD);
  password.hash = (text) => (text === PASSWORD ? passwordHash : hashPassword(text));
}

export async function student(login, name?) {
  await reuseHash();
  const call = visitor();
  const { status, body } = await call('POST', 'account/sign-up', { login, name, password: PASSWORD });
  if (status !== 200) throw new Error(body.message);
  return call;
}
