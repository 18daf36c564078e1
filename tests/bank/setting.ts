import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { imagesIn } from '@/lib/quiz/images.ts';
import { upload } from '../support/api.ts';
import { assign } from '../support/assignments.ts';

export const svg = (label) => `<svg xmlns="http://www.w3.org/2000/svg"><text>${label}</text></svg>`;

/** Resolves to the Markdown that shows it. */
export const uploaded = async (who, label, owner?) =>
  `![${label}](${(await who('POST', 'bank/images', upload(svg(label), { owner }))).body.address})`;

export const fetchImage = (who, markdown) => who('GET', `question-images/${imagesIn(markdown)[0]}`);

export const sees = (who, ...images) =>
  Promise.all(images.map(async (image) => (await fetchImage(who, image)).status === 200));

export const quizOf = async (who, items) =>
  (await who('POST', 'bank/quizzes', { course: 'exam-hall', title: 'Quiz', plan: { items } })).body;

/** Adds a question to the instructor's bank, and sets it for the class. */
export async function setQuestion(room, question, settings = {}) {
  const { id } = (await room.instructor('POST', 'bank/questions', { question })).body.question;
  const quiz = await quizOf(room.instructor, [{ id, question: id }]);
  const { id: assignmentId } = await assign(room, { kind: 'quiz', from: 'bank', id: quiz.id }, settings);
  return { quiz, assignment: await loadAssignment(assignmentId) };
}
