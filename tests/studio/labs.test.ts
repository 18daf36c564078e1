import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { versionOf, versionWithWords } from '@/lib/authoring/studio/labs/played-part.ts';
import { listLabVersions } from '@/lib/authoring/studio/labs/versions.ts';
import { restoreLabs } from '@/lib/authoring/studio/labs/write-folder.ts';
import { loadSnapshot, thawLab } from '@/lib/classroom/assignments/snapshots.ts';
import { readCourse } from '@/lib/content/course.ts';
import { courseProblems } from '@/lib/content/course-problems.ts';
import { findAnyLab, findLab } from '@/lib/content/find-lab.ts';
import { database } from '@/lib/db/database.ts';
import { dataDir } from '@/lib/hosts/node/settings.ts';
import { graderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { labFileSchema } from '@/lib/lab-format/lab-file.ts';
import {
  projectLanguagesIn,
  projectsLeftBehind,
  shownFiles,
  withoutFile,
  withoutProjects,
} from '@/lib/ui/author/labs/answers.ts';
import { renamed } from '@/lib/ui/author/labs/rename.ts';
import { withFreshSite } from '../support/api.ts';
import { assign } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';
import { SMALL_LAB } from '../support/labs.ts';
import { authorOf, lesson, newCourse } from './site.ts';
import { declaring, labOf, newLab, SMALL_FILES, settled } from './small-lab.ts';

withFreshSite();

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const PUBLISHED = inFolder('one/labs/small', {
  ...SMALL_FILES,
  'lab.yaml': `id: small\ntitle: Small\n${SMALL_FILES['lab.yaml']}`,
});

async function site(files = {}) {
  const course = newCourse(files);
  const ada = await authorOf(course.id);
  return { ...course, ada, small: labOf(ada.call, course.id, 'small') };
}

test('a new lab is a draft until it is published into a lesson, and into its author’s draft of that', async () => {
  const { id, dir, read, everything, ada } = await site();
  await ada.save('one', lesson('one', 'Not ready.'));
  const before = everything();
  const lab = await newLab(ada.call, id);
  expect(everything()).toEqual(before);
  expect((await (await authorOf(id, 'Grace')).call('GET', lab.at)).status).toBe(404);
  expect(Object.keys(unzipSync((await ada.call('GET', `${lab.at}/download`)).bytes))).toContain(
    'labs/declare-it/lab.yaml',
  );

  expect((await lab.publish()).body.message).toMatch(/^Choose the lesson or test/);
  expect((await lab.publish({ home: 'one' })).body).toEqual({ home: 'one' });
  expect(read('one/lesson.mdx')).toBe(`${lesson('one')}\n<Lab id="declare-it" />\n`);
  expect((await findLab(readCourse(dir), 'declare-it')).value.outline.title).toBe('Declare it');
  expect((await lab.load()).revision).toBe(0);

  expect((await ada.publish('one')).body).toEqual({ problems: [] });
  expect(read('one/lesson.mdx')).toMatch(/Not ready\.\n\n<Lab id="declare-it" \/>\n$/);
});

test('a lab goes into a new test, where it is no practice, or into a lesson that is still a draft', async () => {
  const { id, dir, read, ada } = await site();
  const [first, second] = [await newLab(ada.call, id), await newLab(ada.call, id)];
  expect((await first.publish({ newTest: 'One' })).body).toEqual({ home: 'assessments/one-2' });
  expect(parse(read('assessments/one-2/quiz.yaml'))).toMatchObject({
    title: 'One',
    questions: [{ type: 'lab', lab: 'declare-it' }],
  });
  expect(await findLab(readCourse(dir), 'declare-it')).toBeUndefined();
  expect((await findAnyLab(readCourse(dir), 'declare-it')).problems).toEqual([]);

  await ada.at('POST', 'units', '', { kind: 'lesson', id: 'three', title: 'Three' });
  await second.publish({ home: 'three' });
  expect(existsSync(join(dir, 'three/lesson.mdx'))).toBe(false);
  expect((await second.load()).published.files['starter/main.js']).toBe(SMALL_FILES['starter/main.js']);
  const solution = `courses/${id}/labs/declare-it-2/solution`;
  expect((await ada.call('GET', solution)).body.files).toEqual({ 'main.js': declaring('jobs') });
  const [ben] = (await makeClass({ course: id, students: ['Ben'] })).students;
  expect([
    (await ben('GET', solution)).status,
    (await ben('GET', `courses/${id}/labs/declare-it/solution`)).status,
  ]).toEqual([404, 404]);
  expect((await ada.call('GET', `courses/${id}/labs/declare-it/solution`)).status).toBe(404);
  expect((await ada.publish('three')).body).toEqual({ problems: [] });
  expect(readCourse(dir).lessons.at(-1).labIds).toEqual(['declare-it-2']);
  expect(await courseProblems(readCourse(dir))).toEqual([]);
});

test('the check names each surviving mutant until it is recorded as harmless, and an error stops publishing', async () => {
  const { everything, small } = await site(PUBLISHED);
  expect(await small.check()).toMatchObject([{ file: 'solution/main.js', line: 4, mutant: { id: 'main.js add-ttl' } }]);
  const [{ mutant }] = await small.check();
  expect(mutant.catch).toEqual({ goal: 0, check: { check: 'keepsMessages', queue: 'jobs' } });
  await small.change({ 'attempts/harmless.yaml': 'main.js add-ttl: Nothing is published.\n' });
  expect(await small.check()).toEqual([]);

  const before = everything();
  await small.change({ 'solution/main.js': declaring('other') });
  const { remarks } = (await small.publish()).body;
  expect(remarks).toMatchObject([
    { severity: 'error', message: expect.stringContaining('should pass, but misses "there"') },
  ]);
  expect(everything()).toEqual(before);
});

test('publishing replaces the whole lab, keeps what it replaced, and refuses a colleague’s older draft', async () => {
  const { id, dir, read, ada, small } = await site({ ...PUBLISHED, 'one/labs/small/notes.md': 'Ours.' });
  const theirs = labOf((await authorOf(id, 'Grace')).call, id, 'small');
  await theirs.change({ 'starter/main.js': '// Grace' });
  const expected = 'typo: { misses: there }\n';
  await small.change({
    'attempts/misspelt/main.js': undefined,
    'attempts/typo/main.js': declaring('jbos'),
    'attempts/expected.yaml': expected,
  });
  expect((await ada.call('POST', `${small.at}/publish`, { revision: -1 })).body.message).toMatch(
    /changed in another tab/,
  );
  expect((await small.publish()).status).toBe(200);
  expect(readdirSync(join(dir, 'one/labs'))).toEqual(['small']);
  expect(readdirSync(join(dir, 'one/labs/small/attempts'))).toEqual(['expected.yaml', 'typo']);
  expect(read('one/labs/small/notes.md')).toBe('Ours.');

  const [version] = await listLabVersions({ course: readCourse(dir), id: 'small' });
  expect((await ada.call('GET', `${small.at}/versions/${version.id}`)).body.files).toHaveProperty([
    'attempts/misspelt/main.js',
  ]);
  expect(await theirs.publish()).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('Someone else changed') },
  });
  expect((await theirs.load()).draft['starter/main.js']).toBe('// Grace');
});

