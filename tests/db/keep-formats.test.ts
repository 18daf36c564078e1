// Before a release: WARREN_KEEP=NAME npx vitest run --project sqlite keep-formats. It keeps what this code stores in
// tests/fixtures/releases/NAME, which kept-formats.test.ts then opens with every later version. Never edit such a folder.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { newCourse } from '@/lib/authoring/scaffold/scaffold.ts';
import { seedDemo } from '@/lib/classroom/demo/seed.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { syllabusOf } from '@/lib/classroom/teaching/plan.ts';
import { filesIn } from '@/lib/content/folders.ts';
import { backUp } from '@/lib/db/backup.ts';
import { sqliteFile } from '@/lib/db/database.ts';
import { tablesIn, withSqliteFile } from '@/lib/db/tables.ts';
import { emptyExperiment } from '@/lib/grader/live/experiment.ts';
import { TestSession } from '@/lib/ui/learn/self-study/test-session.ts';
import { fragmentOf, workIn } from '@/lib/ui/playground/link.ts';
import { NO_PROGRESS, ProgressStore } from '@/lib/ui/saving/progress-store.ts';
import { draftSource } from '@/lib/ui/saving/sources.ts';
import { SubmissionLog } from '@/lib/ui/saving/submission-log.ts';
import { SyncedValue } from '@/lib/ui/saving/synced-value.ts';
import { students } from '../lti/platform.ts';
import { withLmsSite } from '../lti/site.ts';
import { bind, ctl, exchange, get, PROGRAMS, publish, queue, start } from '../playground/live.ts';
import { withBrowser } from '../saving/browser.ts';
import { option, questionsOf, routesOf } from '../self-study/setting.ts';
import { authorOf } from '../studio/site.ts';
import { newLab } from '../studio/small-lab.ts';
import { visitor } from '../support/api.ts';
import { assign } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass } from '../support/classes.ts';
import { planRequest } from '../support/plans.ts';
import { DRAFT, DRAFT_ROUTE, KEPT_LAB, LEARNER, RELEASES, summary } from '../support/releases.ts';
import { tempFolder } from '../support/temp-folder.ts';

const name = process.env.WARREN_KEEP ?? '';
const keep = (file, contents) => writeFileSync(join(RELEASES, name, file), contents, { flag: 'wx' });
const keepJson = (file, value) => keep(file, `${JSON.stringify(value, null, 2)}\n`);

async function ok(request) {
  const { status, body } = await request;
  expect(status, body?.message).toBe(200);
  return body;
}

/** A learner's own work. Resolves to the files that passed the course's lab, and their grade. */
async function study(dir) {
  const [learner, course] = [visitor(), routesOf('ours')];
  await ok(learner('POST', 'account/sign-up', LEARNER));
  await ok(learner('PUT', DRAFT_ROUTE, { ...DRAFT, base: null }));
  await ok(course.selfCheck(learner, 'first-lesson', 'q1', 'no'));
  await course.take(learner, 'first-lesson', 4);
  await ok(course.answer(learner, (await course.review(learner, { round: 'early' })).items[0], true));
  const files = { 'send.js': readFileSync(join(dir, 'first-lesson/labs/first-lab/solution/send.js'), 'utf8') };
  const path = course.at('labs/first-lab/submissions');
  await ok(learner('POST', path, { id: 'first', files }));
  await expect.poll(async () => (await ok(learner('GET', path)))[0].status, { timeout: 60_000 }).toBe('graded');
  return { files, grade: (await ok(learner('GET', path)))[0].grade };
}

async function teach(site) {
  const room = await makeClass({ course: 'exam-hall' });
  const plan = planRequest(await syllabusOf(room.staff), { categories: { lesson: 60, test: 0, exam: 40 } });
  await ok(room.instructor('POST', `classes/${room.id}/plan`, plan));

  const onCall = await makeClass({ course: 'rabbitmq', students: ['Ada'] });
  await sit(await assign(onCall, { kind: 'lab', id: 'incident-1184' }), onCall.students[0], {}, { submit: false });

  const people = students(2);
  const linked = await site.linked('moodle', people);
  await sit(await linked.place({ title: 'Test' }), { seat: await linked.seatOf(people[0]) });
  await linked.turn();
}

