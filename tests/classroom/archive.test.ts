import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { closedLessons } from '@/lib/classroom/courses/lesson-rules.ts';
import { gradebookOf } from '@/lib/classroom/gradebook/gradebook.ts';
import { database } from '@/lib/db/database.ts';
import { visitor, withFreshSite } from '../support/api.ts';
import { assign, LETTER_LAB, MIDTERM } from '../support/assignments.ts';
import { markBody, sit } from '../support/attempts.ts';
import { emptySeat, makeClass, person } from '../support/classes.ts';
import { edit } from '../support/edits.ts';
import { openPage } from '../support/pages.ts';

withFreshSite();

const NOTHING_SAID = { points: null, excused: false, comment: '', revision: 0 };

/** A class of one student with one assignment, and the paths of both. */
async function setUp(settings = {}, source: object = MIDTERM) {
  const room = await makeClass({ course: 'exam-hall', students: ['Ada'] });
  const assignment = await assign(room, source, settings);
  const paths = { class: `classes/${room.id}`, assignment: `classes/${room.id}/assignments/${assignment.id}` };
  const [ada] = room.students;
  return {
    ...{ room, ada, assignment, paths },
    titles: { class: 'Messaging', assignment: 'Work' },
    archive: (thing, isArchived = true) => room.instructor('PUT', `${paths[thing]}/archive`, { isArchived }),
    override: (said) =>
      room.instructor('PUT', `${paths.assignment}/overrides/${ada.seat.id}`, { ...NOTHING_SAID, ...said }),
  };
}

describe.each(['assignment', 'class'])('the %s', (thing) => {
  test.each([{ points: 0 }, { excused: true }, { comment: 'See me.' }, 'an attempt'])(
    'with %j is deleted only once it is archived and its title is typed',
    async (work) => {
      const { room, ada, assignment, paths, titles, archive, override } = await setUp();
      await (work === 'an attempt' ? sit(assignment, ada, {}, { submit: false }) : override(work));
      await room.instructor('DELETE', `${paths.class}/seats/${ada.seat.id}`);
      const remove = async (title) => (await room.instructor('DELETE', paths[thing], { title })).status;
      const isThere = async () => (await (await database()).assignment.count({ where: { id: assignment.id } })) === 1;

      expect(await remove(titles[thing])).toBe(409);
      await archive(thing);
      expect([await remove(''), await isThere()]).toEqual([400, true]);
      expect([await remove(titles[thing]), await isThere()]).toEqual([200, false]);
    },
  );

  test('is deleted at once if its only score has been cleared', async () => {
    const { room, paths, titles, override } = await setUp();
    await override({ points: 3 });
    await override({ revision: 1 });
    expect((await room.instructor('DELETE', paths[thing], { title: titles[thing] })).status).toBe(200);
  });

  test('once archived, is gone for its students, who go on where they were when it is restored', async () => {
    const { ada, assignment, archive } = await setUp();
    const { id } = await sit(assignment, ada, { password: 'typed' }, { submit: false });
    const reach = async () => [
      (await openPage(ada, '/assignments/[assignment]', { assignment: assignment.id })).status,
      (await ada('POST', `assignments/${assignment.id}/attempts`, { number: 1 })).status,
      (await ada('GET', `attempts/${id}`)).status,
      (await ada('PUT', `attempts/${id}/answers/why`, { answer: 'Because', revision: 1 })).status,
    ];
    await archive(thing);
    expect(await reach()).toEqual([404, 404, 403, 403]);
    expect((await ada('GET', `attempts/${id}`)).body.message).toContain('archived');
    await archive(thing, false);
    expect(await reach()).toEqual([200, 200, 200, 200]);
    expect(JSON.stringify((await ada('GET', `attempts/${id}/answers`)).body)).toContain('typed');
  });

  test('once archived, can be read by staff, and not changed', async () => {
    const { room, ada, assignment, paths, archive, override } = await setUp();
    const attempt = await sit(assignment, ada, { why: 'Because' });
    await archive(thing);
    const refused = [
      await override({ points: 1 }),
      await edit(room.instructor, paths.assignment, { weight: 2 }),
      await edit(room.instructor, `${paths.assignment}/minutes`, { minutes: 5 }, { seat: null }),
      await room.instructor('POST', `${paths.assignment}/reopen`, { attempt: attempt.id, minutes: 5 }),
      await room.instructor('PUT', `${paths.class}/attempts/${attempt.id}/marks/why`, markBody(attempt, 3, 2)),
    ];
    for (const { status, body } of refused)
      expect([status, body.message]).toEqual([403, expect.stringContaining(`This ${thing} is archived.`)]);
    const params = { class: room.id, assignment: assignment.id, attempt: attempt.id };
    for (const page of ['assignments/[assignment]', 'assignments/[assignment]/results', 'attempts/[attempt]']) {
      expect((await openPage(room.assistant, `/teach/[class]/${page}`, params)).status).toBe(200);
    }
  });

  test('is not archived while a timed attempt runs, and a repeated request is recorded once', async () => {
    const { room, ada, assignment, archive } = await setUp({ rules: { timeLimitMinutes: 30 } });
    const attempt = await sit(assignment, ada, {}, { submit: false });
    expect((await archive(thing)).status).toBe(409);
    await submitAttempt(attempt);
    for (const isArchived of [true, true, false, false]) expect((await archive(thing, isArchived)).status).toBe(200);
    const where = { classId: room.id, action: { in: [`${thing}.archive`, `${thing}.restore`] } };
    expect(await (await database()).auditEntry.count({ where })).toBe(2);
  });

  test('counts, once restored, what was done meanwhile on a lesson’s own page', async () => {
    const { room, ada, archive } = await setUp({ dueAt: '2020-01-01T00:00:00Z' }, { kind: 'lesson', id: 'letters' });
    await archive(thing);
    await ada('POST', 'courses/exam-hall/quizzes/letters/answers', {
      id: randomUUID(),
      question: 'holds',
      answer: false,
    });
    await archive(thing, false);
    expect((await gradebookOf(room.id, { page: 1 })).rows[0].standings).toMatchObject([{ points: 1 }]);
  });

  test('once archived, withholds no solution', async () => {
    // Or another test's open assignment would keep it from guests.
    await (await database()).class.deleteMany();
    const { ada, archive } = await setUp({}, LETTER_LAB);
    const statuses = () =>
      Promise.all(
        [ada, visitor()].map(async (who) => (await who('GET', 'courses/exam-hall/labs/post-letter/solution')).status),
      );
    expect(await statuses()).toEqual([403, 403]);
    await archive(thing);
    expect(await statuses()).toEqual([200, 200]);
  });
});

