import { z } from 'zod';
import { isBlank, MAX_OPEN_CHARACTERS } from '../answer.ts';
import { common, textSchema } from '../fields.ts';
import { fitText } from './parts/typing.ts';
import { questionType } from './question-type.ts';

const schema = z.strictObject({ ...common, type: z.literal('open'), solution: textSchema.describe('A worked answer') });

export const open = questionType(schema, {
  fit: (answer) => fitText(answer, MAX_OPEN_CHARACTERS),
  score: (_, answer) =>
    typeof answer !== 'string' || isBlank(answer)
      ? { malformed: 'Write your answer first.' }
      : { credit: 0, feedback: [], awaitsMarking: true },
  key: () => undefined,
  keyText: () => '',
  // Such answers are counted by the marks that staff gave them.
  tally: () => [],
});
