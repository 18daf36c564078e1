// What an LMS's word lets someone do here, and for how long.
import { afterEach, expect, test, vi } from 'vitest';
import { administration } from '@/lib/classroom/accounts/administration.ts';
import { courseEntriesFor } from '@/lib/classroom/bank/sources.ts';
import { teachableCourse, teachableCourses } from '@/lib/classroom/courses/access.ts';
import { findInvitation } from '@/lib/classroom/enrolment/invitations.ts';
import { holdsKeysFrom } from '@/lib/classroom/keys/keys.ts';
import { findCourseWhere } from '@/lib/classroom/lti/courses.ts';
import { readPeople } from '@/lib/classroom/lti/services/people.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { emptySeat, makeClass, person } from '../support/classes.ts';
import { edit } from '../support/edits.ts';
import { TEACHER, type User } from './platform.ts';
import { joinStaff, NEW_CLASS, newBrowser, posts, signedInAs, withLmsSite } from './site.ts';

const site = withLmsSite();
afterEach(() => vi.useRealTimers());

const colleague = (): User => ({ id: '5', role: 'teacher', name: 'Cleo' });
const readsKeys = async (browser) => (await teachableCourses(await signedInAs(browser))).length > 0;
const passDays = (days) =>
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * 86_400_000, shouldAdvanceTime: true });
const appoint = async (browser) =>
  site.administrator('PATCH', 'administration/people', { login: (await signedInAs(browser)).login, canTeach: true });

test.each(['moodle', 'canvas'] as const)('in %s, a role follows the LMS’s, down and up again', async (product) => {
  const cleo = colleague();
  const ours = await site.linked(product, [cleo]);
  await ours.place();
  const browser = await joinStaff(ours, cleo);
  const after = async (role) => {
    cleo.role = role;
    await ours.syncNow();
    return [await readsKeys(browser), (await posts(ours))[0]];
  };
  expect(await after('assistant')).toEqual([false, 'Cleo: assistant']);
  expect(await after('teacher')).toEqual([true, 'Cleo: instructor']);
  expect(await after('student')).toEqual([false, 'Tess Teacher: instructor']);
  expect((await browser('POST', 'classes', NEW_CLASS)).status).toBe(403);
});

test.each(['assistant', 'student'] as const)('an instructor’s links end when the LMS makes them %s', async (role) => {
  const cleo = colleague();
  const ours = await site.linked('canvas', [cleo]);
  const { link } = (await (await joinStaff(ours, cleo))('POST', `classes/${ours.classId}/invitations`, {})).body;
  const isOpen = async () => (await findInvitation(link.split('/').at(-1))) !== null;
  await ours.syncNow();
  expect(await isOpen()).toBe(true);
  cleo.role = role;
  await ours.syncNow();
  expect(await isOpen()).toBe(false);
});

test('staff who leave before any sync are removed, even the last instructor, and an appointment stays', async () => {
  const [cleo, abe] = [colleague(), { id: '4', role: 'assistant' } as const];
  const ours = await site.linked('canvas', [cleo, abe, { id: '9', role: 'student' }]);
  await joinStaff(ours, abe);
  const appointed = await joinStaff(ours, cleo);
  await appoint(appointed);
  ours.course.users.splice(1, 2);
  await ours.turn();
  expect(await posts(ours)).toEqual(['Tess Teacher: instructor']);
  ours.course.users.shift();
  await ours.syncNow();
  expect([await posts(ours), await readsKeys(ours.teacher), await readsKeys(appointed)]).toEqual([[], false, true]);
});

test('someone whom the LMS lets in without listing them stays only while their launch vouches for them', async () => {
  const cleo = colleague();
  const [ours, browser] = [await site.linked('moodle', [cleo]), newBrowser()];
  const asked = await ours.open(cleo, undefined, browser);
  ours.course.users.pop();
  await browser.answer(asked, 'account');
  await ours.syncNow();
  expect(await readsKeys(browser)).toBe(true);
  passDays(9);
  await ours.turn();
  expect([await posts(ours), await readsKeys(ours.teacher)]).toEqual([['Tess Teacher: instructor'], true]);
});