test('an archived assignment is in no total, export or copy, and comes back with its scores', async () => {
  const { room, ada, paths, archive, override } = await setUp();
  const other = await assign(room, MIDTERM, { title: 'Other' });
  await override({ points: 6 });
  await room.instructor('PUT', `${paths.class}/assignments/${other.id}/overrides/${ada.seat.id}`, {
    ...NOTHING_SAID,
    points: 12,
  });
  const seen = async () => [
    (await gradebookOf(room.id, { page: 1 })).rows[0].total.percent,
    (await room.instructor('GET', `${paths.class}/export`)).body.includes('Work'),
    (await openPage(ada, '/classes/[class]', { class: room.id })).body.props.overviews.length,
  ];
  expect(await seen()).toEqual([75, true, 2]);
  await archive('assignment');
  expect(await seen()).toEqual([100, false, 1]);
  const copy = (await room.instructor('POST', `${paths.class}/copies`, { title: 'Next', days: 0 })).body;
  expect(await (await database()).assignment.findMany({ where: { classId: copy.id } })).toMatchObject([
    { title: 'Other' },
  ]);

  await archive('class');
  await archive('class', false);
  expect(await seen()).toEqual([100, false, 1]);
  await archive('assignment', false);
  expect(await seen()).toEqual([75, true, 2]);
});

test('an archived class lets nobody in and hides no lesson, and can be exported and copied', async () => {
  const { room, ada, paths, archive, override } = await setUp();
  await override({ points: 6 });
  await edit(room.instructor, `${paths.class}/lessons`, { letters: 'hidden' });
  const [newcomer, { token }] = [await person('Newcomer'), await emptySeat(room.id, { name: 'Newcomer' })];
  const exported = async () => (await room.instructor('GET', `${paths.class}/export`)).body;
  const [before, closed] = [await exported(), await closedLessons(ada.viewer)];
  await archive('class');

  expect((await newcomer('POST', 'account/join', { code: room.class.code })).status).toBe(404);
  expect((await newcomer('POST', `account/seat/${token}`, {})).status).toBe(404);
  expect([closed.size, (await closedLessons(ada.viewer)).size]).toEqual([1, 0]);
  expect(await exported()).toBe(before);
  const { id } = (await room.instructor('POST', `${paths.class}/copies`, { title: 'Next', days: 0 })).body;
  expect(await (await database()).class.findUnique({ where: { id }, include: { assignments: true } })).toMatchObject({
    archivedAt: null,
    assignments: [{ archivedAt: null }],
  });
});