test('a goal that a test gives a weight to cannot be renamed until the weight is gone', async () => {
  const exam = (weights) =>
    `title: Final\nquestions: [{ id: q, type: lab, prompt: Do it., lab: small, weights: ${weights} }]\n`;
  const { dir, everything, small } = await site({ ...PUBLISHED, 'assessments/final/quiz.yaml': exam('{ there: 2 }') });
  const before = everything();
  await small.change({ 'lab.yaml': PUBLISHED['one/labs/small/lab.yaml'].replace('id: there', 'id: declared') });
  await small.change({ 'attempts/expected.yaml': 'misspelt: { misses: declared }\n' });
  expect((await small.publish()).body.message).toMatch(/“Final” gives a weight to the goal "there"/);
  expect(everything()).toEqual(before);
  writeFileSync(join(dir, 'assessments/final/quiz.yaml'), exam('{ declared: 0 }'));
  expect((await small.publish()).body.message).toMatch(/“Final” gives every goal .* a weight of 0/);
  writeFileSync(join(dir, 'assessments/final/quiz.yaml'), exam('{}'));
  expect((await small.publish()).body).toEqual({ home: 'one' });
});

test('a save from a tab that is behind replaces nothing', async () => {
  const { ada, small } = await site(PUBLISHED);
  const { draft, revision } = await small.load();
  await small.change({ 'starter/main.js': '// First' });
  const late = await ada.call('PUT', small.at, { draft: { ...draft, 'solution/main.js': '// Second' }, revision });
  expect(late.body).toMatchObject({ saved: false, theirs: { draft: { 'starter/main.js': '// First' } } });
});

