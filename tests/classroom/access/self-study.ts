import { ANYONE, accessTable, SIGNED_IN } from '../../support/access.ts';
import { visitor } from '../../support/api.ts';

const guest = visitor();
const TEST = 'courses/exam-hall/tests/letters';
const [path, card] = ['letters/holds', { missedAt: 0, rightAt: [] }];

async function blankPaper() {
  const { body } = await guest('GET', `${TEST}?paper=one`);
  return { paper: 'one', answers: body.map(({ version }) => ({ version })) };
}

export default accessTable({
  setUp: async () => ({ course: 'exam-hall', lesson: 'letters' }),
  rows: {
    'PAGE /courses/[course]/~tests/[lesson]': { allow: ANYONE },
    'PAGE /courses/[course]/~review': { allow: ANYONE },
    'PAGE /courses/[course]/~record': { allow: ANYONE },
    'GET courses/[course]/tests/[lesson]': { allow: ANYONE, query: { paper: 'one' } },
    'POST courses/[course]/tests/[lesson]': { allow: ANYONE, prepare: async () => ({ body: await blankPaper() }) },
    'POST courses/[course]/test-receipts': {
      allow: SIGNED_IN,
      prepare: async () => ({ body: { receipt: (await guest('POST', TEST, await blankPaper())).body.receipt } }),
    },
    'POST courses/[course]/review': { allow: ANYONE },
    'POST courses/[course]/review/cards': { allow: SIGNED_IN, body: { path, card } },
    'POST courses/[course]/review/answers': {
      allow: ANYONE,
      async prepare() {
        const { body } = await guest('POST', 'courses/exam-hall/review', { round: 'due', cards: { [path]: card } });
        const [{ seed, version }] = body.items;
        return { body: { path, seed, version, answer: true } };
      },
    },
  },
});
