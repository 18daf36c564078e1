import { Choices, ReviewedChoices } from '../inputs/choices.tsx';
import { PARTIAL_CREDIT, type QuestionView } from './question-view.ts';

export const multiple: QuestionView<'multiple'> = {
  name: 'Multiple choice',
  instruction: 'Choose all that apply',
  Input: (props) => <Choices {...props} takesMany />,
  Reviewed: ReviewedChoices,
  isClicked: () => true,
  hasSeveralParts: true,
  form: [
    { part: 'options', right: 'many' },
    { part: 'fields', fields: [PARTIAL_CREDIT] },
  ],
};