test('when the LMS falls silent, the role and the classes made with it rest until the next launch', async () => {
  const { teacher, lms, course } = await site.linked('canvas');
  const { id } = (await teacher('POST', 'classes', NEW_CLASS)).body;
  const state = async () => [
    await readsKeys(teacher),
    (await teacher('POST', `classes/${id}/seats`, { name: 'A' })).status,
  ];
  passDays(9);
  expect(await state()).toEqual([false, 404]);
  expect((await administration()).people).toContainEqual({ ...(await signedInAs(teacher)), lmsRole: 'lapsed' });
  await teacher.launch(lms, TEACHER, { course: course.id });
  expect(await state()).toEqual([true, 200]);
});

test('the role ends at once when the administrator stops trusting the LMS, or removes it', async () => {
  const { teacher, lms } = await site.linked('canvas');
  const path = `administration/lms/platforms/${lms.id}`;
  for (const trustsTeachers of ['no', 'yes']) {
    await edit(site.administrator, path, { trustsTeachers });
    expect(await readsKeys(teacher)).toBe(trustsTeachers === 'yes');
  }
  await site.administrator('DELETE', path);
  expect(await readsKeys(teacher)).toBe(false);
});

test('a student who teaches a sandbox gets no keys, though they have never opened their own class', async () => {
  const ada: User = { id: '7', role: 'student', name: 'Ada' };
  const [ours, browser] = [await site.linked('canvas', [ada]), newBrowser()];
  const test = await ours.place();
  const teaching = { ...ada, role: 'teacher' } as const;
  const sandbox = ours.lms.addCourse([teaching, TEACHER]);
  const asked = await browser.answer(await browser.launch(ours.lms, teaching, { course: sandbox.id }), 'account');
  expect((await browser.answer(asked, 'class', NEW_CLASS)).status).toBe(403);

  await ours.teacher.answer(await ours.teacher.launch(ours.lms, TEACHER, { course: sandbox.id }), 'class', NEW_CLASS);
  await browser.launch(ours.lms, teaching, { course: sandbox.id });
  const { id } = await signedInAs(browser);
  expect([await readsKeys(browser), await holdsKeysFrom(id, test)]).toEqual([false, true]);
});

test('a teacher who takes a seat anywhere loses the course’s keys, and an appointed one those of their own work', async () => {
  const [{ teacher }, theirs] = [await site.linked('canvas'), await makeClass({ course: 'exam-hall' })];
  await assign(theirs, MIDTERM);
  const { id: userId } = await signedInAs(teacher);
  await emptySeat(theirs.id, { name: 'Tess', userId });
  expect(await readsKeys(teacher)).toBe(false);

  await appoint(teacher);
  const course = await teachableCourse(await signedInAs(teacher), 'exam-hall');
  const hasMidterm = async (id) =>
    (await courseEntriesFor(id, course)).some(({ question }) => question.id === 'password');
  expect([await hasMidterm(userId), await hasMidterm((await person('Other')).viewer.id)]).toEqual([false, true]);
});

// A build has several copies of each module. This comes last, since later imports get the second copy.
test('a teacher gets in while the LMS gives no token, even if the sync is asking for one too', async () => {
  const ours = await site.linked('canvas');
  const course = await findCourseWhere({ id: ours.id });
  const platform = { ...course.platform, clientId: 'one with no token yet' };
  ours.lms.stop();
  vi.resetModules();
  const { standingOf } = await import('@/lib/classroom/lti/roster/staff.ts');
  const teacher = { subject: TEACHER.id, role: 'instructor' } as Parameters<typeof standingOf>[2];
  const [, launch] = await Promise.allSettled([
    readPeople(platform, course.rosterUrl),
    standingOf(platform, course.rosterUrl, teacher, false),
  ]);
  expect(launch).toEqual({ status: 'fulfilled', value: { role: 'instructor', isListed: true } });
});
