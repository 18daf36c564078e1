// Walks every route and page that the app has, so that a new one is tried without being listed.
import { readdirSync, readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import RootLayout from '@/app/layout.tsx';
import { findCourse } from '@/lib/content/catalog.ts';
import { findLab } from '@/lib/content/find-lab.ts';
import { ROUTES, routeModule, visitor, withFreshSite } from '../support/api.ts';
import { importFromApp } from '../support/app-files.ts';
import { makeClass, person } from '../support/classes.ts';
import { edit } from '../support/edits.ts';
import { request } from '../support/next-headers.ts';
import { openPage, PAGES } from '../support/pages.ts';
import { courseWithClass, SECRET } from './setting.ts';

withFreshSite();
await Promise.all([...ROUTES.map(routeModule), ...PAGES.map((page) => importFromApp(`${page}/page.tsx`))]);

const KNOWN = { lesson: 'letters', quiz: 'letters', lab: 'post-letter', language: 'javascript', path: 'dot.png' };
const OF_A_COURSE = /\[course\]|search/;
const NAMES = /\[+(\.\.\.)?(\w+)\]+/g;
const deeply = (value) => inspect(value, { depth: null, getters: true, maxArrayLength: null, maxStringLength: null });

/** Replies by address. Only what names a course is asked to change anything. */
async function walk(who, params, only = /./) {
  const replies = new Map();
  const [query, paramOf] = [{ q: SECRET, course: params.course }, (name) => params[name] ?? 'letters'];
  for (const route of ROUTES.filter((each) => only.test(each))) {
    const methods = Object.keys(await routeModule(route)).filter((name) => /^[A-Z]+$/.test(name));
    const path = `${route.replace(NAMES, (_, __, name) => paramOf(name))}?${new URLSearchParams(query)}`;
    for (const method of methods.filter((each) => each === 'GET' || route.includes('[course]'))) {
      const body = method === 'GET' ? undefined : { id: 'a-request-id', question: 'holds', answer: true };
      const reply = await who(method, path, body);
      replies.set(`${method} ${route}`, { ...reply, cache: reply.headers.get('Cache-Control') });
    }
  }
  for (const page of PAGES.filter((each) => only.test(each))) {
    const names = [...page.matchAll(NAMES)].map(([, rest, name]) => [name, rest ? [paramOf(name)] : paramOf(name)]);
    for (const part of ['default', 'generateMetadata']) {
      const reply = await openPage(who, page, Object.fromEntries(names), {}, part);
      if (reply) replies.set(`${part} ${page}`, reply);
    }
  }
  request.headers = new Headers({ cookie: who.cookie(), host: 'localhost' });
  replies.set('the layout', { body: await RootLayout({ children: null }) });
  replies.set('a search of the site', await who('GET', `search?q=${SECRET}`));
  return replies;
}

test('to anyone outside its audience, a private course is the same as one that does not exist', async () => {
  const { id, ada } = await courseWithClass('audience: classes');
  const { hash } = (await findLab(findCourse(id), KNOWN.lab)).value.publicModule;
  const theirs = await makeClass({ course: 'rabbitmq', students: ['Other student'] });
  const params = { ...KNOWN, hash, class: theirs.id };
  const strangers = {
    guest: visitor(),
    outsider: await person('Outsider'),
    'student of another class': theirs.students[0],
    'author of other courses': await person('Colleague', { role: 'instructor', isAuthor: true }),
  };
  for (const [name, who] of Object.entries(strangers)) {
    const replies = await walk(who, { ...params, course: id });
    const ofNone = await walk(who, { ...params, course: 'no-such-course' }, OF_A_COURSE);
    for (const [address, reply] of replies) {
      expect(deeply(reply), `${address}, as ${name}`).not.toMatch(new RegExp(`${SECRET}|${id}`));
      if (OF_A_COURSE.test(address)) expect(reply, `${address}, as ${name}`).toEqual(ofNone.get(address));
    }
  }

  // The same addresses do reach it, and no shared cache may keep what they give.
  const own = await walk(ada, { ...params, course: id });
  const refused = [...own].filter(([address, { status }]) => / \/?courses\//.test(address) && status === 404);
  expect(refused.map(([address]) => address)).toEqual([
    'GET courses/[course]/labs/[lab]/submissions/[submission]/transcript',
  ]);
  for (const address of ['GET search', 'GET lessons', 'default /', 'a search of the site']) {
    expect(deeply(own.get(address)), address).toContain(id);
  }
  for (const [address, { cache }] of own) {
    if (/^GET (courses|search|lessons)/.test(address)) expect(cache, address).toMatch(/^(private|no-store)/);
  }
});

test('an instructor cannot let themselves in by naming it in a request', async () => {
  const { id, room } = await courseWithClass('audience: classes');
  const eve = await person('Eve', { role: 'instructor', isAuthor: true });
  const fields = { title: 'Mine', timeZone: 'UTC' };
  const { id: own } = (await eve('POST', 'classes', { ...fields, course: 'rabbitmq' })).body;
  const tries = async (course) => [
    await eve('POST', 'classes', { ...fields, course }),
    await edit(eve, `classes/${own}`, { course }),
    await eve('POST', 'bank/quizzes', { course, title: 'Keys' }),
    await eve('POST', 'bank/preview', { of: 'quiz', seed: 1, course, plan: {} }),
    await eve('POST', 'studio', { id: 'stolen', title: 'Stolen', from: course }),
  ];
  const refusals = await tries('no-such-course');
  expect(refusals.map(({ status }) => status)).toEqual([400, 400, 404, 404, 404]);
  expect(await tries(id)).toEqual(refusals);

  // An assistant reads the lessons, and that is all.
  await room.instructor('POST', `classes/${room.id}/staff`, { login: eve.viewer.login, role: 'assistant' });
  expect((await openPage(eve, '/courses/[course]', { course: id })).status).toBe(200);
  expect(await tries(id)).toEqual(refusals);
  expect(deeply(await openPage(eve, '/bank'))).not.toContain(id);
  expect((await room.instructor('POST', 'classes', { ...fields, course: id })).status).toBe(200);
});

test('only code that shows nothing to a request looks a course up without asking', () => {
  const unchecked = /import \{[^}]*\b(findCourse|findWholeCourse|listCourses|ownCourses)\b/;
  const users = ['app', 'lib/ui', 'lib/classroom', 'lib/authoring/studio']
    .flatMap((dir) => readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((path) => `${dir}/${path}`))
    .filter((path) => /\.tsx?$/.test(path) && unchecked.test(readFileSync(path, 'utf8')));
  expect(users.map((path) => path.replaceAll('\\', '/')).sort(), 'Use lib/classroom/courses/access.ts').toEqual([
    'lib/authoring/studio/create-course.ts',
    'lib/classroom/assignments/snapshot-images.ts',
    'lib/classroom/attempts/lesson-items.ts',
    'lib/classroom/classes/missing-courses.ts',
    'lib/classroom/courses/access.ts',
    'lib/classroom/courses/authors.ts',
    'lib/classroom/demo/seed.ts',
    'lib/classroom/jobs/grader.ts',
    'lib/classroom/keys/public-answers.ts',
    'lib/classroom/practice/carry-progress.ts',
  ]);
});
