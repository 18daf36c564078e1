import { ReviewedTyped, Typed } from '../inputs/typed.tsx';
import type { QuestionView } from './question-view.ts';

export const numeric: QuestionView<'numeric'> = {
  name: 'Numeric',
  instruction: 'Enter a number',
  Input: Typed,
  Reviewed: ReviewedTyped,
  isClicked: () => false,
  form: [
    {
      part: 'parameters',
      hint: 'Optional. They give students different numbers. Write {{rate}} in any text to show one.',
    },
    {
      part: 'fields',
      fields: [
        { name: 'answer', label: 'Right answer', as: 'number', hint: 'A number, or a formula such as rate * 60.' },
      ],
    },
    {
      part: 'fields',
      fields: [
        { name: 'tolerance', label: 'Tolerance (±)', as: 'number', initial: '0', hint: 'Such as 0.5 or 1%.' },
        { name: 'unit', label: 'Unit', as: 'word', isShown: true },
      ],
    },
    { part: 'mistakes', as: 'number' },
  ],
};
