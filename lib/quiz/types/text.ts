import { z } from 'zod';
import { common, textSchema, wrongAnswers } from '../fields.ts';
import { quoted } from './parts/scores.ts';
import { fitTyped, scoreWords, tallyWords } from './parts/typing.ts';
import { questionType } from './question-type.ts';

const schema = z.strictObject({
  ...common,
  type: z.literal('text'),
  answers: z.array(textSchema).min(1, 'needs at least one accepted answer'),
  caseSensitive: z.boolean().default(false),
  ...wrongAnswers({ answer: textSchema }),
});

export const text = questionType(schema, {
  fit: fitTyped,
  score: (question, answer) => scoreWords(question, question.answers, answer),
  key: ({ answers }) => answers[0],
  keyText: ({ answers }) => answers.map(quoted).join(' or '),
  leeway: ({ answers: [, ...others] }) => others.map((other) => `or \`${other}\``).join(' ') || undefined,
  tally: tallyWords,
});
