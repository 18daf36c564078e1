import { Document, isSeq } from 'yaml';
import type { QuizDefinition } from '../../quiz/schema.ts';

/** What the schema supplies by itself. */
const DEFAULTS = new Map<unknown, unknown>(
  Object.entries({ language: 'js', points: 1, correct: false, partialCredit: true, caseSensitive: false }),
);

const isEmpty = (value: unknown) =>
  typeof value === 'object' && Object.values(value ?? {}).every((one) => one === undefined);

/** A quiz as an author would write it: the id and type first, no defaults, and a blank line between questions. */
export function quizYaml({ title, pools, questions }: Pick<QuizDefinition, 'title' | 'pools' | 'questions'>): string {
  const written = questions.map(({ id, type, explanation, ...rest }) => {
    const isExact = 'tolerance' in rest && rest.tolerance === 0;
    return { id, type, ...rest, ...(isExact && { tolerance: undefined }), explanation };
  });
  const withoutDefaults = (key: unknown, value: unknown) =>
    DEFAULTS.get(key) === value || isEmpty(value) ? undefined : value;
  const document = new Document({ title, pools, questions: written }, withoutDefaults, {
    aliasDuplicateObjects: false,
  });
  const list = document.get('questions');
  for (const item of isSeq(list) ? list.items.slice(1) : []) Object.assign(item as object, { spaceBefore: true });
  return document.toString({ lineWidth: 0 });
}
