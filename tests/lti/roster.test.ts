import { describe, expect, test } from 'vitest';
import { unlinkSeat } from '@/lib/classroom/enrolment/seat-links.ts';
import { insertStaff } from '@/lib/classroom/enrolment/staff.ts';
import { lmsTrouble } from '@/lib/classroom/lti/report.ts';
import { roleIn } from '@/lib/classroom/lti/services/people.ts';
import { database } from '@/lib/db/database.ts';
import { sit } from '../support/attempts.ts';
import { emptySeat, seatedStudent } from '../support/classes.ts';
import { edit } from '../support/edits.ts';
import { students, TEACHER, type User } from './platform.ts';
import { joinStaff, newBrowser, posts, signedInAs, withLmsSite } from './site.ts';

const site = withLmsSite();
const ASSISTANT: User = { id: '4', role: 'assistant', name: 'Abe Assistant' };
const COLLEAGUE: User = { id: '5', role: 'teacher', name: 'Cleo Colleague' };
const VOCABULARY = 'http://purl.imsglobal.org/vocab/lis/v2/';

test.each([
  [['Learner'], 'student'],
  [['urn:lti:role:ims/lis/Instructor'], 'instructor'],
  [['urn:lti:role:ims/lis/TeachingAssistant'], 'assistant'],
  [[`${VOCABULARY}membership#Learner`, `${VOCABULARY}membership#Instructor`], 'instructor'],
  [[`${VOCABULARY}membership#Instructor`, `${VOCABULARY}membership/Instructor#Grader`], 'assistant'],
  [[`${VOCABULARY}institution/person#Administrator`, `${VOCABULARY}membership#Learner`], 'student'],
  [[`${VOCABULARY}system/person#Administrator`, `${VOCABULARY}membership#ContentDeveloper`], null],
  [[], null],
])('the roles %j mean %s', (roles, role) => {
  expect(roleIn(roles)).toBe(role);
});

test('every page of the roster is read, and only active students get seats', async () => {
  const people = [...students(120), ASSISTANT, { id: '6', role: 'observer' } as const];
  people[0].isSuspended = true;
  const ours = await site.linked('canvas', people);
  await ours.turn();
  expect((await ours.roster()).sort()).toEqual(
    people
      .slice(1, 120)
      .map(({ name }) => name)
      .sort(),
  );
});

test('Moodle’s non-editing teacher gets no seat, and joins as an assistant, and asking about them changes no grade', async () => {
  const [ada] = students(1);
  const ours = await site.linked('moodle', [ada, ASSISTANT, COLLEAGUE]);
  await ours.turn();
  expect([await ours.roster(), (await ours.report()).rosterProblem]).toEqual([[], expect.stringContaining('2 people')]);
  await ours.place({ title: 'Test' });
  expect([await ours.roster(), (await ours.report()).rosterProblem]).toEqual([['Student 0'], null]);

  ours.course.users.push({ id: '9', role: 'student', name: 'Late Joiner' });
  ours.book.column('Test').grades.set('9', { points: 5, at: Date.now() });
  await ours.syncNow();
  expect([await ours.roster(), ours.book.points('Test')]).toEqual([['Late Joiner', 'Student 0'], { 9: 5 }]);

  const roles = [];
  for (const user of [ASSISTANT, COLLEAGUE]) roles.push((await signedInAs(await joinStaff(ours, user))).role);
  await ours.syncNow();
  expect(roles).toEqual(['student', 'instructor']);
  expect(await posts(ours)).toEqual([
    'Abe Assistant: assistant',
    'Cleo Colleague: instructor',
    'Tess Teacher: instructor',
  ]);
});

test('staff who leave the LMS leave the class, and those who are taken off here stay off', async () => {
  const ours = await site.linked('canvas', [ASSISTANT, COLLEAGUE]);
  const [, colleague] = [await joinStaff(ours, ASSISTANT), await signedInAs(await joinStaff(ours, COLLEAGUE))];
  await ours.turn();
  await ours.teacher('DELETE', `classes/${ours.classId}/staff/${colleague.id}`);
  expect((await ours.open(COLLEAGUE)).body).toContain('took you off the staff');
  ours.course.users.splice(1, 1);
  await ours.syncNow();
  expect(await posts(ours)).toEqual([`${TEACHER.name}: instructor`]);
});

