// Calls every route and opens every page as each kind of person. The rules are the tables in ./access.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { type AccessTable, ANYONE, makeWorld, type World } from '../support/access.ts';
import { ROUTES, routeModule, visitor, withFreshSite } from '../support/api.ts';
import { person } from '../support/classes.ts';
import { openPage, PAGES } from '../support/pages.ts';
import { idsIn, withSwappedAddress, withSwappedContent } from '../support/swapped-ids.ts';

withFreshSite();

const tables: [string, AccessTable][] = [];
for (const file of readdirSync(join(import.meta.dirname, 'access'))) {
  tables.push([file, (await import(/* @vite-ignore */ join(import.meta.dirname, 'access', file))).default]);
}

const CROSS_SITE = [{ Origin: 'https://elsewhere.example' }, { 'Sec-Fetch-Site': 'same-site' }, { Origin: 'null' }];

let world: World;
/** Strangers to `world` who have all the same things, under other ids. */
let twin: World;
beforeAll(async () => {
  [world, twin] = await Promise.all([makeWorld(), makeWorld({ isTwin: true })]);
});

test('the tables list every route and page', async () => {
  const served = PAGES.map((page) => `PAGE ${page}`);
  for (const route of ROUTES) {
    const methods = Object.keys(await routeModule(route)).filter((name) => /^[A-Z]+$/.test(name));
    served.push(...methods.map((method) => `${method} ${route}`));
  }
  // What follows a second space tells apart several rows for one route.
  const listed = new Set(tables.flatMap(([, { rows }]) => Object.keys(rows).map((key) => key.split(' ', 2).join(' '))));
  expect({
    missing: served.filter((entry) => !listed.has(entry)),
    stale: [...listed].filter((entry) => !served.includes(entry)),
  }).toEqual({ missing: [], stale: [] });
});

test('nothing is served in a way that the tables cannot list', () => {
  const sources = ['app', 'lib/ui', 'lib/classroom']
    .flatMap((dir) => readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((path) => join(dir, path)))
    .filter((path) => /\.tsx?$/.test(path));
  expect(sources.filter((path) => /^\s*['"]use server['"]/m.test(readFileSync(path, 'utf8')))).toEqual([]);
  expect(sources.filter((path) => /^app.(?!api\b).*\broute\.tsx?$/.test(path))).toEqual([]);
});

function addressOf(route, { params, query }) {
  const path = route.replace(/\[+(?:\.\.\.)?(\w+)\]+/g, (_, name) => params[name] ?? expect.fail(`No [${name}]`));
  return query ? `${path}?${new URLSearchParams(query)}` : path;
}

function pageParams(page, params) {
  const names = [...page.matchAll(/\[(\.\.\.)?(\w+)\]/g)];
  return Object.fromEntries(names.map(([, rest, name]) => [name, rest ? params[name]?.split('/') : params[name]]));
}

describe.each(tables)('%s', (_, { setUp, rows }) => {
  const shared = new Map<World, Record<string, string>>();
  async function sharedIn(one: World) {
    const defaults = { class: one.ours.id, seat: one.student.seat.id, course: 'workbench' };
    if (!shared.has(one)) shared.set(one, { ...defaults, ...(await setUp?.(one)) });
    return shared.get(one);
  }
  beforeAll(async () => void (await sharedIn(world)));

  test.each(Object.entries(rows))('%s', async (key, row) => {
    const [method, route] = key.split(' ');
    const requestFor = async (role, among = world) => {
      const params = { ...(await sharedIn(among)), ...row.params };
      const prepared = await row.prepare?.(among, params, role);
      return { query: row.query, body: row.body, ...prepared, params: { ...params, ...prepared?.params } };
    };
    const send = (who, request, headers = {}) =>
      method === 'PAGE'
        ? openPage(who, route, pageParams(route, request.params), request.query)
        : who(method, addressOf(route, request), method === 'GET' ? undefined : (request.body ?? {}), headers);

    // These send the very request that then succeeds for the first who is allowed, so no refusal is for a wrong id.
    const [first] = row.allow;
    const request = await requestFor(first);
    for (const role of ANYONE.filter((each) => !row.allow.includes(each))) {
      const refusals = role === 'signedOut' ? [401, 404] : [403, 404];
      expect(refusals, `as ${role}`).toContain((await send(world[role], request)).status);
      if (method !== 'PAGE') continue;
      const params = pageParams(route, request.params);
      const title = await openPage(world[role], route, params, request.query, 'generateMetadata');
      if (title) expect(refusals, `the title, as ${role}`).toContain(title.status);
    }
    // Nor does it help staff of another class to put our ids under theirs.
    if (/\[class\].*\[/.test(route) && !row.allow.includes('otherInstructor') && !row.status) {
      const borrowed = { ...request, params: { ...request.params, class: world.theirs.id } };
      expect([403, 404], 'under another class').toContain((await send(world.otherInstructor, borrowed)).status);
    }
    // Nor can those who are allowed reach a stranger's things, by putting any of their ids among their own.
    // Nothing is a stranger's to the administrator, and tests/courses puts a private course in the public routes.
    if (idsIn(route).length > 0 && !row.status && !row.allow.includes('signedOut') && first !== 'administrator') {
      const theirs = await requestFor(first, twin);
      const alike = idsIn(route).filter((name) => theirs.params[name] === request.params[name]);
      expect(alike, 'ids that must differ when `isTwin`').toEqual([]);
      // One of each kind, as staff and students take different ways through a route.
      for (const role of new Set([first, row.allow.at(-1)])) {
        for (const { what, request: mixed } of withSwappedAddress(route, request, theirs)) {
          expect([403, 404], `as ${role}, with a stranger’s ${what}`).toContain(
            (await send(world[role], mixed)).status,
          );
        }
      }
      for (const { what, request: mixed } of withSwappedContent(request, theirs)) {
        expect([403, 404, 409], `with a stranger’s ${what}`).toContain((await send(world[first], mixed)).status);
      }
      expect((await send(twin[first], theirs)).status, 'as their owner').toBeLessThan(400);
    }
    if (method !== 'PAGE' && route !== 'health' && !row.isCrossSite) {
      expect((await send(world[first], request, { 'Warren-User': 'someone-else' })).status).toBe(401);
      for (const headers of method === 'GET' ? [] : CROSS_SITE) {
        expect((await send(world[first], request, headers)).status).toBe(403);
      }
    }

    for (const role of row.endsSession ? row.allow.filter((each) => [first, 'signedOut'].includes(each)) : row.allow) {
      const who = !row.endsSession ? world[role] : role === 'signedOut' ? visitor() : await person('Passing');
      const { status, body } = await send(who, role === first ? request : await requestFor(role));
      const label = `as ${role}: ${body?.message ?? ''}`;
      if (row.status) expect(status, label).toBe(row.status);
      else expect(status, label).toBeLessThan(400);
    }
  });
});
