import { z } from 'zod';
import { common, credit, entries, shuffle } from '../fields.ts';
import { fitOne, idsOf, option, rightOnes, rightText, scoreOne, tallyWhole } from './parts/choosing.ts';
import { questionType } from './question-type.ts';

const schema = z.strictObject({
  ...common,
  type: z.literal('single'),
  options: entries(z.strictObject({ ...option, credit }), 'options').refine(
    (list) => rightOnes(list).length === 1,
    'needs exactly one option with `correct: true`',
  ),
  shuffle,
});

export const single = questionType(schema, {
  fit: fitOne,
  score: ({ options }, answer) => scoreOne(options, answer),
  key: ({ options }) => rightOnes(options)[0]?.id,
  keyText: rightText,
  offered: ({ options }) => idsOf(options),
  tally: tallyWhole,
});