test.each(['moodle', 'canvas'] as const)(
  'in %s, an assistant who is made a student leaves the staff',
  async (product) => {
    const user = { ...ASSISTANT };
    const ours = await site.linked(product, [user]);
    await ours.place();
    await joinStaff(ours, user);
    await ours.turn();
    expect(await posts(ours)).toContain('Abe Assistant: assistant');
    user.role = 'student';
    await ours.syncNow();
    expect(await posts(ours)).toEqual([`${TEACHER.name}: instructor`]);
    expect((await ours.open(user)).at).toBe(`/classes/${ours.classId}`);
  },
);

test.each(['moodle', 'canvas'] as const)(
  'in %s, a student who was put on the staff here stays on it',
  async (product) => {
    const [user] = students(1);
    const ours = await site.linked(product, [user]);
    await ours.place();
    const [account, seat] = [await signedInAs((await ours.open(user)).browser), await ours.seatOf(user)];
    await unlinkSeat(ours.staff, seat.id, account.login);
    await insertStaff(await database(), ours.classId, account, 'assistant');
    expect((await ours.open(user)).at).toBe(`/teach/${ours.classId}`);
    await ours.syncNow();
    expect([await posts(ours), await ours.roster()]).toEqual([
      ['Student 0: assistant', 'Tess Teacher: instructor'],
      [],
    ]);
  },
);

test('a student who becomes an assistant gives up their unused seat', async () => {
  const [user] = students(1);
  const ours = await site.linked('canvas', [user]);
  await ours.open(user);
  user.role = 'assistant';
  expect((await ours.open(user)).at).toBe(`/teach/${ours.classId}`);
  await ours.turn();
  expect(await ours.roster()).toEqual([]);
});

test('seats from a file are matched, keep what staff gave them, and are not doubled', async () => {
  const people: User[] = [
    { id: '1', role: 'student', name: 'Ada Lovelace', idNumber: '0042', email: 'ada@example.edu' },
    { id: '2', role: 'student', name: 'Grace Hopper' },
    { id: '8', role: 'student', name: 'New Person', email: 'new@example.edu' },
  ];
  const ours = await site.linked('canvas', people);
  const ada = await emptySeat(ours.classId, {
    name: 'Lovelace, Ada',
    externalId: '42',
    section: 'Evening',
    extraTime: 1.5,
  });
  await emptySeat(ours.classId, { name: 'Grace Hopper' });
  await emptySeat(ours.classId, { name: 'Only Here' });
  await ours.turn();
  expect(await ours.roster()).toEqual(['Grace Hopper', 'Lovelace, Ada', 'New Person', 'Only Here']);
  expect(await ours.seatOf(people[0])).toEqual({ ...ada, email: 'ada@example.edu' });
  expect((await ours.report()).unmatched).toMatchObject([{ name: 'Only Here' }]);

  for (const person of people) person.name += ' Junior';
  await ours.syncNow();
  expect(await ours.roster()).toEqual(['Grace Hopper Junior', 'Lovelace, Ada', 'New Person Junior', 'Only Here']);
});

