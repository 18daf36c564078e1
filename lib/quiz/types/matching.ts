import { z } from 'zod';
import { pairsOf } from '../answer.ts';
import { answerText } from '../answer-text.ts';
import { common, entries, entry, idSchema, partialCredit, shuffle } from '../fields.ts';
import { item, placed, rowOf } from './parts/choosing.ts';
import { questionType } from './question-type.ts';

const schema = z
  .strictObject({
    ...common,
    type: z.literal('matching'),
    items: entries(z.strictObject({ ...item, match: idSchema.describe('The id of its option') }), 'items'),
    options: entries(z.strictObject(entry), 'options').describe('Each may match any number of items, or none'),
    shuffle,
    partialCredit,
  })
  .superRefine(({ items, options }, context) => {
    items.forEach(({ match }, index) => {
      if (options.some(({ id }) => id === match)) return;
      context.addIssue({ code: 'custom', path: ['items', index, 'match'], message: 'must name one of the options' });
    });
  });

const key = ({ items }: z.output<typeof schema>) => Object.fromEntries(items.map(({ id, match }) => [id, match]));

export const matching = questionType(schema, {
  alwaysShuffles: 'options',
  fit(answer, rename) {
    if (typeof answer !== 'object' || Array.isArray(answer)) return undefined;
    const pairs = Object.entries(answer).map(([one, option]) => [rename.item(one), rename.option(option)]);
    return pairs.flat().includes(undefined) ? undefined : Object.fromEntries(pairs);
  },
  score({ items }, answer) {
    const given = pairsOf(answer);
    const feedback = items
      .filter(({ id }) => Object.hasOwn(given, id))
      .map((one) => placed(one, given[one.id] === one.match));
    if (feedback.length === 0) return { malformed: 'Choose a match for each item.' };
    return { credit: feedback.filter(({ correct }) => correct).length / items.length, feedback };
  },
  key,
  keyText: (question) => answerText(question, key(question)),
  tally(question, answer) {
    const given = pairsOf(answer);
    const wrong = question.items.filter(({ id, match }) => given[id] !== match);
    if (wrong.length === 0) return [{ id: ' right', text: 'Every pair right', isRight: true }];
    return wrong.map(({ id }) => rowOf(question, { [id]: Object.hasOwn(given, id) ? `${given[id]}` : '' }, false));
  },
});
