import { z } from 'zod';
import { common, entries, partialCredit } from '../fields.ts';
import { fitList, idsOf, item, placed, tallyWhole } from './parts/choosing.ts';
import { questionType } from './question-type.ts';

const schema = z.strictObject({
  ...common,
  type: z.literal('ordering'),
  items: entries(z.strictObject(item), 'items').describe('In the right order'),
  partialCredit,
});

export const ordering = questionType(schema, {
  alwaysShuffles: 'items',
  fit(answer, rename, { items }) {
    const order = fitList(answer, rename.item);
    return order?.length === items.length ? order : undefined;
  },
  // Counts pairs, so that one item out of place does not spoil all those that it pushes along.
  score({ items }, answer) {
    const given = Array.isArray(answer) ? answer : [];
    const places = items.map(({ id }) => given.indexOf(id));
    if (given.length !== items.length || places.includes(-1)) return { malformed: 'Put the items in order first.' };
    const pairs = places.flatMap((place, index) => places.slice(index + 1).map((later) => Math.sign(later - place)));
    return {
      credit: Math.max(0, pairs.reduce((sum, sign) => sum + sign, 0) / pairs.length),
      feedback: items.map((one, index) => placed(one, places[index] === index)),
    };
  },
  key: ({ items }) => idsOf(items),
  keyText: ({ items }) => items.map(({ text }) => text).join(' → '),
  tally: tallyWhole,
});
