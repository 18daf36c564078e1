import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerText } from '@/lib/quiz/answer-text.ts';
import { correctionFaults, correctQuestion, dropQuestion, writtenQuestion } from '@/lib/quiz/corrections.ts';
import { shownAnswer, storedAnswer } from '@/lib/quiz/handles.ts';
import { judge } from '@/lib/quiz/judge.ts';
import { drawPaper, drawQuestion } from '@/lib/quiz/paper.ts';
import { labCredit, scoreAnswer } from '@/lib/quiz/points.ts';
import { publicQuestion } from '@/lib/quiz/public-question.ts';
import { keyOf, reviewQuestion } from '@/lib/quiz/review.ts';
import { answerSchema, quizSchema } from '@/lib/quiz/schema.ts';
import { drawSelfCheck } from '@/lib/quiz/self-check.ts';

const entries = (texts, more = (_) => ({})) => texts.map((text, at) => ({ id: `secret-${at}`, text, ...more(at) }));
const ABCD = ['A', 'B', 'C', 'D'];
const written = {
  single: {
    options: entries(ABCD, (at) => ({ correct: at === 0, feedback: 'secret', credit: at === 1 ? 0.25 : undefined })),
  },
  multiple: { options: entries(ABCD, (at) => ({ correct: at < 2 })) },
  'true-false': { answer: true, pool: 'p' },
  numeric: { answer: 7, pool: 'p', mistakes: [{ answer: 10, tolerance: 2, credit: 0.5 }] },
  text: { answers: ['secret'], pool: 'p' },
  ordering: { items: entries(ABCD), points: 3 },
  matching: { items: entries(['x', 'y'], (at) => ({ match: `secret-${at}` })), options: entries(ABCD) },
  open: { solution: 'secret' },
  predict: { code: 'log({{n}})', parameters: { n: [1, 2] }, options: entries(['{{n}}', '{{n + 5}}']) },
  lab: { lab: 'orders', weights: { secret: 2 } },
};
const definition = {
  shuffleQuestions: true,
  shuffleOptions: true,
  pools: [{ id: 'p', draw: 2 }],
  questions: Object.entries(written).map(([type, more]) => ({
    id: type,
    type,
    prompt: 'Why?',
    explanation: 'secret',
    ...more,
  })),
};
const played = [1, 2].map((n) => ({ values: { n }, output: `${n}` }));
const parsed = quizSchema.parse(definition);
const quiz = {
  ...parsed,
  questions: parsed.questions.map((one) => (one.type === 'predict' ? { ...one, played } : one)),
};
const compiled = (id, from = quiz) => from.questions.find((question) => question.id === id);
const drawn = (id, fields = {}) => drawQuestion({ ...compiled(id), ...fields }, 1);
const edited = (id, fields) => correctQuestion(quiz, { ...writtenQuestion(compiled(id)), ...fields });
const ids = (...places) => places.map((at) => `secret-${at}`);
const shownUnder = (version, seed) => drawPaper(version, seed).map(publicQuestion);
const forSeeds = (check) => fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 50 });

function tally(count, outcome) {
  const counts = new Map();
  for (let seed = 0; seed < count; seed++) counts.set(outcome(seed), (counts.get(outcome(seed)) ?? 0) + 1);
  return [...counts.values()];
}

