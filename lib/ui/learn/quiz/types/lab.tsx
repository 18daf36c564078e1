import type { QuestionView } from './question-view.ts';

export const lab: QuestionView<'lab'> = {
  name: 'Lab',
  instruction: 'Solve the lab',
  Reviewed: () => null,
  isClicked: () => false,
  form: [{ part: 'lab' }],
};
