import { ANYONE, accessTable, SIGNED_IN } from '../../support/access.ts';

const params = { course: 'every-question', quiz: 'self-check' };
const body = { id: 'request-0001', question: 'why-confirm', answer: 'It may be in a buffer.' };

export default accessTable({
  rows: {
    'GET courses/[course]/quizzes/[quiz]/answers': { allow: SIGNED_IN, params },
    'POST courses/[course]/quizzes/[quiz]/answers': { allow: ANYONE, params, body },
  },
});
