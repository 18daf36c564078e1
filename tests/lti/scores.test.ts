import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { settingsValues } from '@/lib/classroom/assignments/fields.ts';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { loadSnapshot, storeSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { setOverride } from '@/lib/classroom/gradebook/overrides.ts';
import { lmsTrouble } from '@/lib/classroom/lti/report.ts';
import { wantedFor } from '@/lib/classroom/lti/scores/states.ts';
import { pauseAfterRestore } from '@/lib/classroom/lti/sync/pause.ts';
import { deleteAssignment, setAssignmentArchived } from '@/lib/classroom/teaching/archive.ts';
import { changeInBulk } from '@/lib/classroom/teaching/bulk.ts';
import { database } from '@/lib/db/database.ts';
import { dropQuestion } from '@/lib/quiz/corrections.ts';
import { markBody, sit } from '../support/attempts.ts';
import { changeRelease, changeSettings, extend } from '../support/edits.ts';
import { students } from './platform.ts';
import { withLmsSite } from './site.ts';

const site = withLmsSite();
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
const pass = (minutes) =>
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000, shouldAdvanceTime: true });

/** A placed test out of 12, whose students have the ids 100, 101 and so on. */
async function placed(product, settings = {}, count = 2) {
  const people = students(count);
  const ours = await site.linked(product, people);
  const { id } = await ours.place({ title: 'Test', ...settings });
  const seats = await Promise.all(people.map(ours.seatOf));
  const { override: overrides } = await database();
  return {
    ...ours,
    seats,
    assignment: await loadAssignment(id),
    async override(index, points, excused = false) {
      const revision =
        (await overrides.findFirst({ where: { assignmentId: id, seatId: seats[index].id } }))?.revision ?? 0;
      await setOverride(ours.staff, await loadAssignment(id), seats[index].id, {
        points,
        excused,
        comment: '',
        revision,
      });
    },
    async grades(label = 'Test') {
      await ours.turn();
      return ours.book.points(label);
    },
    typeIn: (user, points, more = {}) =>
      ours.book.column('Test').grades.set(user, { points, at: Date.now() - 5000, ...more }),
    resend: async (body = {}) =>
      ours.teacher('POST', `classes/${ours.classId}/lms/columns/${(await ours.report()).columns[0].id}/resend`, body),
  };
}

describe.each(['moodle', 'canvas', 'blackboard'] as const)('in %s', (product) => {
  test('a score follows marking and overrides, and a teacher’s comment stays', async () => {
    const ours = await placed(product);
    const attempt = await sit(ours.assignment, { seat: ours.seats[0] }, { why: 'Because.' });
    expect(await ours.grades()).toEqual({});
    await ours.teacher('PUT', `classes/${ours.classId}/attempts/${attempt.id}/marks/why`, markBody(attempt, 3, 2.5));
    expect(await ours.grades()).toEqual({ 100: 2.5 });
    const cell = () => ours.book.column('Test').grades.get('100');
    cell().comment = 'See me.';
    for (const points of [7, 7.25, 11]) {
      await ours.override(0, points);
      expect(await ours.grades()).toEqual({ 100: points });
    }
    expect(cell()).toMatchObject({ comment: 'See me.', submittedAt: attempt.receivedAt.toISOString() });
    if (product === 'canvas') expect(cell().attempts).toBe(0);
    await ours.override(0, null, true);
    expect(await ours.grades()).toEqual({});
  });

  test('the clock alone sends a zero for missing work, and an extension takes it back', async () => {
    const ours = await placed(product, { dueAt: inMinutes(10) }, 3);
    ours.typeIn('102', 9);
    pass(11);
    expect(await ours.grades()).toEqual({ 100: 0, 101: 0, 102: 9 });
    ours.typeIn('101', 6, { at: Date.now() });
    for (const seat of ours.seats.slice(0, 2))
      await extend(ours.staff, ours.assignment, seat, { dueAt: inMinutes(30) });
    expect(await ours.grades()).toEqual({ 101: 6, 102: 9 });

    const { problems } = await ours.report();
    expect(problems.map(({ state, problem }) => `${state}: ${problem}`)).toEqual(
      [6, 9].map((points) => `differs: The LMS has ${points} of 12, which Warren did not send.`),
    );
    await ours.resend({ memberId: problems[1].memberId });
    expect(await ours.grades()).toEqual({ 101: 6, 102: 0 });
  });
});

