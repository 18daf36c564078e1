import { Choices, ReviewedChoices } from '../inputs/choices.tsx';
import type { QuestionView } from './question-view.ts';

const options = [
  { id: 'true', text: 'True' },
  { id: 'false', text: 'False' },
];

export const trueFalse: QuestionView<'true-false'> = {
  name: 'True or false',
  instruction: 'True or false',
  Input: ({ question, onChange, ...props }) => (
    <Choices {...props} question={{ ...question, options }} onChange={(id) => onChange(id === 'true')} />
  ),
  Reviewed: ({ review }) => <ReviewedChoices review={{ ...review, question: { ...review.question, options } }} />,
  isClicked: () => true,
  form: [{ part: 'true-or-false' }],
};