describe('the draw', () => {
  test('stays as it is, since stored attempts are drawn again from their seeds', () => {
    const paper = shownUnder(quiz, 42).map(
      ({ id, options = [] }) => `${id} ${options.map(({ text }) => text).join('')}`,
    );
    expect(paper.join('|')).toMatchInlineSnapshot(
      `"lab |text |single ACDB|open |numeric |ordering |multiple ADBC|matching DCBA|predict 61"`,
    );
    expect(publicQuestion(drawn('predict')).options[0].id).toMatchInlineSnapshot(`"h1hwcy7hs3o4"`);
  });

  test('is even over pools, variants and orders', () => {
    const pools = tally(900, (seed) =>
      String(
        drawPaper(quiz, seed)
          .filter(({ pool }) => pool)
          .map(({ id }) => id)
          .sort(),
      ),
    );
    const variants = tally(600, (seed) => publicQuestion(drawQuestion(compiled('predict'), seed)).listings[0].code);
    const orders = tally(7200, (seed) =>
      String(publicQuestion(drawQuestion(compiled('ordering'), seed)).items.map(({ text }) => text)),
    );
    expect([pools.length, variants.length, orders.length]).toEqual([3, 2, 24]);
    for (const count of [...pools, ...variants, ...orders]) expect(Math.abs(count - 300)).toBeLessThan(60);
  });

  test('leaves options as written when told to', () => {
    expect(publicQuestion(drawn('single', { shuffle: false })).options.map(({ text }) => text)).toEqual(ABCD);
  });

  test('never starts a self-check solved', () => {
    for (let n = 0; n < 20; n++) {
      const { items } = publicQuestion(drawSelfCheck({ ...compiled('ordering'), items: entries([`a${n}`, `b${n}`]) }));
      expect(items[0].text).toBe(`b${n}`);
    }
  });

  test.each([
    [{ pools: [{ id: 'p', draw: 4 }] }, 'is 4, but "p" holds 3'],
    [{ pools: [] }, 'names "p", which is not under `pools`'],
    [{ questions: definition.questions.map((one) => (one.id === 'text' ? { ...one, points: 2 } : one)) }, 'must be 1'],
  ])('refuses pools that cannot be drawn fairly %#', (fields, message) => {
    expect(quizSchema.safeParse({ ...definition, ...fields }).error.issues[0].message).toContain(message);
  });
});

describe('what a browser gets', () => {
  test('holds no id or text of the key', () => {
    forSeeds((seed) => void expect(JSON.stringify(shownUnder(quiz, seed))).not.toMatch(/secret|correct|output/));
  });

  test('is the same whatever the key is, so it tells nothing even to one who knows the seed', () => {
    const other = [
      ['ordering', { items: entries(ABCD.toReversed()) }],
      ['matching', { options: entries(ABCD.toReversed()) }],
      ['single', { options: entries(ABCD.toReversed(), (at) => ({ correct: at === 0 })) }],
    ].reduce(
      (version, [id, fields]: [string, object]) => correctQuestion(version, { ...compiled(id), ...fields }),
      quiz,
    );
    forSeeds((seed) => void expect(shownUnder(other, seed)).toEqual(shownUnder(quiz, seed)));
  });

  test('comes back under stable ids, and the key earns every point', () => {
    forSeeds((seed) => {
      for (const question of drawPaper(quiz, seed).filter((one) => keyOf(one) !== undefined)) {
        const stored = storedAnswer(question, answerSchema.parse(shownAnswer(question, keyOf(question))));
        expect(stored).toEqual(keyOf(question));
        expect(scoreAnswer(question, stored).points).toBe(question.points);
      }
    });
  });

  test('cannot be answered by guessing ids, and no answer makes scoring throw', () => {
    for (const id of ['single', 'multiple', 'ordering', 'matching', 'predict']) {
      expect(storedAnswer(drawn(id), keyOf(drawn(id)))).toBeUndefined();
    }
    const id = fc.constantFrom(...ids(0, 1, 2, 3), 'constructor');
    const any = fc.oneof(id, fc.string(), fc.boolean(), fc.array(id), fc.dictionary(id, id));
    const check = (answer) =>
      drawPaper(quiz, 1).every((question) => {
        reviewQuestion(question, storedAnswer(question, answer));
        const { points } = scoreAnswer(question, answer);
        return points >= 0 && points <= question.points;
      });
    fc.assert(fc.property(any, check), { seed: 1 });
  });
});

