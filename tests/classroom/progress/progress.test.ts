import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { analysisOf } from '@/lib/classroom/analysis/analysis.ts';
import { staffOf } from '@/lib/classroom/classes/access.ts';
import { gradebookOf } from '@/lib/classroom/gradebook/gradebook.ts';
import { setOverride } from '@/lib/classroom/gradebook/overrides.ts';
import { classProgress } from '@/lib/classroom/progress/class-progress.ts';
import { commentsTo, unreadComments } from '@/lib/classroom/progress/comments.ts';
import { studentLab } from '@/lib/classroom/progress/student-progress.ts';
import { setClassArchived } from '@/lib/classroom/teaching/archive.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../../support/api.ts';
import { assign, halfOf, LETTER_LAB, MIDTERM, solutionOf } from '../../support/assignments.ts';
import { sit } from '../../support/attempts.ts';
import { emptySeat, makeClass, person } from '../../support/classes.ts';
import { edit, extend } from '../../support/edits.ts';

withFreshSite();

const LAB = 'courses/exam-hall/labs/post-letter';
const LESSON = { kind: 'lesson', id: 'letters' };
const DAY_MS = 86_400_000;

const course = (id = 'exam-hall') => findCourse(id);
const hall = (...students) => makeClass({ course: 'exam-hall', students });

/** `runs` has an x for each that failed, and a dot for each that passed. */
const report = (runs, more = {}, files = { 'send.js': '// mine' }) => ({
  id: randomUUID(),
  runs: [...runs].map((run) => ({ passed: run === '.', missed: run === '.' ? [] : ['sent'] })),
  hints: 0,
  latest: { language: 'javascript', files, seed: 5 },
  ...more,
});
const run = (who, ...what) => who('POST', `${LAB}/activity`, report(...what));
const submit = (who, files) => who('POST', `${LAB}/submissions`, { id: randomUUID(), files });
const assignedPath = ({ id, snapshot }, lab) => `assignments/${id}/versions/${snapshot}/labs/${lab}/activity`;

const progress = ({ staff }, query = {}, now = new Date()) =>
  classProgress(staff, course(staff.class.course), { page: 1, ...query }, now);
const labOf = ({ staff }, { seat }, lab = 'post-letter') => studentLab(staff, course(), seat.id, lab);
const called = (...all) => all.map((name) => ({ name }));
const names = ({ rows }) => rows.map(({ student }) => student.name);

test('each state shows, with the goal that stops the class, and Analysis counts the failures', async () => {
  const room = await hall('Ada', { name: 'Bo', section: 'Evening' }, 'Cy', 'Di', 'Ed', 'Flo');
  const [ada, bo, cy, di, ed] = room.students;
  const lesson = await assign(room, LESSON);
  await run(ada, 'xxx.');
  await submit(ada, solutionOf('letter'));
  await run(bo, 'xxxx', { hints: 99 });
  await run(cy, 'xxx');
  await run(di, 'xx');
  await run(ed, '...', {}, halfOf('letter'));
  for (let times = 0; times < 3; times++) await submit(ed, halfOf('letter'));

  const shown = await progress(room);
  expect(
    shown.rows.map(({ student, cells: [cell], activeAt }) => [
      student.name,
      cell.state,
      cell.failedRuns,
      activeAt !== null,
    ]),
  ).toEqual([
    ['Bo', 'stuck', 4, true],
    ['Cy', 'stuck', 3, true],
    ['Ed', 'stuck', 0, true],
    ['Ada', 'passed', 3, true],
    ['Di', 'working', 2, true],
    ['Flo', 'not-started', 0, false],
  ]);
  expect(Date.now() - shown.rows[0].activeAt).toSatisfy((ms) => ms >= 0 && ms < 600_000);
  expect(shown.counts).toEqual({ students: 6, stuck: 3, behind: 0, inactive: 1 });
  expect(shown.stops).toMatchObject([
    { id: 'post-letter sent', students: [{ name: 'Bo' }, { name: 'Cy' }] },
    { id: 'post-letter sealed-goal', isHidden: true, students: [{ name: 'Ed' }] },
  ]);
  expect((await progress(room, { section: 'Evening' })).stops).toMatchObject([{ students: [{ name: 'Bo' }] }]);
  expect(names(await progress(room, { show: 'lab:post-letter', q: 'cy' }))).toEqual(['Cy']);
  const later = await progress(room, {}, new Date(Date.now() + 8 * DAY_MS));
  expect([later.stops, later.counts.stuck, later.tallies[0].stuck]).toEqual([[], 0, 3]);

  expect((await labOf(room, bo)).run.submission).toMatchObject({ files: { 'send.js': '// mine' }, seed: 5 });
  expect((await labOf(room, ed)).run.submission).toMatchObject({ status: 'graded', grade: { passed: false } });

  const { lab } = (await analysisOf(lesson, {})).items.find((item) => item.lab);
  expect(lab.effort).toMatchObject({ tried: 5, failed: 5 });
  expect(lab.goals).toMatchObject([
    {
      id: 'sent',
      metShare: 0.4,
      stopped: called('Bo', 'Cy', 'Di'),
      missedOnTheWay: called('Ada', 'Bo', 'Cy', 'Di'),
      missedRuns: 12,
    },
    { id: 'sealed-goal', metShare: 0.5, stopped: [{ name: 'Ed' }], missedOnTheWay: [{ name: 'Ed' }] },
  ]);
});

