import { expect, test } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { listQuestions } from '@/lib/classroom/bank/questions.ts';
import { sharedEntries } from '@/lib/classroom/bank/sources.ts';
import { addStaff, removeStaff } from '@/lib/classroom/enrolment/staff.ts';
import { createClass } from '@/lib/classroom/teaching/create-class.ts';
import { takeLatestVersion } from '@/lib/classroom/teaching/latest-version.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { assign } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { emptySeat, makeClass } from '../support/classes.ts';
import { quizOf, sees, uploaded } from './setting.ts';

withFreshSite();

/** The owner's class has a colleague on its staff, who teaches a class of their own. */
async function department(access) {
  const [ours, theirs] = [
    await makeClass({ course: 'exam-hall' }),
    await makeClass({ course: 'exam-hall', students: ['Ada'] }),
  ];
  const [owner, colleague, assistant] = [ours.instructor, theirs.instructor, ours.assistant];
  const { username: login } = await (await database()).user.findUnique({ where: { id: colleague.viewer.id } });
  await addStaff(ours.staff, { login, role: 'instructor' });
  const image = await uploaded(owner, ours.id);
  const question = { id: 'port', type: 'numeric', format: 'markdown', prompt: `Which port? ${image}`, answer: 5673 };
  await owner('POST', 'bank/questions', { question });
  const share = (to) => owner('PUT', `classes/${ours.id}/bank-share`, { access: to });
  await share(access);
  return {
    ...{ ours, theirs, owner, colleague, assistant, image, question, share },
    found: async (who) => (await sharedEntries(who.viewer.id)).map((entry) => entry.question.id),
    edit: (who, fields, revision = 0) =>
      who('PUT', 'bank/questions/port', { question: { ...question, ...fields }, revision, owner: owner.viewer.id }),
    async assignIt() {
      const { id } = await quizOf(colleague, [{ id: 'port', owner: owner.viewer.id, question: 'port' }]);
      return loadAssignment((await assign(theirs, { kind: 'quiz', from: 'bank', id })).id);
    },
  };
}

test('staff find a shared bank, and edit it only if its owner says so', async () => {
  const { theirs, owner, colleague, assistant, image, share, found, edit, assignIt } = await department('none');
  expect([await found(colleague), (await edit(colleague, {})).status]).toEqual([[], 404]);
  await expect(assignIt()).rejects.toThrow('no longer shared');
  await share('use');
  expect(await Promise.all([colleague, assistant, owner, theirs.assistant].map(found))).toEqual([
    ['port'],
    ['port'],
    [],
    [],
  ]);
  expect([await sees(assistant, image), (await edit(assistant, { answer: 1 })).status]).toEqual([[true], 403]);
  await share('edit');
  const explanation = await uploaded(assistant, 'added', owner.viewer.id);
  expect((await edit(assistant, { explanation })).body).toEqual({ saved: true, revision: 1 });
  expect((await edit(colleague, { answer: 2 })).body).toMatchObject({
    saved: false,
    theirs: { question: { explanation } },
  });
  await share('none');
  expect([await sees(owner, explanation), await sees(assistant, image)]).toEqual([[true], [false]]);
});

test('whoever leaves the class loses the bank, and what they assigned is unharmed', async () => {
  const { ours, theirs, owner, colleague, image, found, edit, assignIt } = await department('edit');
  const assignment = await assignIt();
  expect((await owner('DELETE', 'bank/questions/port')).status).toBe(409);
  await removeStaff(ours.staff, colleague.viewer.id);
  expect([await found(colleague), (await edit(colleague, {})).status]).toEqual([[], 404]);
  await expect(takeLatestVersion(theirs.staff, assignment)).rejects.toThrow('no longer shared');
  expect((await owner('DELETE', 'bank/questions/port')).status).toBe(200);
  expect(await sit(assignment, theirs.students[0], { port: '5673' })).toMatchObject({ points: 1 });
  expect(await sees(colleague, image)).toEqual([true]);
});

test('sharing pauses while the class is archived, and ends when the owner leaves it', async () => {
  const { ours, owner, colleague, found } = await department('use');
  const archive = async (archivedAt) =>
    (await database()).class.update({ where: { id: ours.id }, data: { archivedAt } });
  await archive(new Date());
  expect(await found(colleague)).toEqual([]);
  await archive(null);
  expect(await found(colleague)).toEqual(['port']);
  await removeStaff(ours.staff, owner.viewer.id);
  expect(await found(colleague)).toEqual([]);
});

test('an assistant sees nothing that they may be asked as a student', async () => {
  const { ours, theirs, owner, colleague, assistant, image, question, found, edit, assignIt } =
    await department('edit');
  await owner('POST', 'bank/questions', { question: { ...question, id: 'other', prompt: 'Which other?' } });
  await emptySeat(theirs.id, { name: 'Assistant', userId: assistant.viewer.id });
  expect([await found(assistant), (await edit(assistant, {})).status], 'their teacher can use it').toEqual([[], 404]);
  await assignIt();
  await removeStaff(ours.staff, colleague.viewer.id);
  expect([await found(assistant), await sees(assistant, image), (await edit(assistant, {}, 9)).status]).toEqual([
    ['other'],
    [false],
    404,
  ]);
  const seminar = await createClass(owner.viewer, { title: 'Seminar', course: 'exam-hall', timeZone: 'UTC' });
  await emptySeat(seminar.id, { name: 'Assistant', userId: assistant.viewer.id });
  expect(await found(assistant)).toEqual([]);
});

test.each([
  ['the owner assists', 'owner'],
  ['staff have the bank through a third class', 'third'],
])('an assistant has no access while they study in a class where %s', async (_, way) => {
  const { owner, assistant, found } = await department('use');
  const other = await makeClass({ course: 'exam-hall' });
  const db = await database();
  const join = (classId, { viewer }) => db.staff.create({ data: { classId, userId: viewer.id, role: 'assistant' } });
  await emptySeat(other.id, { name: 'Assistant', userId: assistant.viewer.id });
  if (way === 'third') {
    const third = await createClass(owner.viewer, { title: 'Third', course: 'exam-hall', timeZone: 'UTC' });
    await join(third.id, other.instructor);
    expect(await found(assistant)).toEqual(['port']);
    await owner('PUT', `classes/${third.id}/bank-share`, { access: 'use' });
  } else await join(other.id, owner);
  expect(await found(assistant)).toEqual([]);
  await db.class.update({ where: { id: other.id }, data: { archivedAt: new Date() } });
  expect(await found(assistant)).toEqual(['port']);
});

test.each([
  ['use', 5673],
  ['edit', 5672],
])(
  'with leave to %s, a colleague’s regrade leaves the original at %d, and never changes a namesake',
  async (access, key) => {
    const { theirs, owner, colleague, question, assignIt } = await department(access);
    await colleague('POST', 'bank/questions', { question });
    const { id, snapshot: version } = await assignIt();
    const body = { version, corrections: [{ question: { ...question, answer: 5672 } }], correctsBank: true };
    expect((await colleague('POST', `classes/${theirs.id}/assignments/${id}/regrade`, body)).status).toBe(200);
    const keyOf = async (who) => (await listQuestions(who.viewer.id))[0].question.answer;
    expect([await keyOf(owner), await keyOf(colleague)]).toEqual([key, 5673]);
  },
);