describe('a held score', () => {
  test('is never what Warren wants to send', () => {
    const status = fc.constantFrom('scored', 'missing', 'excused', 'marking', 'grading', 'in-progress', 'not-due');
    const standing = fc.record({ status, points: fc.nat(20), maxPoints: fc.nat(20) });
    fc.assert(
      fc.property(standing, (each) => typeof wantedFor(each, false, null) === 'string'),
      { seed: 1 },
    );
  });

  test('is in no column and no total until its date, which needs no write', async () => {
    const rules = { release: { scores: 'dated' }, releaseAt: { scores: inMinutes(20) } };
    const ours = await placed('canvas', { dueAt: inMinutes(30), rules });
    const open = await ours.place({ title: 'Open' });
    await setOverride(ours.staff, await loadAssignment(open.id), ours.seats[0].id, {
      points: 12,
      excused: false,
      comment: '',
      revision: 0,
    });
    await ours.override(0, 6);
    for (const _twice of [1, 2]) await ours.teacher('POST', `classes/${ours.classId}/lms/columns`, { source: 'total' });
    expect([await ours.grades(), await ours.grades('Warren: Total'), ours.book.columns.size]).toEqual([
      {},
      { 100: 100 },
      3,
    ]);
    pass(21);
    expect([await ours.grades(), await ours.grades('Warren: Total')]).toEqual([{ 100: 6 }, { 100: 75 }]);
  });

  test('stops on its way while the LMS is down, and what was sent before is not erased', async () => {
    const ours = await placed('canvas');
    await ours.override(0, 5);
    await ours.turn();
    ours.lms.fault = (kind) => kind === 'POST scores' && { status: 503 };
    for (const index of [0, 1]) await ours.override(index, 8);
    await ours.turn();
    await changeRelease(ours.staff, ours.assignment, 'scores', 'held');
    ours.lms.fault = () => undefined;
    pass(1);
    await ours.resend();
    expect(await ours.grades()).toEqual({ 100: 5 });
    await changeRelease(ours.staff, ours.assignment, 'scores', 'released');
    expect(await ours.grades()).toEqual({ 100: 8, 101: 8 });
  });
});

test('a category has a column of its own', async () => {
  const [db, ours] = [await database(), await placed('moodle')];
  const { id } = await db.category.create({
    data: { classId: ours.classId, name: 'Tests', weight: 40, dropLowest: 0, position: 0 },
  });
  await db.assignment.update({ where: { id: ours.assignment.id }, data: { categoryId: id } });
  await ours.override(0, 9);
  await ours.teacher('POST', `classes/${ours.classId}/lms/columns`, { source: `category:${id}` });
  expect(await ours.grades('Warren: Tests')).toEqual({ 100: 75 });
  await db.category.delete({ where: { id } });
  expect(await ours.grades('Warren: Tests')).toEqual({ 100: 75 });
});

test('an excuse takes back a category that it leaves empty, and a hold does not', async () => {
  const [db, ours] = [await database(), await placed('canvas')];
  const { id } = await db.category.create({
    data: { classId: ours.classId, name: 'Exam', weight: 40, dropLowest: 0, position: 0 },
  });
  await db.assignment.update({ where: { id: ours.assignment.id }, data: { categoryId: id } });
  await ours.place({ title: 'Other', rules: { release: { scores: 'released' } }, dueAt: inMinutes(-10) });
  await Promise.all([ours.override(0, 3), ours.override(1, 9)]);
  await ours.teacher('POST', `classes/${ours.classId}/lms/columns`, { source: `category:${id}` });
  expect(await ours.grades('Warren: Exam')).toEqual({ 100: 25, 101: 75 });
  await ours.override(0, null, true);
  await changeSettings(ours.staff, await loadAssignment(ours.assignment.id), { scores: 'held' });
  expect(await ours.grades('Warren: Exam')).toEqual({ 101: 75 });
});

test('unpublishing takes back the zeros of work that was published past due', async () => {
  const ours = await placed('canvas', { dueAt: inMinutes(-10) });
  expect(await ours.grades()).toEqual({ 100: 0, 101: 0 });
  const shown = [{ id: ours.assignment.id, isDraft: false, values: settingsValues(ours.assignment) }];
  await changeInBulk(ours.staff, { shown, change: { kind: 'unpublish' } });
  expect(await ours.grades()).toEqual({});
});

