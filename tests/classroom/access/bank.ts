import { addImages } from '@/lib/classroom/bank/images.ts';
import { addQuestions } from '@/lib/classroom/bank/questions.ts';
import { createQuiz } from '@/lib/classroom/bank/quizzes.ts';
import { namedImage } from '@/lib/content/question-images.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { PNG } from '../../studio/png.ts';
import { accessTable, INSTRUCTOR, TEACHERS } from '../../support/access.ts';
import { upload } from '../../support/api.ts';

const question = questionSchema.parse({ id: 'private', type: 'true-false', prompt: 'Is it?', answer: true });
const quiz = { course: 'workbench', title: 'Private' };

export default accessTable({
  async setUp({ instructor }) {
    await addQuestions(instructor.viewer.id, [question]);
    const image = namedImage(Buffer.from(`<svg id="${instructor.viewer.id}"/>`));
    await addImages(instructor.viewer.id, [image]);
    return {
      name: image.name,
      question: question.id,
      quiz: (await createQuiz(instructor.viewer.id, quiz)).id,
      lab: 'keep-orders',
    };
  },
  rows: {
    'PAGE /bank': { allow: TEACHERS },
    'PAGE /bank/quizzes/[quiz]': { allow: INSTRUCTOR },
    'POST bank/questions': { allow: TEACHERS, body: { question: { ...question, id: 'another' } } },
    'PUT bank/questions/[question]': { allow: INSTRUCTOR, body: { question, revision: 0 } },
    'DELETE bank/questions/[question]': { allow: INSTRUCTOR },
    'POST bank/quizzes': { allow: TEACHERS, body: quiz },
    'GET bank/quizzes/[quiz]': { allow: INSTRUCTOR },
    'PUT bank/quizzes/[quiz]': { allow: INSTRUCTOR, body: { ...quiz, plan: {}, revision: 0 } },
    'DELETE bank/quizzes/[quiz]': { allow: INSTRUCTOR },
    'POST bank/preview': { allow: TEACHERS, body: { of: 'question', question, seed: 1 } },
    'POST bank/images': { allow: TEACHERS, body: upload(PNG) },
    'GET question-images/[name]': { allow: INSTRUCTOR },
    'PUT classes/[class]/bank-share': { allow: INSTRUCTOR, body: { access: 'none' } },
    'POST bank/import': { allow: TEACHERS, body: upload('Is it? {T}') },
    'GET bank/courses/[course]/labs/[lab]': { allow: TEACHERS },
  },
});