test('an email address alone hands over no seat and no score, until staff say who is who', async () => {
  const mallory: User = { id: '1', role: 'student', name: 'Mallory Other', email: 'ada@example.edu' };
  const grace: User = { id: '2', role: 'student', name: 'Grace Murray', email: 'grace@example.edu' };
  const ours = await site.linked('canvas', [mallory, grace]);
  const ada = await seatedStudent(ours.classId, { name: 'Ada Lovelace', email: mallory.email });
  const seat = await emptySeat(ours.classId, { name: 'Grace Hopper', email: grace.email });
  const assignment = await ours.place({ title: 'Test' });
  for (const who of [ada, { seat }]) await sit(assignment, who);
  await ours.turn();
  expect([ours.book.points('Test'), (await ours.open(grace)).body]).toEqual([
    {},
    expect.stringContaining('may be yours'),
  ]);

  const [graces, mallorys] = (await ours.report()).members;
  const match = ({ id }, seatId) => ours.teacher('PUT', `classes/${ours.classId}/lms/members/${id}`, { seatId });
  expect((await match(mallorys, seat.id)).status).toBe(409);
  await match(graces, seat.id);
  await match(mallorys, null);
  await ours.turn();
  for (const user of [grace, mallory]) expect((await ours.open(user)).at).toBe(`/classes/${ours.classId}`);
  expect([ours.book.points('Test'), await ours.roster()]).toEqual([
    { 2: 0 },
    ['Ada Lovelace', 'Grace Hopper', 'Mallory Other'],
  ]);
});

describe('linking a running class, in which a student’s seat matches nobody', () => {
  const ada: User = { id: '1', role: 'student', name: 'Ada Lovelace', email: 'ada@example.edu' };

  async function running() {
    const ours = await site.linked('canvas', [ada]);
    const old = await seatedStudent(ours.classId, { name: 'A. King', extraTime: 1.5 });
    const [first, second] = [await ours.place({ title: 'First' }), await ours.place({ title: 'Second' })];
    await sit(first, old, { password: 'sealed-key' });
    const [{ id }] = (await ours.report()).members;
    const merge = (query = '') =>
      ours.teacher('POST', `classes/${ours.classId}/lms/members/${id}/merge${query}`, { seatId: old.seat.id });
    return { ...ours, old, first, second, merge, member: id };
  }

  test('asks them for their account, tells staff, and sends nothing for the new seat until they answer', async () => {
    const ours = await running();
    await sit(ours.second, { seat: await ours.seatOf(ada) });
    await ours.turn();
    expect([(await ours.open(ada)).at, await lmsTrouble(ours.classId)]).toMatchObject([
      expect.stringMatching(/account$/),
      { doubtful: 1 },
    ]);
    expect(ours.book.points('Second')).toEqual({});
    await ours.teacher('POST', `classes/${ours.classId}/lms/newcomers`, { members: [ours.member] });
    await ours.turn();
    expect([await lmsTrouble(ours.classId), ours.book.points('Second')]).toEqual([null, { 1: 0 }]);
  });

  test('lets an instructor merge the two seats, with all the work of both', async () => {
    const [db, ours] = [await database(), await running()];
    const browser = await joinStaff(ours, ada);
    const seat = await ours.seatOf(ada);
    for (const assignment of [ours.first, ours.second]) await sit(assignment, { seat });
    const override = { points: 7, excused: false, comment: '', revision: 0 };
    await ours.teacher('PUT', `classes/${ours.classId}/assignments/${ours.second.id}/overrides/${seat.id}`, override);
    const attempts = () => db.attempt.findMany({ where: { seat: { classId: ours.classId } }, orderBy: { id: 'asc' } });
    const before = await attempts();

    const { status, body } = await ours.merge();
    expect([status, body.message, await attempts()]).toEqual([
      428,
      expect.stringContaining('attempts at “First”.'),
      before,
    ]);
    expect((await ours.merge('?confirmed')).status).toBe(200);
    await ours.turn();
    expect(await attempts()).toMatchObject(
      before.map(({ id, points }, index) => ({ id, points, seatId: ours.old.seat.id, number: [1, 2, 1][index] })),
    );
    const userId = (await signedInAs(browser)).id;
    expect(await ours.seatOf(ada)).toMatchObject({ id: ours.old.seat.id, userId, extraTime: 1.5, email: ada.email });
    expect([await ours.roster(), ours.book.points('First'), ours.book.points('Second')]).toEqual([
      ['A. King'],
      { 1: 1 },
      { 1: 7 },
    ]);
    expect([(await ours.open(ada)).at, await lmsTrouble(ours.classId)]).toEqual([`/classes/${ours.classId}`, null]);
  });

  test('merges nothing while both seats are in the middle of the same work', async () => {
    const ours = await running();
    for (const seat of [ours.old.seat, await ours.seatOf(ada)]) await sit(ours.second, { seat }, {}, { submit: false });
    expect((await ours.merge('?confirmed')).body.message).toContain('working on “Second”');
    expect(await ours.roster()).toEqual(['A. King', 'Ada Lovelace']);
  });
});