test('a crash between the two renames leaves the old lab, which start-up puts back', async () => {
  const { dir, everything } = await site(PUBLISHED);
  const before = everything();
  renameSync(join(dir, 'one/labs/small'), join(dir, 'one/labs/.small.replaced'));
  mkdirSync(join(dir, 'one/labs/.small.next'));
  writeFileSync(join(dir, 'one/labs/.small.next/lab.yaml'), 'half');
  restoreLabs(readCourse(dir));
  expect(everything()).toEqual(before);
});

test('the browser plays the saved draft, hidden goals included, with nothing published', async () => {
  const { ada, small } = await site(PUBLISHED);
  const text = `${PUBLISHED['one/labs/small/lab.yaml']}hidden: [{ goals: [{ id: kept, title: Kept, checks: [{ check: wasKept, queue: jobs }] }] }]`;
  const address = `${small.at}/module?version=${versionOf(labFileSchema.parse(parse(text)))}`;
  expect((await ada.call('GET', address)).status).toBe(404);
  await small.change({ 'lab.yaml': text });
  const { hidden } = await import(`data:text/javascript,${encodeURIComponent((await ada.call('GET', address)).body)}`);
  expect(hidden[0].goals[0]().id).toBe('kept');
});

const FORBIDDEN = [
  ...['lab.ts', 'hidden.ts', 'helper.js', 'package.json', 'LAB.YAML', 'attempts/x.js', '../x/lab.yaml', '/tmp/x'],
  ...['starter/../lab.ts', 'starter/..', 'starter/a\\..\\..\\lab.ts', 'starter/.env', 'starter/node_modules/a.js'],
  ...['starter/Main.js', 'starter/main.js/inner.js'],
];

test('a draft can hold no code for the server, and no file outside its answers', async () => {
  const { id, ada, small } = await site(PUBLISHED);
  for (const path of FORBIDDEN) {
    expect((await small.change({ [path]: 'export default {};' })).status, path).toBe(400);
    const from = { files: { ...SMALL_FILES, [path]: '' } };
    expect((await ada.call('POST', `studio/${id}/labs`, { title: 'Code', from })).status, path).toBe(400);
  }
});

test('a lab goes nowhere but into a lesson or test, is no larger than the limits, and is not edited through a link', async () => {
  const { id, dir, root, ada, small } = await site(PUBLISHED);
  const lab = await newLab(ada.call, id);
  for (const home of ['', '../outside', 'assessments', 'nowhere'])
    expect((await lab.publish({ home })).status).toBe(404);
  expect((await small.change({ 'starter/main.js': 'x'.repeat(40_001) })).body.message).toMatch(
    /over 40,000 characters/,
  );
  await small.change({ 'solution/main.js': `${declaring('jobs')}${'await null;\n'.repeat(400)}` });
  const reply = await settled(ada.call, `${small.at}/check`);
  expect(reply.body.message).toMatch(/more than 600 runs/);

  symlinkSync(join(root, 'outside'), join(dir, 'one/labs/small/starter/linked'), 'junction');
  expect((await ada.call('GET', small.at)).body.message).toMatch(/has a link in it/);
});

