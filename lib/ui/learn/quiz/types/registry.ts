import type { Question } from '../../../../quiz/schema.ts';
import { lab } from './lab.tsx';
import { matching } from './matching.tsx';
import { multiple } from './multiple.tsx';
import { numeric } from './numeric.tsx';
import { open } from './open.tsx';
import { ordering } from './ordering.tsx';
import { predict } from './predict.tsx';
import type { QuestionView } from './question-view.ts';
import { single } from './single.tsx';
import { text } from './text.tsx';
import { trueFalse } from './true-false.tsx';

/** In the order of the editor's menu. */
export const VIEWS: { [Type in Question['type']]: QuestionView<Type> } = {
  single,
  multiple,
  'true-false': trueFalse,
  numeric,
  text,
  ordering,
  matching,
  open,
  predict,
  lab,
};

export const viewOf = ({ type }: Pick<Question, 'type'>): QuestionView<typeof type, string> => VIEWS[type];