async function write() {
  const author = await authorOf('ours');
  await ok((await newLab(author.call, 'ours')).publish({ home: 'first-lesson' }));
  await newLab(author.call, 'ours', { title: 'Not ready' });
  await ok(author.save('first-lesson', '---\nid: first-lesson\ntitle: A draft\n---\n\nNot ready.\n'));
}

async function guestsStorage(browser, { files, grade }) {
  browser.session = visitor();
  const store = new ProgressStore(null, NO_PROGRESS);
  store.changeLesson('ours/first-lesson', { visitedAt: Date.now(), completed: true });
  await new SubmissionLog(store, 'ours', 'first-lab', 'javascript').submit(files, grade);
  const draft = new SyncedValue(draftSource(store.local, KEPT_LAB), { value: {} });
  await draft.sync();
  draft.current().set({ 'send.js': '// Unfinished: é, 漢\n' });
  await draft.flush();
  const verdict = await ok(routesOf('ours').selfCheck(browser.session, 'first-lesson', 'q2', 'yes'));
  store.local.put('answer', 'ours/first-lesson/q2', { id: 'first', answer: 'yes', verdict });
  const paper = new TestSession(store, { course: 'ours', lesson: 'first-lesson' });
  await paper.begin();
  for (const [at, asked] of paper.current().questions.entries()) paper.answer(asked.version, option(asked, at > 0));
  await paper.submit();
  const reloaded = new ProgressStore(null, NO_PROGRESS);
  reloaded.start()();
  const { lessons, passedLabs, rightAnswers, passedTests } = reloaded.current();
  const progress = { lessons, passedLabs, rightAnswers, passedTests };
  return { stored: Object.fromEntries(browser.stored), progress, draft: draft.current().value };
}

function playgroundLink() {
  const files = { 'worker.js': PROGRAMS['worker.js'], 'größe.js': 'console.log("🐇");' };
  const done = [exchange('shop', 'topic'), queue('orders'), bind('orders', 'shop', 'order.*'), publish('orders')];
  done.push(start('worker.js', files['worker.js'], 2), get('orders'), ctl('list_queues'), { kind: 'crash' });
  const actions = done.map((action, at) => ({ at: at * 100, action }));
  const experiment = { ...emptyExperiment({ nodes: 3, release: '4.3', seed: 7 }), actions, clockMs: 5000 };
  const fragment = fragmentOf({ files, experiment });
  expect(workIn(fragment)).toEqual({ files, experiment });
  return { fragment, work: { files, experiment } };
}

describe.runIf(name)('on request', () => {
  const [site, browser, realFetch] = [withLmsSite(), withBrowser(), fetch];

  test('what this version stores is kept', { timeout: 300_000 }, async () => {
    const dir = newCourse(join(tempFolder(), 'ours'), {}, 'everyone');
    writeFileSync(join(dir, 'first-lesson/quiz.yaml'), stringify({ questions: questionsOf('queues') }));
    vi.stubEnv('WARREN_CONTENT', [dir, resolve('tests/fixtures/courses/exam-hall')].join(delimiter));
    await seedDemo();
    const storage = await guestsStorage(browser, await study(dir));
    vi.stubGlobal('fetch', realFetch);
    await teach(site);
    await write();
    await gradingQueue().drain(60_000);

    const [backup, link] = [join(tempFolder(), 'backup.db'), playgroundLink()];
    await backUp(backup);
    await withSqliteFile(sqliteFile(), (client) => client.execute('PRAGMA wal_checkpoint(TRUNCATE)'));
    const tables = (await tablesIn(backup)).map((table) => table.name);
    const paths = filesIn(dir).filter((path) => !path.startsWith('.warren'));
    mkdirSync(join(RELEASES, name));
    keepJson('summary.json', await summary(Date.now(), tables));
    keep('warren.db.br', brotliCompressSync(readFileSync(sqliteFile())));
    keep('backup.db.br', brotliCompressSync(readFileSync(backup)));
    keepJson('course.json', Object.fromEntries(paths.map((path) => [path, readFileSync(join(dir, path), 'utf8')])));
    keepJson('browser.json', storage);
    keepJson('links.json', [link]);
  });
});