test('what a browser reports is checked, counts once, and earns nothing', async () => {
  const room = await hall('Ada');
  const [ada] = room.students;
  await assign(room, LESSON);
  const twice = report('xx.');
  await Promise.all([1, 2].map(() => ada('POST', `${LAB}/activity`, twice)));
  await ada('POST', `${LAB}/activity`, twice);
  for (const bad of [
    report('x'.repeat(51)),
    report('x', { hints: -1 }),
    report('x', { latest: undefined }),
    report('x', { latest: { ...twice.latest, seed: 2 ** 40 } }),
    report('x', {}, { '../a.js': '' }),
    report('x', {}, { 'a.js': 'a'.repeat(200_001) }),
  ]) {
    expect((await ada('POST', `${LAB}/activity`, bad)).status).toBe(400);
  }
  expect((await labOf(room, ada)).lab).toMatchObject({ state: 'working', failedRuns: 2 });
  expect((await gradebookOf(room.id, { page: 1 })).rows[0].standings).toMatchObject([{ status: 'not-due' }]);
});

test('runs in assigned work count too, for those whose attempt has the lab', async () => {
  const room = await hall('Ada', 'Bo');
  const [ada, bo] = room.students;
  const [exam, lab] = [await assign(room, MIDTERM), await assign(room, LETTER_LAB)];
  for (const each of [exam, lab]) await sit(each, ada, {}, { submit: false });
  expect((await bo('POST', assignedPath(exam, 'send-parcel'), report('x'))).status).toBe(404);
  await ada('POST', assignedPath(exam, 'send-parcel'), report('xxx'));
  expect((await progress(room)).rows[0].cells.at(-1)).toMatchObject({ lab: 'send-parcel', state: 'stuck' });
  expect((await labOf(room, ada, 'send-parcel')).run).toMatchObject({ assignment: { id: exam.id } });

  await run(ada, 'xxx');
  await ada('POST', assignedPath(lab, 'post-letter'), report('x.'));
  expect((await labOf(room, ada)).lab).toMatchObject({ state: 'working', failedRuns: 4 });
  expect((await analysisOf(lab, {})).items[0].lab.effort).toMatchObject({ tried: 1, failedRuns: 1 });
});

test('behind is missing work as the gradebook has it, or lessons that most have passed', async () => {
  const room = await makeClass({ course: 'rabbitmq', students: ['Ada', 'Bo', 'Cy', 'Di', 'Ed'] });
  const [ada, bo, cy, di, ed] = room.students;
  const complete = (who, lesson) => who('PATCH', `courses/rabbitmq/lessons/${lesson}/progress`, { completed: true });
  for (const who of [ada, bo, cy])
    for (const lesson of ['glossary', 'reference', 'headers']) await complete(who, lesson);
  await complete(di, 'glossary');
  const ofHall = { staff: { ...room.staff, class: { ...room.class, course: 'exam-hall' } } };
  const work = await assign(ofHall, LETTER_LAB, { dueAt: new Date(Date.now() - DAY_MS).toISOString() });
  for (const who of [ada, ed]) await sit(work, who);
  await extend(room.staff, work, bo.seat, { dueAt: new Date(Date.now() + DAY_MS) });
  await setOverride(room.staff, work, di.seat.id, { points: null, excused: true, comment: '', revision: 0 });
  const { rows } = await progress(room, { show: 'behind' });
  expect(rows.map(({ student, lessonsBehind, missing }) => [student.name, lessonsBehind, missing])).toEqual([
    ['Ed', 2, 0],
    ['Cy', 0, 1],
  ]);
});

