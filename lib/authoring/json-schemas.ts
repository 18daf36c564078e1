import { z } from 'zod';
import { courseSchema } from '../content/course.ts';
import { frontMatterSchema } from '../content/lesson-file.ts';
import { figuresShape } from '../figure/schema/figure.ts';
import { labShape } from '../lab-format/schema/lab.ts';
import { wordsSchema } from '../lab-format/schema/words.ts';
import { quizSchema } from '../quiz/schema.ts';
import { harmlessSchema } from './check-strength.ts';
import { expectedSchema } from './sample-answers.ts';

const FORMATS = {
  course: ['A Warren course: course.yaml', courseSchema],
  lesson: ['The front matter of a Warren lesson', frontMatterSchema],
  quiz: ['A Warren quiz: quiz.yaml', quizSchema],
  figures: ['The live figures of a Warren lesson: figures.yaml', figuresShape],
  lab: ['A Warren lab: lab.yaml', labShape],
  'lab-words': ['The words of a Warren lab: the lab.yaml beside a lab.ts', wordsSchema],
  attempts: ['What should come of the attempts at a Warren lab: expected.yaml', expectedSchema],
  harmless: ['The mutants that a Warren lab may pass: harmless.yaml', harmlessSchema],
} as const;

export type SchemaName = keyof typeof FORMATS;

/** What editors are told of each format. Rules across fields, such as "exactly one right option", are beyond them. */
export function jsonSchemas(): Record<string, object> {
  const schemas = Object.entries(FORMATS).map(([name, [title, schema]]) => [
    name,
    {
      title,
      ...z.toJSONSchema(schema, {
        io: 'input',
        target: 'draft-7',
        reused: name === 'lab' || name === 'figures' ? 'ref' : 'inline',
      }),
    },
  ]);
  return Object.fromEntries(schemas);
}
