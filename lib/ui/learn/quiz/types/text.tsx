import { ReviewedTyped, Typed } from '../inputs/typed.tsx';
import type { QuestionView } from './question-view.ts';

export const text: QuestionView<'text'> = {
  name: 'Short text',
  instruction: 'Type your answer',
  Input: Typed,
  Reviewed: ReviewedTyped,
  isClicked: () => false,
  form: [
    {
      part: 'fields',
      fields: [
        {
          name: 'answers',
          label: 'Accepted answers',
          as: 'lines',
          hint: 'One on each line. Spacing and surrounding quotes are ignored.',
        },
      ],
    },
    { part: 'mistakes', as: 'word' },
  ],
};
