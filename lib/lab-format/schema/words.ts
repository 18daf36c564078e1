import { z } from 'zod';
import { described, listOf, plain, prose, slug } from './fields.ts';

/** What every lab.yaml may have. */
export const commonWords = {
  id: slug('Id', 'The name of the lab’s folder. Students’ work is stored under it, so never change it.'),
  title: plain('Title', 'The name of the lab.'),
  brief: prose(
    'Brief',
    'The task, with every name and number that it needs. Blank lines part paragraphs, and `backticks` mark code.',
  ),
  hints: described(
    listOf(prose('Hint', 'One hint.'), 0, 20),
    'Hints',
    'Opened one at a time, from a nudge to nearly the answer.',
  ).optional(),
  debrief: prose(
    'Debrief',
    'What to take away. A student reads it after passing, or with the solution, so it may give the answer.',
  ).optional(),
};

const texts = (title: string, description: string) =>
  described(z.record(z.string(), plain('Text', 'What students read.')), title, description);

const forCode = {
  steps: texts('Steps', 'The label of each step, by the name that the code gives to `labelOf`.'),
  goals: texts('Goals', 'The title of each goal, by its id.'),
};

/** A lab.yaml beside a lab.ts. What it gives replaces what the code has. */
export const wordsSchema = described(
  z
    .strictObject({
      ...commonWords,
      ...forCode,
      hidden: described(
        z.strictObject(forCode).partial(),
        'Hidden goals',
        'The words of hidden.ts, which no browser gets.',
      ),
    })
    .partial(),
  'A lab’s words',
  'The words of a lab whose story is in lab.ts.',
);

export type LabWords = z.infer<typeof wordsSchema>;
