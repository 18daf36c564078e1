import { expect, test } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { hashOf, loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { addQuestions } from '@/lib/classroom/bank/questions.ts';
import { createQuiz, saveQuiz } from '@/lib/classroom/bank/quizzes.ts';
import { staffOf } from '@/lib/classroom/classes/access.ts';
import { gradebookOf } from '@/lib/classroom/gradebook/gradebook.ts';
import { setOverride } from '@/lib/classroom/gradebook/overrides.ts';
import { takeLatestVersion } from '@/lib/classroom/teaching/latest-version.ts';
import { database } from '@/lib/db/database.ts';
import { planSchema } from '@/lib/quiz/plan-schema.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { withFreshSite } from '../support/api.ts';
import { assign, LETTER_LAB } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass, person } from '../support/classes.ts';
import { cellOf } from './setting.ts';

withFreshSite();

const worth = (points) => planSchema.parse({ items: [{ id: 'holds', quiz: 'letters', question: 'holds', points }] });

/** A quiz from the instructor's bank, which is out of 18 until `edit` makes it 14. */
async function bankQuiz(students) {
  const room = await makeClass({ course: 'exam-hall', students });
  const owner = room.instructor.viewer.id;
  const { id, revision } = await createQuiz(owner, { course: 'exam-hall', title: 'Quiz', plan: worth(18) });
  const quiz = await assign(room, { kind: 'quiz', from: 'bank', id }, { rules: { attempts: 2 } });
  return { room, quiz, edit: () => saveQuiz(owner, id, { title: 'Quiz', plan: worth(14), revision }) };
}

test('a co-instructor takes the latest version, no grade moves, and the mean is on one scale', async () => {
  const { room, quiz, edit } = await bankQuiz(['Ada', 'Bo', 'Cy']);
  const [ada, bo, cy] = room.students;
  const colleague = await person('Colleague', { role: 'instructor' });
  await (await database()).staff.create({
    data: { classId: room.id, userId: colleague.viewer.id, role: 'instructor' },
  });
  await setOverride(room.staff, quiz, ada.seat.id, { points: 12.35, excused: false, comment: '', revision: 0 });
  await sit(quiz, bo, { holds: true });
  await edit();

  const take = (version) => colleague('POST', `classes/${room.id}/assignments/${quiz.id}/content`, { version });
  expect((await take('older')).status).toBe(409);
  expect((await take(quiz.snapshot)).body).toEqual({ changed: true });
  for (const who of [ada, cy]) await sit(quiz, who, { holds: true });
  expect(await Promise.all(room.students.map((who) => cellOf(quiz, who)))).toEqual([
    '12.35 / 18',
    '18 / 18',
    '14 / 14',
  ]);
  const { points } = await (await gradebookOf(room.id, { page: 1 })).means();
  expect(points[0]).toBeCloseTo((14 * (12.35 / 18 + 2)) / 3);

  await (await database()).staff.deleteMany({ where: { userId: room.instructor.viewer.id } });
  const again = takeLatestVersion(await staffOf(colleague.viewer, room.id, 'edit'), await loadAssignment(quiz.id));
  await expect(again).rejects.toThrow('not on this class’s staff');
});

test('the stored weight of a goal that its lab has lost blocks neither the latest version nor a quiz of the bank', async () => {
  const room = await makeClass({ course: 'exam-hall', students: [] });
  const [owner, weights] = [room.instructor.viewer.id, { sent: 3, gone: 1 }];
  const lab = await assign(room, LETTER_LAB);
  const stored = { ...lab, source: { ...lab.source, weights } };
  expect(await takeLatestVersion(room.staff, stored)).toEqual({ changed: true });

  const question = { id: 'post', type: 'lab', lab: LETTER_LAB.id, prompt: 'Solve it.', weights };
  await addQuestions(owner, [questionSchema.parse(question)]);
  const plan = planSchema.parse({ items: [{ id: 'post', question: 'post' }] });
  const { id } = await createQuiz(owner, { course: 'exam-hall', title: 'Quiz', plan });
  const { snapshot } = await assign(room, { kind: 'quiz', from: 'bank', id });
  expect(Object.keys((await loadSnapshot(snapshot)).labs)).toEqual([LETTER_LAB.id]);
});

test('the means of a large class are not those of the page on show', async () => {
  const { room, quiz } = await bankQuiz([]);
  const db = await database();
  const seats = Array.from({ length: 200 }, (_, n) => ({
    id: `s${n}`,
    classId: room.id,
    name: `S ${n}`,
    token: `t${n}`,
  }));
  await db.seat.createMany({ data: seats });
  const scores = seats.map(({ id }, n) => ({
    assignmentId: quiz.id,
    seatId: id,
    points: n < 50 ? 18 : 0,
    revision: 1,
  }));
  await db.override.createMany({ data: scores });
  const book = await gradebookOf(room.id, { page: 1 });
  expect([book.rows.length, await book.means()]).toEqual([50, { total: 25, points: [4.5], subtotals: [] }]);
});

test('a snapshot with no format number opens under its own hash, and one that does not fit is refused', async () => {
  const { room, quiz } = await bankQuiz([]);
  const db = await database();
  const { format, ...content } = JSON.parse((await db.snapshot.findUnique({ where: { hash: quiz.snapshot } })).body);
  const store = async (value) => {
    const body = JSON.stringify(value);
    return (await db.snapshot.create({ data: { hash: hashOf(body), body } })).hash;
  };
  const released = await store(content);
  expect([format, await loadSnapshot(released)]).toEqual([2, content]);
  expect(await takeLatestVersion(room.staff, { ...quiz, snapshot: released })).toEqual({ changed: false });
  await expect(loadSnapshot(await store({ ...content, format: 3 }))).rejects.toThrow('newer Warren');
  const keyless = { ...content.quiz, questions: [{ ...content.quiz.questions[0], answer: undefined }] };
  await expect(loadSnapshot(await store({ ...content, quiz: keyless }))).rejects.toThrow('questions[0].answer');
});
