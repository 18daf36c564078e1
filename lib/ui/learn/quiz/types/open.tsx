import { ReviewedTyped, Typed } from '../inputs/typed.tsx';
import type { QuestionView } from './question-view.ts';

export const open: QuestionView<'open'> = {
  name: 'Open answer',
  instruction: 'Answer in your own words',
  Input: (props) => <Typed {...props} size="prose" />,
  Reviewed: (props) => <ReviewedTyped {...props} isProse />,
  isClicked: () => false,
  form: [
    {
      part: 'fields',
      fields: [
        {
          name: 'solution',
          label: 'Worked solution',
          as: 'prose',
          hint: 'Markers see it beside each answer, and students once solutions are released.',
        },
      ],
    },
  ],
};