test('of a lab that is code, the words and answers can be edited, unless the code imports one', async () => {
  const { id, dir, read, ada } = await site(inFolder('one/labs/small', SMALL_LAB));
  const small = labOf(ada.call, id, 'small');
  expect(Object.keys((await small.load()).draft)).not.toContain('lab.ts');
  await small.change({ 'lab.yaml': 'story: []' });
  expect((await small.publish()).body.remarks[0].message).toMatch(/`story` is not known here/);
  await small.change({ 'lab.yaml': 'title: In our words\n' });
  expect((await small.publish()).body).toEqual({ home: 'one' });
  expect((await findLab(readCourse(dir), 'small')).value.outline.title).toBe('In our words');
  expect(read('one/labs/small/lab.ts')).toBe(SMALL_LAB['lab.ts']);

  writeFileSync(join(dir, 'one/labs/small/starter/shared.js'), 'export {};');
  writeFileSync(join(dir, 'one/labs/small/lab.ts'), `import './starter/shared.js';\n${SMALL_LAB['lab.ts']}`);
  await small.change({ 'starter/shared.js': 'globalThis.ranOnTheServer = true;' });
  expect((await small.publish()).body.message).toMatch(/imports starter\/shared.js/);
  const copy = await ada.call('POST', `studio/${id}/labs`, { title: 'Copy', from: { course: id, lab: 'small' } });
  expect(copy.body.message).toMatch(/imports starter\/shared.js/);
  expect(globalThis.ranOnTheServer).toBeUndefined();
});

test('a lab is copied only by someone who may read its solution', async () => {
  const secret = newCourse(PUBLISHED);
  const { id, ada } = await site();
  process.env.WARREN_CONTENT += `${delimiter}${secret.root}`;
  const copy = (course, lab) => ada.call('POST', `studio/${id}/labs`, { title: 'Mine: "new"', from: { course, lab } });
  expect((await copy(secret.id, 'small')).status).toBe(404);

  const own = labOf(ada.call, id, (await copy('rabbitmq', 'orders-survive')).body.id);
  expect(parse((await own.load()).draft['lab.yaml'])).toMatchObject({
    id: 'mine-new',
    title: 'Mine: "new"',
    noun: 'order',
  });

  const made = await makeClass({ course: 'rabbitmq' });
  await (await database()).seat.create({
    data: { classId: made.id, name: 'Ada', token: id, userId: ada.call.viewer.id },
  });
  await assign(made, { kind: 'lab', id: 'orders-survive' }, { rules: { release: { solutions: 'held' } } });
  for (const reply of [
    await copy('rabbitmq', 'orders-survive'),
    await ada.call('GET', 'studio/rabbitmq/labs/orders-survive'),
  ])
    expect(reply).toMatchObject({ status: 409, body: { message: expect.stringContaining('not released to you') } });
});

