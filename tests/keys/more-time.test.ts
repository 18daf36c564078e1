import { expect, test } from 'vitest';
import { database } from '@/lib/db/database.ts';
import { upload } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass } from '../support/classes.ts';
import { changeRelease, edit } from '../support/edits.ts';
import { inMinutes, releasing, review, withEmptySite } from './setting.ts';

withEmptySite();

/** An exam that closed a minute ago. Ada sat it, and Bo did not. */
async function afterExam(rules = {}) {
  const made = await makeClass({ course: 'exam-hall', students: ['Ada', 'Bo'] });
  const [ada, bo] = made.students;
  const exam = await assign(made, MIDTERM, { closesAt: inMinutes(-1), rules: { timeLimitMinutes: 30, ...rules } });
  const attempt = await sit(exam, ada, {}, { at: new Date(inMinutes(-20)) });
  const path = `classes/${made.id}/assignments/${exam.id}`;
  const { instructor } = made;
  const ways = {
    reopening: (query = '') => instructor('POST', `${path}/reopen${query}`, { attempt: attempt.id, minutes: 5 }),
    'an extension': (query = '') =>
      edit(instructor, `${path}/extensions/${bo.seat.id}${query}`, { closesAt: inMinutes(60) }),
    'minutes for one': (query = '') =>
      edit(instructor, `${path}/minutes${query}`, { minutes: 9 }, { seat: bo.seat.id }),
    'minutes for all': (query = '') => edit(instructor, `${path}/minutes${query}`, { minutes: 9 }, { seat: null }),
    'a later closing time': (query = '') => edit(instructor, path + query, { closesAt: inMinutes(60) }),
    'extra time': (query = '') => edit(instructor, `classes/${made.id}/seats/${bo.seat.id}${query}`, { extraTime: 2 }),
  };
  const changes = async () => (await database()).auditEntry.count({ where: { classId: made.id } });
  return { ...made, ada, exam, attempt, path, ways, changes };
}

test.each([
  ['reopening', 'Ada'],
  ['an extension', 'Bo'],
  ['minutes for one', 'Bo'],
  ['minutes for all', 'Ada and Bo'],
  ['a later closing time', 'Ada and Bo'],
  ['extra time', 'Bo'],
])('%s waits to be confirmed once the keys are out, and not while they are held', async (way, who) => {
  const { ways, changes } = await afterExam();
  const before = await changes();
  const message = `${who} could already have read the answers or solutions of “Work”.`;
  expect(await ways[way]()).toEqual({ status: 428, body: { message } });
  expect(await changes()).toBe(before);
  expect((await ways[way]('?confirmed')).status).toBe(200);
  expect(await changes()).toBe(before + 1);
  expect((await (await afterExam(releasing('held'))).ways[way]()).status).toBe(200);
});

test('keys that were read and then held back still count, for classmates too', async () => {
  const { staff, ada, exam, attempt, ways } = await afterExam();
  await review(ada, attempt);
  for (const part of ['answers', 'solutions']) await changeRelease(staff, exam, part, 'held');
  expect([(await ways.reopening()).status, (await ways['an extension']()).status]).toEqual([428, 428]);
});

test('an import that moves a student to a section for which it is still open waits to be confirmed', async () => {
  const { id, instructor, path, changes } = await afterExam(releasing('finished'));
  await edit(instructor, path, { 'closesAt:Evening': inMinutes(60) });
  const save = async (section, query = '') => {
    const file = `Name,Section\nAda,Morning\nBo,${section}\n`;
    const { revision } = (await instructor('POST', `classes/${id}/roster/preview`, upload(file))).body;
    return instructor('POST', `classes/${id}/roster${query}`, upload(file, { revision }));
  };
  expect((await save('Morning')).body.saved).toBe(true);
  const before = await changes();
  const message = 'Bo could already have read the answers or solutions of “Work”.';
  expect([await save('Evening'), await changes()]).toEqual([{ status: 428, body: { message } }, before]);
  expect((await save('Evening', '?confirmed')).body.saved).toBe(true);
});

test('a change that lets nobody work is not asked about', async () => {
  const { instructor, ada, path } = await afterExam();
  expect((await edit(instructor, path, { title: 'Renamed' })).status).toBe(200);
  expect((await edit(instructor, `${path}/extensions/${ada.seat.id}`, { dueAt: inMinutes(-2) })).status).toBe(200);
});
