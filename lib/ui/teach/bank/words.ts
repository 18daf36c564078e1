import type { Question } from '../../../quiz/schema.ts';

export const TYPE_NAMES: Record<Question['type'], string> = {
  single: 'Single choice',
  multiple: 'Multiple choice',
  'true-false': 'True or false',
  numeric: 'Numeric',
  text: 'Short text',
  ordering: 'Ordering',
  matching: 'Matching',
  open: 'Open answer',
  predict: 'Predict',
  lab: 'Lab',
};

export const PREDICT_WARNING =
  'A student could copy a predict program and run it elsewhere, even in the playground. Only supervision prevents that. Varying the numbers just makes a shared answer useless.';