test('who leaves is removed and comes back with their seat, unless it was staff who removed them', async () => {
  const people = students(3);
  const ours = await site.linked('canvas', people);
  await ours.turn();
  const seats = await Promise.all(people.map(ours.seatOf));
  await ours.teacher('DELETE', `classes/${ours.classId}/seats/${seats[0].id}`);
  for (const person of people) person.isSuspended = true;
  await ours.syncNow();
  expect(await ours.roster()).toEqual([]);

  await ours.open(people[1]);
  for (const person of people) person.isSuspended = false;
  await ours.syncNow();
  expect([await ours.roster(), await ours.seatOf(people[2])]).toEqual([['Student 1', 'Student 2'], seats[2]]);
  expect((await ours.open(people[0])).body).toContain('Staff have removed you');
});

test('nobody is removed by half a roster, by the end of a course, or in the middle of a timed attempt', async () => {
  const people = students(120);
  const ours = await site.linked('canvas', people);
  const assignment = await ours.place({ rules: { timeLimitMinutes: 60 } });
  await sit(assignment, { seat: await ours.seatOf(people[0]) }, {}, { submit: false });
  const outcome = async () => [(await ours.roster()).length, (await ours.report()).rosterProblem];

  let pages = 0;
  ours.lms.fault = (kind) => kind === 'GET roster' && ++pages === 2 && { status: 500 };
  await ours.syncNow();
  expect(await outcome()).toEqual([120, expect.stringContaining('answered 500')]);
  for (const person of people) person.isSuspended = true;
  await ours.syncNow();
  expect(await outcome()).toEqual([120, expect.stringContaining('no longer lists 120 students')]);
  for (const person of people.slice(2)) person.isSuspended = false;
  await ours.syncNow();
  expect(await outcome()).toEqual([119, null]);
});

test('a service on another host is not called until the administrator adds that host', async () => {
  const [ours, other] = [await site.linked('canvas'), await site.start('canvas')];
  const claim = {
    'https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice': {
      context_memberships_url: `${other.origin}/roster/2`,
    },
  };
  await newBrowser().launch(ours.lms, TEACHER, { course: ours.course.id }, claim);
  await ours.turn();
  expect([other.log, (await ours.report()).rosterProblem]).toEqual([
    [],
    expect.stringContaining(`does not call ${other.origin}`),
  ]);
  await edit(site.administrator, `administration/lms/platforms/${ours.lms.id}`, { origins: other.origin });
  await ours.turn();
  expect(other.log).toEqual(['GET roster']);
});

test('erasing a student who came from the LMS leaves nothing of them, and their grade there stays', async () => {
  const zelda: User = { id: 'subject-zelda', role: 'student', name: 'Zelda Quux' };
  const [db, ours] = [await database(), await site.linked('canvas', [zelda])];
  const assignment = await ours.place({ title: 'Test' });
  const { login } = await signedInAs((await ours.open(zelda)).browser);
  await sit(assignment, { seat: await ours.seatOf(zelda) });
  await ours.turn();
  const { tables } = (await site.administrator('POST', 'administration/people/export', { who: login })).body;
  expect(tables).toMatchObject({
    Account: [{ accountId: zelda.id }],
    LtiMember: [{ subject: zelda.id }],
    LtiScore: [{ points: 0 }],
  });
  ours.course.users.pop();
  await site.administrator('POST', 'administration/people/erase', { who: login });
  await ours.syncNow();
  const left = await Promise.all(
    [db.ltiMember, db.ltiLaunch, db.account, db.auditEntry, db.seat].map((table) => table.findMany()),
  );
  expect([/zelda/i.test(JSON.stringify(left)), ours.book.points('Test')]).toEqual([false, { [zelda.id]: 0 }]);
});
