import { Choices, ReviewedChoices } from '../inputs/choices.tsx';
import type { QuestionView } from './question-view.ts';

export const single: QuestionView<'single'> = {
  name: 'Single choice',
  instruction: 'Choose one',
  Input: Choices,
  Reviewed: ReviewedChoices,
  isClicked: () => true,
  form: [{ part: 'options', right: 'one' }],
};
