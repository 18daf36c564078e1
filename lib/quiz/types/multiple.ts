import { z } from 'zod';
import { common, entries, partialCredit, shuffle } from '../fields.ts';
import { fitList, idsOf, option, rightOnes, rightText, rowOf } from './parts/choosing.ts';
import { questionType } from './question-type.ts';

const schema = z.strictObject({
  ...common,
  type: z.literal('multiple'),
  options: entries(z.strictObject(option), 'options').refine(
    (list) => rightOnes(list).length >= 1,
    'needs at least one option with `correct: true`',
  ),
  shuffle,
  partialCredit,
});

export const multiple = questionType(schema, {
  fit: (answer, rename) => fitList(answer, rename.option),
  // Right options share the credit, and so do wrong ones against it: ticking everything earns nothing.
  score({ options }, answer) {
    const ids = new Set(Array.isArray(answer) ? answer : []);
    const chosen = options.filter(({ id }) => ids.has(id));
    if (chosen.length === 0 || chosen.length !== ids.size) return { malformed: 'Choose one or more of the options.' };
    const share = (correct: boolean) => {
      const count = (list: typeof options) => list.filter((one) => one.correct === correct).length;
      return count(chosen) / Math.max(1, count(options));
    };
    return {
      credit: Math.max(0, share(true) - share(false)),
      feedback: chosen.map(({ id, correct, feedback = '' }) => ({ option: id, correct, text: feedback })),
    };
  },
  key: ({ options }) => idsOf(rightOnes(options)),
  keyText: rightText,
  offered: ({ options }) => idsOf(options),
  tally: (question, answer) =>
    question.options
      .filter(({ id }) => [answer].flat().includes(id))
      .map(({ id, correct }) => rowOf(question, id, correct)),
});