test('Go and Java starters come through a copy, a rename and publishing, and are sent to no student', async () => {
  const go = (queue, note) => `package main // ${note}\nconst queue = "${queue}"\n`;
  const projects = {
    'starter/go/main/main.go': go('jobs', 'to mend'),
    'solution/go/main/main.go': go('jobs', 'mended'),
    'starter/java/main/App.java': 'package lab;\npublic class App {}\n',
  };
  const { id, read, ada } = await site({ ...PUBLISHED, ...inFolder('one/labs/small', projects) });
  const copy = await newLab(ada.call, id, { title: 'Mine', from: { course: id, lab: 'small' } });
  const { draft, revision } = await copy.load();
  const edited = renamed(draft, [
    { kind: 'program', from: 'main', to: 'set-up' },
    { kind: 'queue', from: 'jobs', to: 'tasks' },
  ]);
  await ada.call('PUT', copy.at, { draft: edited, revision });
  expect((await copy.publish({ home: 'one' })).body).toEqual({ home: 'one' });
  expect(read('one/labs/mine/starter/go/set-up/main.go')).toBe(go('tasks', 'to mend'));
  expect(read('one/labs/mine/starter/java/set-up/App.java')).toBe(projects['starter/java/main/App.java']);

  const [ben] = (await makeClass({ course: id, students: ['Ben'] })).students;
  expect(Object.keys((await ben('GET', `courses/${id}/labs/mine/solution`)).body.files)).toEqual(['set-up.js']);
  expect(Object.keys(shownFiles(edited, 'starter', 'javascript'))).toEqual(['set-up.js']);
  expect(projectLanguagesIn(withoutProjects(edited, 'go'))).toEqual(['java']);
  const behind = (changes) => projectsLeftBehind({ ...draft, ...changes }, draft);
  expect(behind({ 'starter/main.js': '// Another task.' })).toEqual(['go', 'java']);
  expect(behind({ 'attempts/slip/main.js': '// A mistake.' })).toEqual([]);
  expect(projectLanguagesIn(withoutFile(edited, 'set-up.js'))).toEqual([]);
});

test('an author who teaches no class can mend a lab while it is graded work', async () => {
  const { id, ada, small } = await site(PUBLISHED);
  await (await database()).user.update({ where: { id: ada.call.viewer.id }, data: { role: 'student' } });
  await assign(await makeClass({ course: id, students: ['Ben'] }), { kind: 'lab', id: 'small' });
  expect((await ada.call('GET', `courses/${id}/labs/small/solution`)).status).toBe(403);
  expect((await ada.call('GET', small.at)).status).toBe(200);
});

const CODED = {
  ...SMALL_FILES,
  'lab.yaml':
    'title: Coded\nbrief: Declare it.\nsteps: { first: Go }\ngoals: { there: It is there }\nhidden: { goals: { kept: It stays } }\n',
  'name.ts': "export const NAME = 'jobs';",
  'lab.ts': `import { defineLab, goal, labelOf, run } from 'warren/lab';
import { NAME } from './name.ts';
export default defineLab({ id: 'coded', plays: 0, story: () => [run('main', { label: labelOf('first') })],
  goals: [goal('there', ({ queue }) => queue(NAME).exists())] });`,
  'hidden.ts': `import { defineHidden, goal } from 'warren/lab';
import lab from './lab.ts';
export default defineHidden(lab, { goals: [goal('kept', ({ queue }) => queue('jobs').wasKept())] });`,
};

test('a copy of a lab that is code plays with its own words, and gets the code when it is published', async () => {
  const { id, dir, read, ada } = await site(inFolder('one/labs/coded', CODED));
  const copy = await newLab(ada.call, id, { title: 'Mine', from: { course: id, lab: 'coded' } });
  const words = (await copy.load()).draft['lab.yaml'].replace('Go', 'Begin').replace('It stays', 'Ours');
  await copy.change({ 'lab.yaml': words });
  const version = versionWithWords((await findLab(readCourse(dir), 'coded')).value, parse(words));
  const { body } = await ada.call('GET', `${copy.at}/module?version=${version}`);
  const { lab, hidden } = await import(`data:text/javascript,${encodeURIComponent(body)}`);
  expect([lab.story({})[0].label, hidden[0].goals[0]().title]).toEqual(['Begin', 'Ours']);
  expect(Object.keys(unzipSync((await ada.call('GET', `${copy.at}/download`)).bytes))).toContain('labs/mine/name.ts');

  expect((await copy.publish({ home: 'one' })).body).toEqual({ home: 'one' });
  for (const file of ['lab.ts', 'hidden.ts', 'name.ts']) expect(read(`one/labs/mine/${file}`)).toBe(CODED[file]);
  expect((await findLab(readCourse(dir), 'mine')).value.outline).toMatchObject({
    id: 'mine',
    steps: [{ label: 'Begin' }],
  });
});