test.each([
  ['ordering', ids(0, 1, 3, 2), {}, 2],
  ['ordering', ids(3, 0, 1, 2), {}, 0],
  ['ordering', ids(3, 2, 1, 0), {}, 0],
  ['ordering', ids(0, 1, 3, 2), { partialCredit: false }, 0],
  ['matching', { 'secret-0': 'secret-0' }, {}, 0.5],
  ['matching', { 'secret-0': 'secret-1', 'secret-1': 'secret-1' }, {}, 0.5],
  ['multiple', ids(0), { partialCredit: false }, 0],
  ['single', 'secret-1', {}, 0.25],
  ['numeric', '11.5', {}, 0.5],
  ['numeric', '12.5', {}, 0],
  ['numeric', 'seven', {}, 0],
  ['predict', 'secret-1', {}, 0],
])('%s answered %j with %j earns %d', (id, answer, fields, points) => {
  expect(scoreAnswer(drawn(id, fields), answer).points).toBe(points);
});

test('an open answer awaits marking, unless it is blank or dropped', () => {
  const waits = (answer, fields?) => scoreAnswer(drawn('open', fields), answer).awaitsMarking;
  expect([waits('Because.'), waits(' '), waits(undefined), waits('Because.', { dropped: 'removed' })]).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(JSON.stringify(judge(drawn('open'), 'Because.'))).not.toContain('secret');
  expect(reviewQuestion(drawn('open'), 'Because.', { solutions: false }).solution).toBeUndefined();
});

test('a lab earns the weight of the goals that it meets', () => {
  const goals = Object.entries({ a: true, b: false, constructor: true }).map(([id, met]) => ({
    id,
    met,
    title: '',
    expected: '',
    seen: '',
  }));
  expect(labCredit({ scoring: 'weighted', weights: { b: 6 } }, { goals })).toBe(0.25);
  expect(labCredit({ scoring: 'all-or-nothing', weights: {} }, { goals })).toBe(0);
  expect(labCredit({ scoring: 'all-or-nothing', weights: { b: 0 } }, { goals })).toBe(1);
});

test('an answer reads as one line', () => {
  const texts = ['ordering', 'matching', 'multiple', 'true-false'].map((id) => answerText(drawn(id), keyOf(drawn(id))));
  expect(texts).toEqual(['A → B → C → D', 'x → A; y → B', 'A; B', 'True']);
});

describe('a correction', () => {
  test.each([
    ['single', { options: entries(ABCD, (at) => ({ correct: at === 2 })), points: 4 }],
    ['ordering', { items: entries(ABCD).toReversed() }],
    ['matching', { items: entries(['x', 'y'], () => ({ match: 'secret-3' })) }],
    ['numeric', { answer: 8, tolerance: 1, explanation: 'New' }],
    ['lab', { weights: {}, scoring: 'all-or-nothing' }],
  ])('may change the key of %s', (id, fields) => {
    expect(correctionFaults(quiz, edited(id, fields))).toEqual([]);
  });

  test.each([
    ['single', { prompt: 'How?' }],
    ['single', { shuffle: false }],
    ['single', { options: entries(ABCD.toReversed()) }],
    ['single', { options: entries(['A', 'B']) }],
    ['numeric', { unit: 's' }],
    ['numeric', { pool: undefined }],
    ['open', { type: 'text', answers: ['a'] }],
    ['predict', { code: 'log({{n + 1}})' }],
    ['predict', { explanation: '{{typo}}' }],
  ])('may not change %s by %j', (id, fields) => {
    expect(correctionFaults(quiz, edited(id, fields))).toHaveLength(1);
  });

  test('can drop a question in either way, and take that back', () => {
    const score = (version) => scoreAnswer(drawQuestion(compiled('ordering', version), 1), undefined);
    const removed = dropQuestion(quiz, 'ordering', 'removed');
    expect(score(removed)).toMatchObject({ points: 0, maxPoints: 0 });
    expect(score(dropQuestion(quiz, 'ordering', 'full-credit'))).toMatchObject({ points: 3, maxPoints: 3 });
    expect(score(dropQuestion(removed, 'ordering', undefined))).toMatchObject({ points: 0, maxPoints: 3 });
    expect(correctionFaults(quiz, removed)).toEqual([]);
  });
});