test('archiving or deleting past-due work takes back its zeros, and leaves what was earned', async () => {
  const [archived, deleted] = [
    await placed('moodle', { dueAt: inMinutes(-10) }),
    await placed('canvas', { dueAt: inMinutes(-10) }),
  ];
  await archived.override(0, 5);
  expect([await archived.grades(), await deleted.grades()]).toEqual([
    { 100: 5, 101: 0 },
    { 100: 0, 101: 0 },
  ]);
  await setAssignmentArchived(archived.staff, archived.assignment, true);
  await deleteAssignment(deleted.staff, deleted.assignment);
  expect([await archived.grades(), await deleted.grades()]).toEqual([{ 100: 5 }, {}]);
  await setAssignmentArchived(archived.staff, archived.assignment, false);
  expect(await archived.grades()).toEqual({ 100: 5, 101: 0 });
});

test.each([
  ['canvas', 8, 10],
  ['moodle', 9.6, 12],
])(
  'in %s, a column follows its assignment as far as that changes nobody’s grade',
  async (product, points, scoreMaximum) => {
    const [db, ours] = [await database(), await placed(product)];
    const { item } = ours.book.column('Test');
    ours.book.addColumn({ ...item, label: 'Percent', scoreMaximum: 100 });
    await ours.syncNow();
    const snapshot = await loadSnapshot(ours.assignment.snapshot);
    const smaller = await storeSnapshot({ ...snapshot, quiz: dropQuestion(snapshot.quiz, 'router', 'removed') });
    await db.assignment.update({ where: { id: ours.assignment.id }, data: { snapshot: smaller } });
    const dueAt = '2099-03-08T14:30:00.000Z';
    await changeSettings(ours.staff, ours.assignment, { dueAt });
    await ours.override(0, 8);
    expect([await ours.grades(), await ours.grades('Percent')]).toEqual([{ 100: points }, { 100: 80 }]);
    expect(ours.book.column('Test').item).toEqual({ ...item, scoreMaximum, endDateTime: dueAt });
  },
);

test('archiving an assignment and removing a student leave the LMS’s grades alone, and so does a deleted column', async () => {
  const ours = await placed('canvas', { dueAt: inMinutes(10) }, 3);
  await ours.override(0, 5);
  await ours.turn();
  await ours.teacher('DELETE', `classes/${ours.classId}/seats/${ours.seats[1].id}`);
  await setAssignmentArchived(ours.staff, ours.assignment, true);
  pass(11);
  expect(await ours.grades()).toEqual({ 100: 5 });
  await setAssignmentArchived(ours.staff, ours.assignment, false);
  expect(await ours.grades()).toEqual({ 100: 5, 102: 0 });
  ours.book.columns.clear();
  await ours.override(0, 6);
  for (const _ of [1, 2]) await ours.turn();
  expect(await ours.report()).toMatchObject({ columns: [], problems: [], unplaced: ['Test'] });
});

test('when nothing has changed, a turn calls nobody, writes nothing and reads no student’s work', async () => {
  const [db, ours] = [await database(), await placed('moodle')];
  await sit(ours.assignment, { seat: ours.seats[0] });
  await ours.turn();
  ours.lms.log.length = 0;
  const spies = [
    vi.spyOn(db.attempt, 'findMany'),
    vi.spyOn(db.ltiCourse, 'updateMany'),
    vi.spyOn(db.ltiColumn, 'updateMany'),
  ];
  await ours.turn();
  expect([ours.lms.log, ...spies.map(({ mock }) => mock.calls)]).toEqual([[], [], [], []]);
  await sit(ours.assignment, { seat: ours.seats[1] });
  expect([await ours.grades(), ours.lms.log]).toEqual([{ 100: 0, 101: 0 }, ['GET results', 'POST scores']]);
  expect(spies.every(({ mock }) => mock.calls.length > 0)).toBe(true);
});