test('a draft that names another lab’s code gets it only if its author may read that lab', async () => {
  const secret = newCourse(inFolder('one/labs/coded', CODED));
  const { id, ada } = await site();
  process.env.WARREN_CONTENT += `${delimiter}${secret.root}`;
  const lab = await newLab(ada.call, id);
  const download = () => ada.call('GET', `${lab.at}/download`);
  for (const original of [`${secret.id}/coded`, `${id}/../../${secret.id}`, '../..']) {
    await lab.change({ ':original': original });
    expect(Object.keys(unzipSync((await download()).bytes)).join()).not.toContain('.ts');
  }
  await lab.change({ ':original': 'rabbitmq/send-the-orders' });
  expect(Object.keys(unzipSync((await download()).bytes))).toContain('labs/declare-it/lab.ts');
  const made = await makeClass({ course: 'rabbitmq' });
  await (await database()).seat.create({
    data: { classId: made.id, name: 'Ada', token: id, userId: ada.call.viewer.id },
  });
  await assign(made, { kind: 'lab', id: 'send-the-orders' }, { rules: { release: { solutions: 'held' } } });
  expect((await download()).body.message).toMatch(/not released to you/);
});

test('a lab is archived only when nothing shows it, and comes back whole', async () => {
  const exam = 'title: Final\nquestions: [{ id: q, type: lab, prompt: Do it., lab: small }]\n';
  const { id, dir, everything, ada, small } = await site({
    ...PUBLISHED,
    'one/lesson.mdx': lesson('one', '<Lab id="small" />'),
    'assessments/final/quiz.yaml': exam,
  });
  const made = await makeClass({ course: id, students: ['Ben'] });
  const assignment = await assign(made, { kind: 'lab', id: 'small' }, { rules: { release: { solutions: 'held' } } });
  const archive = (isArchived) => ada.call('PATCH', small.at, { isArchived });
  expect((await archive(true)).body.message).toMatch(/The lesson “.*” shows it\. The test “Final” asks for it\./);
  writeFileSync(join(dir, 'one/lesson.mdx'), lesson('one'));
  rmSync(join(dir, 'assessments/final/quiz.yaml'));

  const before = everything();
  expect((await archive(true)).status).toBeLessThan(300);
  expect(await findAnyLab(readCourse(dir), 'small')).toBeUndefined();
  expect(await courseProblems(readCourse(dir))).toEqual([]);
  expect((await newLab(ada.call, id, { title: 'Small' })).at).toMatch(/small-2$/);
  await small.change({ 'starter/main.js': '// Later' });
  expect((await small.publish()).body.message).toMatch(/is archived/);
  const { labs } = await loadSnapshot(assignment.snapshot);
  const grade = await graderPool().grade({ lab: await thawLab(labs.small), files: labs.small.solution, seed: 1 });
  expect(grade.passed).toBe(true);

  const grace = (await authorOf(id, 'Grace')).call;
  await (await database()).seat.create({
    data: { classId: made.id, name: 'Grace', token: id, userId: grace.viewer.id },
  });
  expect((await grace('GET', small.at)).body.message).toMatch(/not released to you/);
  await archive(false);
  expect(everything()).toEqual(before);
});

test('the check of a draft leaves no bundle on the disk', async () => {
  const { id, ada } = await site();
  const bundles = () => readdirSync(dataDir(), { recursive: true }).filter((path) => path.endsWith('.mjs'));
  const [lab, before] = [await newLab(ada.call, id, { title: 'Never published' }), bundles()];
  expect(await lab.check()).toMatchObject([{ mutant: { id: 'main.js add-ttl' } }]);
  expect(bundles()).toEqual(before);
});
