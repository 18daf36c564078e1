import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { loadSnapshot, storeSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { addImages } from '@/lib/classroom/bank/images.ts';
import { courseEntries } from '@/lib/classroom/bank/sources.ts';
import { removeUnusedImages } from '@/lib/classroom/jobs/unused-images.ts';
import { copyClass } from '@/lib/classroom/teaching/copy-class.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { namedImage } from '@/lib/content/question-images.ts';
import { backUp, restore } from '@/lib/db/backup.ts';
import { database } from '@/lib/db/database.ts';
import { imagesIn } from '@/lib/quiz/images.ts';
import { releasing } from '../keys/setting.ts';
import { authorOf, newCourse } from '../studio/site.ts';
import { upload, visitor, withFreshSite } from '../support/api.ts';
import { assign } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass, person, seatedStudent } from '../support/classes.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { fetchImage, sees, setQuestion, svg, uploaded } from './setting.ts';

withFreshSite();

const picture = (prompt, chosen, other = 'No.') => ({
  ...{ id: 'picture', type: 'single', format: 'markdown', prompt },
  options: [
    { id: 'a', text: 'A', feedback: chosen },
    { id: 'b', text: 'B', correct: true, feedback: other },
  ],
});

async function pictured(release) {
  const room = await makeClass({ course: 'exam-hall', students: ['Ada', 'Ben'] });
  const images = [];
  for (const label of ['prompt', 'chosen', 'other'])
    images.push(await uploaded(room.instructor, `${label} ${room.id}`));
  return { room, images, ...(await setQuestion(room, picture(...images), { rules: releasing(release) })) };
}

test('a student gets an image when, and only when, they get its text', async () => {
  const { room, images, assignment } = await pictured('submitted');
  const [ada, ben] = room.students;
  expect(await sees(ada, ...images)).toEqual([false, false, false]);
  const attempt = await sit(assignment, ada, { picture: 'a' }, { submit: false });
  expect(await sees(ada, ...images)).toEqual([true, false, false]);
  await submitAttempt(attempt, new Date());
  expect(await sees(ada, ...images)).toEqual([true, true, false]);
  expect(await sees(room.assistant, ...images)).toEqual([true, true, true]);
  const others = await makeClass({ course: 'exam-hall', students: ['Cleo'] });
  for (const stranger of [ben, visitor(), others.instructor, others.students[0]]) {
    expect(await sees(stranger, ...images)).toEqual([false, false, false]);
  }
  const borrowed = await others.instructor('POST', 'bank/questions', { question: picture(images[0], 'No.') });
  expect(borrowed).toMatchObject({ status: 400, body: { message: expect.stringContaining('is missing') } });
});

test('feedback that is not released keeps its image', async () => {
  const { room, images, assignment } = await pictured('held');
  await sit(assignment, room.students[0], { picture: 'a' });
  expect(await sees(room.students[0], ...images)).toEqual([false, false, false]);
});

test('assigned work and its copies keep their images when the bank has lost them', async () => {
  const { room, images } = await pictured('submitted');
  await (await database()).bankImage.deleteMany();
  const copy = await copyClass(room.staff, { title: 'Next term', days: 0 });
  const dev = await seatedStudent(copy.id, { name: 'Dev' });
  const [{ id }] = await (await database()).assignment.updateManyAndReturn({
    where: { classId: copy.id },
    data: { isDraft: false },
  });
  await sit(await loadAssignment(id), dev, {}, { submit: false });
  const { body, headers } = await fetchImage(dev, images[0]);
  expect(body).toBe(svg(`prompt ${room.id}`));
  expect(headers.get('Content-Security-Policy')).toContain('sandbox');
});

test('a stored image goes a day after the last assignment or attempt that shows it', async () => {
  const { assignment, images, room } = await pictured('submitted');
  const db = await database();
  const keptAfter = async (days) => {
    await removeUnusedImages(new Date(Date.now() + days * 864e5));
    return db.snapshotImage.count({ where: { name: { in: imagesIn(images) } } });
  };
  const where = { id: assignment.id };
  await sit(assignment, room.students[0], {});
  await db.assignment.update({ where, data: { snapshot: (await pictured('submitted')).assignment.snapshot } });
  expect([await keptAfter(0), await keptAfter(2)]).toEqual([3, 3]);
  await db.assignment.delete({ where });
  expect(await keptAfter(2)).toBe(3);
  // It is about to be assigned again.
  await storeSnapshot(await loadSnapshot(assignment.snapshot));
  expect([await keptAfter(4), await keptAfter(4.5), await keptAfter(6)]).toEqual([3, 3, 0]);
});