describe('when the LMS', () => {
  test('refuses a score, staff see why, and it goes once the cause is mended', async () => {
    const ours = await placed('canvas');
    ours.book.column('Test').isUnpublished = true;
    await ours.override(0, 5);
    await ours.turn();
    await ours.syncNow();
    expect((await ours.report()).problems).toMatchObject([
      { name: 'Student 0', state: 'failed', problem: expect.stringMatching(/422.*still unpublished/) },
    ]);
    expect(await lmsTrouble(ours.classId)).toMatchObject({ failed: 1 });
    ours.book.column('Test').isUnpublished = false;
    pass(3);
    expect([await ours.grades(), await lmsTrouble(ours.classId)]).toEqual([{ 100: 5 }, null]);
  });

  test.each([429, 403])('throttles with %i, it is left alone for as long as it asks', async (status) => {
    const ours = await placed('canvas', { dueAt: inMinutes(10) }, 20);
    ours.lms.fault = (kind) => kind === 'POST scores' && { status, headers: { 'Retry-After': '120' } };
    pass(11);
    await ours.turn();
    expect(ours.lms.log.filter((kind) => kind === 'POST scores').length).toBeLessThanOrEqual(8);
    ours.lms.fault = () => undefined;
    pass(1);
    expect(await ours.grades()).toEqual({});
    pass(2);
    expect(Object.keys(await ours.grades())).toHaveLength(20);
  });

  test.each(['moodle', 'canvas'])('hangs, %s cannot later put that old score over a new one', async (product) => {
    const ours = await placed(product);
    const limit = new AbortController();
    vi.spyOn(AbortSignal, 'timeout').mockReturnValue(limit.signal);
    ours.lms.fault = (kind) => kind === 'POST scores' && (limit.abort() ?? 'hang');
    await ours.override(0, 5);
    await ours.turn();
    expect((await ours.report()).problems[0].problem).toContain('did not answer within 15 seconds');
    vi.restoreAllMocks();
    ours.lms.fault = () => undefined;
    await ours.override(0, 9);
    await ours.turn();
    await ours.lms.hung[0]();
    expect([ours.book.received.at(-1).scoreGiven, ours.book.points('Test')]).toEqual([5, { 100: 9 }]);
  });

  test('takes a score but its answer is lost, the score can still be taken back', async () => {
    const ours = await placed('moodle');
    ours.lms.fault = (kind) => kind === 'POST scores' && 'lost';
    await ours.override(0, 5);
    expect(await ours.grades()).toEqual({ 100: 5 });
    ours.lms.fault = () => undefined;
    await ours.override(0, null);
    expect(await ours.grades()).toEqual({});
  });

  test('has a later stamp or has forgotten its tokens, a score that is there counts as sent', async () => {
    const ours = await placed('moodle');
    ours.lms.tokens.clear();
    for (const [index, points] of [5, 3].entries()) {
      ours.typeIn(`10${index}`, points, { at: Date.now() + 60_000 });
      await ours.override(index, 5);
    }
    await ours.turn();
    expect((await ours.report()).columns[0].counts).toEqual({ sent: 1, failed: 1 });
    pass(2);
    expect(await ours.grades()).toEqual({ 100: 5, 101: 5 });
  });
});

test('of several processes, one sends each score, and another takes over when its lease runs out', async () => {
  const [db, ours] = [await database(), await placed('canvas', { dueAt: inMinutes(10) }, 10)];
  pass(11);
  await db.ltiCourse.update({
    where: { id: ours.id },
    data: { lease: 'dead', leasedUntil: new Date(inMinutes(0.25)) },
  });
  expect(await ours.grades()).toEqual({});
  pass(1);
  await Promise.all([ours.turn(), ours.turn(), ours.turn()]);
  expect([Object.keys(await ours.grades()).length, ours.book.received.length]).toEqual([10, 10]);
});

test('a restored backup sends nothing until it is resumed, and then shows where the LMS is ahead', async () => {
  const ours = await placed('canvas', { dueAt: inMinutes(10) }, 3);
  await ours.override(0, 5);
  await ours.turn();
  // These were earned after the backup was made.
  ours.typeIn('100', 7);
  ours.typeIn('101', 8);
  expect(await pauseAfterRestore()).toHaveLength(1);
  pass(11);
  expect([await ours.grades(), (await lmsTrouble(ours.classId)).isStopped]).toEqual([{ 100: 7, 101: 8 }, true]);
  await site.administrator('POST', 'administration/lms/resume');
  expect(await ours.grades()).toEqual({ 100: 7, 101: 8, 102: 0 });
  expect((await ours.report()).problems.map(({ state }) => state)).toEqual(['differs', 'differs']);
});
