import { expect, test } from 'vitest';
import { shiftedValues } from '@/lib/classroom/assignments/shift.ts';
import { closedLessons } from '@/lib/classroom/courses/lesson-rules.ts';
import { database } from '@/lib/db/database.ts';
import { instantsAt } from '@/lib/ui/kit/wall-clock.ts';
import { visitor, withFreshSite } from '../../support/api.ts';
import { assign } from '../../support/assignments.ts';
import { emptySeat, makeClass } from '../../support/classes.ts';
import { edit } from '../../support/edits.ts';
import { openPage } from '../../support/pages.ts';

withFreshSite();

const NEW_YORK = 'America/New_York';

test('hidden and dated lessons are closed to the class’s students, in pages and search, and to nobody else', async () => {
  const { id, instructor, assistant, students } = await makeClass({ course: 'field-guide', students: ['Ada'] });
  const [ada] = students;
  const opensAt = new Date(Date.now() + 3_600_000);
  const rules = { components: 'hidden', 'last-words': opensAt };
  expect((await edit(instructor, `classes/${id}/lessons`, rules)).status).toBe(200);

  async function sees(who) {
    const params = { course: 'field-guide', lesson: 'components' };
    const [course, lesson] = [
      await openPage(who, '/courses/[course]', params),
      await openPage(who, '/courses/[course]/[lesson]', params),
    ];
    return [
      course.body.props.course.lessons.some(({ id }) => id === 'components'),
      'lesson' in lesson.body.props,
      (await who('GET', 'search?course=field-guide&q=marmalade')).body.length > 0,
    ];
  }
  expect(await sees(ada)).toEqual([false, false, false]);
  for (const who of [assistant, visitor()]) expect(await sees(who)).toEqual([true, true, true]);
  expect((await closedLessons(ada.viewer)).get('field-guide/last-words')).toEqual({ opensAt, timeZone: NEW_YORK });
  expect([...(await closedLessons(ada.viewer, opensAt)).keys()]).toEqual(['field-guide/components']);

  await emptySeat((await makeClass({ course: 'field-guide' })).id, { name: 'Ada', userId: ada.viewer.id });
  expect(await sees(ada)).toEqual([true, true, true]);
});

test('a copy has the work at the same times of day, and none of the people', async () => {
  const made = await makeClass({ course: 'exam-hall', students: ['Ada'] });
  const db = await database();
  const { id: assignmentId } = await assign(made, undefined, { dueAt: '2027-01-11T09:00:00-05:00', weight: 3 });
  await db.sectionDates.create({ data: { assignmentId, section: 'B', dueAt: new Date('2027-01-12T09:00:00-05:00') } });
  await db.lessonRule.create({
    data: { classId: made.id, lesson: 'letters', opensAt: new Date('2027-01-04T00:00:00-05:00') },
  });

  const { id } = (await made.instructor('POST', `classes/${made.id}/copies`, { title: 'Summer', days: 140 })).body;
  const include = { assignments: { include: { sectionDates: true } }, lessonRules: true, seats: true, staff: true };
  const copy = await db.class.findUnique({ where: { id }, include });
  expect(copy).toMatchObject({
    assignments: [
      {
        weight: 3,
        opensAt: null,
        dueAt: new Date('2027-05-31T09:00:00-04:00'),
        sectionDates: [{ dueAt: new Date('2027-06-01T09:00:00-04:00') }],
      },
    ],
    lessonRules: [{ opensAt: new Date('2027-05-24T00:00:00-04:00') }],
    seats: [],
    staff: [{ userId: made.instructor.viewer.id }],
  });
  expect(copy.code).not.toBe(made.class.code);

  expect((await edit(made.instructor, `classes/${id}`, { course: 'workbench' })).status).toBe(409);
  expect((await made.instructor('DELETE', `classes/${id}`, { title: 'Winter' })).status).toBe(400);
  expect((await made.instructor('DELETE', `classes/${id}`, { title: 'Summer' })).status).toBe(200);
  expect(await db.assignment.count({ where: { classId: { in: [id, made.id] } } })).toBe(1);
});

test('dates that are moved into a skipped hour keep their order', () => {
  const dates = {
    opensAt: new Date('2027-03-07T02:45-05:00').toISOString(),
    dueAt: new Date('2027-03-07T03:15-05:00').toISOString(),
    closesAt: null,
  };
  expect(shiftedValues(dates, 7, NEW_YORK)).toEqual({
    opensAt: new Date('2027-03-14T03:45-04:00').toISOString(),
    dueAt: new Date('2027-03-14T04:15-04:00').toISOString(),
    closesAt: null,
  });
});

test.each([
  ['2027-03-14T02:30', []],
  ['2027-11-07T01:30', ['2027-11-07T05:30:00.000Z', '2027-11-07T06:30:00.000Z']],
  ['2027-07-01T12:00', ['2027-07-01T16:00:00.000Z']],
])('%s in New York is %j', (wallClock, instants) => expect(instantsAt(wallClock, NEW_YORK)).toEqual(instants));