test('staff see only the present holder of a seat on their roster, in their class’s course', async () => {
  const [room, elsewhere] = [await hall('Ada', 'Bo'), await makeClass({ course: 'workbench' })];
  const [[ada, bo], loner, db] = [room.students, await person('Loner'), await database()];
  await emptySeat(elsewhere.id, { name: 'Ada', userId: ada.viewer.id });
  for (const who of [ada, bo]) await run(who, 'xxx');
  await submit(ada, halfOf('letter'));
  expect((await run(loner, 'x')).body).toEqual({ isShared: false, comments: [] });
  expect(await db.labActivity.count({ where: { userId: { in: [ada.viewer.id, loner.viewer.id] } } })).toBe(1);
  expect((await progress(elsewhere)).rows[0].activeAt).toBeNull();

  await db.seat.update({ where: { id: ada.seat.id }, data: { userId: loner.viewer.id } });
  await db.seat.update({ where: { id: bo.seat.id }, data: { removedAt: new Date() } });
  expect(await labOf(room, ada)).toMatchObject({ lab: { state: 'not-started', failedRuns: 0 }, run: null });
  await expect(labOf(room, bo)).rejects.toThrow('no such student');
  expect((await run(bo, 'x')).body.isShared).toBe(false);

  await run(loner, 'x');
  await edit(room.instructor, `classes/${room.id}`, { course: 'workbench' });
  expect(await db.labActivity.count({ where: { seat: { classId: room.id } } })).toBe(0);
  await setClassArchived(room.staff, true);
  await expect(progress({ staff: await staffOf(room.instructor.viewer, room.id, 'view') })).rejects.toThrow('no such');
});

test('an assistant who has the same lab as graded work elsewhere is not shown a student’s code', async () => {
  const [room, other] = [await hall('Ada'), await hall()];
  await run(room.students[0], '.', {}, solutionOf('letter'));
  await emptySeat(other.id, { name: 'Assistant', userId: room.assistant.viewer.id });
  for (const source of [LETTER_LAB, MIDTERM]) for (const each of [room, other]) await assign(each, source);
  const assisting = { staff: await staffOf(room.assistant.viewer, room.id, 'view') };
  expect((await labOf(assisting, room.students[0])).run).toMatchObject({ isHeld: true, submission: null });
  await expect(labOf(assisting, room.students[0], 'send-parcel')).rejects.toThrow('no such lab');
});

test('a comment reaches its student once, is read, and can be removed by its author or an instructor', async () => {
  const room = await hall('Ada', 'Bo');
  const [ada, bo] = room.students;
  const say = (who, body) => who('POST', `classes/${room.id}/seats/${ada.seat.id}/labs/post-letter/comments`, body);
  for (const text of [' ', 'a'.repeat(2001)]) expect((await say(room.assistant, { id: 'a', text })).status).toBe(400);
  await say(room.instructor, { id: 'a', text: 'Look at the queue.' });
  const { id } = (await say(room.instructor, { id: 'a', text: 'Look at the queue.' })).body;

  const comment = { id, author: 'Instructor', text: 'Look at the queue.', isRead: false };
  expect((await ada('GET', `${LAB}/activity`)).body.comments).toMatchObject([comment]);
  expect((await bo('GET', `${LAB}/activity`)).body.comments).toEqual([]);
  expect(await commentsTo(ada, course())).toMatchObject([{ href: '/courses/exam-hall/letters#lab-post-letter' }]);
  expect(await unreadComments(ada.viewer.id)).toEqual({ count: 1, classId: room.id });
  await ada('POST', `comments/${id}/read`);
  expect([await unreadComments(ada.viewer.id), (await labOf(room, ada)).comments[0].isRead]).toEqual([null, true]);

  const remove = async (who, which) => (await who('DELETE', `classes/${room.id}/comments/${which}`)).status;
  const own = (await say(room.assistant, { id: 'b', text: 'Mine.' })).body.id;
  expect([await remove(room.assistant, id), await remove(room.assistant, own)]).toEqual([403, 200]);
});