test('a backup holds the images of banks and of assigned work', async () => {
  const { images } = await pictured('submitted');
  await pictured('submitted');
  const db = await database();
  const stored = () =>
    Promise.all([db.bankImage, db.snapshotImage].map((table) => table.findMany({ orderBy: { name: 'asc' } })));
  const [before, file] = [await stored(), join(tempFolder(), 'backup.db')];
  await backUp(file);
  await Promise.all([db.bankImage.deleteMany(), db.snapshotImage.deleteMany()]);
  await restore(file, { replace: true });
  expect(await stored()).toEqual(before);
  for (const rows of before) expect(rows.map(({ name }) => name)).toEqual(expect.arrayContaining(imagesIn(images)));
});

test('an upload must be an image, and one that no question shows goes after a week', async () => {
  const ada = await person('Ada', { role: 'instructor' });
  expect((await ada('POST', 'bank/images', upload('<html><svg>', {}, 'a.png'))).status).toBe(400);
  const [used, unused] = [await uploaded(ada, 'used'), await uploaded(ada, 'unused')];
  await ada('POST', 'bank/questions', { question: picture(used, 'No.') });
  const add = (days) =>
    addImages(ada.viewer.id, [namedImage(Buffer.from(svg(days)))], new Date(Date.now() + days * 864e5));
  await add(6);
  expect(await sees(ada, used, unused)).toEqual([true, true]);
  await add(8);
  expect(await sees(ada, used, unused)).toEqual([true, false]);
});

function courseWithImages() {
  const before = process.env.WARREN_CONTENT;
  onTestFinished(() => void vi.stubEnv('WARREN_CONTENT', before));
  const quiz = (prompt) => JSON.stringify({ questions: [picture(`${prompt} ![](ask.svg)`, '![](./images/key.svg)')] });
  const course = newCourse({
    ...{ 'one/quiz.yaml': quiz('Practice'), 'one/ask.svg': svg('practice'), 'one/images/key.svg': svg('its key') },
    'assessments/exam/quiz.yaml': quiz('Exam'),
    'assessments/exam/ask.svg': svg('exam'),
    'assessments/exam/images/key.svg': svg('exam key'),
  });
  const questionIn = (id) => courseEntries(findCourse(course.id)).find((entry) => entry.quiz === id).question;
  const imagesOf = (id) => [questionIn(id).prompt, questionIn(id).options[0].feedback];
  return { ...course, questionIn, imagesOf };
}

test('a course’s images go with its questions into a bank and an assignment, and outlive their files', async () => {
  const course = courseWithImages();
  const room = await makeClass({ course: course.id, students: ['Ada'] });
  const images = course.imagesOf('exam');
  expect([await sees(room.instructor, ...images), await sees(visitor(), ...images)]).toEqual([
    [true, true],
    [false, false],
  ]);
  const colleague = await person('Colleague', { role: 'instructor' });
  await colleague('POST', 'bank/questions', { question: course.questionIn('exam') });
  const assignment = await assign(room, { kind: 'quiz', from: 'assessment', id: 'exam' });
  writeFileSync(join(course.dir, 'assessments/exam/ask.svg'), svg('redrawn'));
  await sit(assignment, room.students[0], {}, { submit: false });
  for (const who of [room.students[0], colleague]) expect((await fetchImage(who, images[0])).body).toBe(svg('exam'));
  expect((await fetchImage(room.instructor, course.imagesOf('exam')[0])).body).toBe(svg('redrawn'));
});

test('a self-check’s feedback is held, by either address of its image, while the question is being sat', async () => {
  const course = courseWithImages();
  const room = await makeClass({ course: course.id, students: ['Ada'] });
  const [ada] = room.students;
  const seen = async () => [
    ...(await sees(ada, ...course.imagesOf('one'))),
    (await ada('GET', `courses/${course.id}/lessons/one/images/images/key.svg`)).status === 200,
  ];
  expect(await seen()).toEqual([true, true, true]);
  await sit(await assign(room, { kind: 'quiz', from: 'lesson', id: 'one' }), ada, {}, { submit: false });
  expect(await seen()).toEqual([true, false, false]);
});

test('the studio publishes a quiz with the images that it had and those that were added', async () => {
  const course = courseWithImages();
  const { at, save, publish } = await authorOf(course.id);
  const folder = 'assessments/exam';
  const { path } = (await at('POST', 'images', folder, upload(svg('added'), {}, 'added.svg'))).body;
  await save(folder, JSON.stringify({ questions: [picture('![](ask.svg)', `![](${path})`)] }), { name: 'quiz.yaml' });
  await publish(folder);
  expect(course.read(`${folder}/${path}`)).toBe(svg('added'));
  expect(course.imagesOf('exam')).toEqual(Array(2).fill(expect.stringMatching(/images\/\w{32}\.svg/)));
});
