import { VIEWS } from '../../learn/quiz/types/registry.ts';

export const TYPE_NAMES = Object.fromEntries(Object.entries(VIEWS).map(([type, { name }]) => [type, name]));

export const PREDICT_WARNING =
  'A student could copy a predict program and run it elsewhere, even in the playground. Only supervision prevents that. Varying the numbers just makes a shared answer useless.';
