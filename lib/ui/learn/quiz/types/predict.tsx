import { Choices, ReviewedChoices } from '../inputs/choices.tsx';
import { ReviewedTyped, Typed } from '../inputs/typed.tsx';
import type { QuestionView } from './question-view.ts';

export const predict: QuestionView<'predict'> = {
  name: 'Predict',
  instruction: 'Predict the output',
  Input: (props) => (props.question.options ? <Choices {...props} isOutput /> : <Typed {...props} size="lines" />),
  Reviewed: (props) =>
    props.review.question.options ? <ReviewedChoices {...props} isOutput /> : <ReviewedTyped {...props} />,
  isClicked: ({ options }) => options !== undefined,
  form: [{ part: 'program' }],
};
