import { describeIssues, type Issue } from '../../../../content/schema-issues.ts';
import { slugOf } from '../../../../quiz/ids.ts';
import { type Question, questionSchema } from '../../../../quiz/schema.ts';
import { readNumber } from '../../../../quiz/typed-answers.ts';
import type { Draft, Row } from './draft.ts';
import { readParameter } from './parameters.ts';

const given = (text: string) => (text.trim() ? text : undefined);
/** Text that is no number stays text, for the schema to refuse. */
const numberIn = (text: string) => given(text) && (readNumber(text) ?? text);

function creditIn({ credit }: Row) {
  const value = numberIn(credit.replace('%', ''));
  return typeof value === 'number' ? Number((value / 100).toPrecision(12)) : value;
}

function fieldsOf(draft: Draft): object {
  const { shuffle, partialCredit, caseSensitive } = draft;
  const entry = ({ id, text, feedback }: Row) => ({ id, text, feedback: given(feedback) });
  const wrongAnswers = (answerOf: (row: Row) => object) => ({
    mistakes: draft.mistakes.map((row) => ({ ...answerOf(row), feedback: given(row.feedback), credit: creditIn(row) })),
    feedback: given(draft.feedback),
  });
  const typed = { caseSensitive, ...wrongAnswers(({ text }) => ({ answer: text })) };
  switch (draft.type) {
    case 'single': {
      const credit = (row: Row) => (row.correct ? undefined : creditIn(row));
      return {
        shuffle,
        options: draft.options.map((row) => ({ ...entry(row), correct: row.correct, credit: credit(row) })),
      };
    }
    case 'multiple':
      return { shuffle, partialCredit, options: draft.options.map((row) => ({ ...entry(row), correct: row.correct })) };
    case 'true-false':
      return { answer: draft.truth, feedback: { true: given(draft.ifTrue), false: given(draft.ifFalse) } };
    case 'numeric':
      return {
        answer: numberIn(draft.answer),
        tolerance: numberIn(draft.tolerance),
        unit: given(draft.unit),
        ...wrongAnswers(({ text, value }) => ({ answer: numberIn(text), tolerance: numberIn(value) })),
      };
    case 'text':
      return { answers: draft.answers.split('\n').filter(given), ...typed };
    case 'ordering':
      return { partialCredit, items: draft.items.map(entry) };
    case 'matching': {
      const items = draft.items.map((row) => ({ ...entry(row), match: given(row.value) }));
      return { shuffle, partialCredit, items, options: draft.options.map(({ id, text }) => ({ id, text })) };
    }
    case 'open':
      return { solution: draft.solution };
    case 'predict': {
      const { files, parameters, nodes, release, throws, options } = draft;
      return {
        ...(files.length > 0 && {
          code: undefined,
          files: Object.fromEntries(files.map((row) => [row.text.trim(), row.value])),
        }),
        parameters: Object.fromEntries(parameters.map(({ text, value }) => [text.trim(), readParameter(value)])),
        ...{ story: given(draft.story), nodes, release, throws, shuffle, variants: numberIn(draft.variants) },
        ...(draft.hasOptions ? { options: options.map((row) => ({ ...entry(row), credit: creditIn(row) })) } : typed),
      };
    }
    case 'lab': {
      const weights = Object.entries(draft.weights).map(([goal, weight]) => [goal, numberIn(weight) ?? 1]);
      return { lab: given(draft.lab), scoring: draft.scoring, weights: Object.fromEntries(weights) };
    }
  }
}

const ROW_NAMES: Record<string, string> = { options: 'Option', items: 'Item', mistakes: 'Expected mistake' };

/** The schema speaks of a file's fields. */
const REWORDINGS: [RegExp, string][] = [
  [/^`options` needs exactly one.*/, 'Mark exactly one option as right.'],
  [/^`options` needs at least one option with.*/, 'Mark at least one option as right.'],
  [/^`code` must hold the program.*/, 'Write the program.'],
  [/^`(match|lab)` (is missing|must name).*/, 'Choose a $1.'],
  [/from 0 to 1/, 'from 0 to 100%'],
  [/^`answers` needs/, 'The question needs'],
  [/^`(\w+)`/, 'The $1'],
];

function inFormWords({ path: [list, index], message }: Issue): string {
  const text = REWORDINGS.reduce((said, [pattern, words]) => said.replace(pattern, words), message);
  return typeof index === 'number' ? `${ROW_NAMES[String(list)] ?? 'Row'} ${index + 1}: ${text}` : text;
}

/** These become the keys of an object, where the second would silently replace the first. */
function repeatedNames({ type, files, parameters }: Draft): string[] {
  const repeats = (rows: Row[]) => new Set(rows.map(({ text }) => text.trim())).size < rows.length;
  return Object.entries(type === 'predict' ? { files, parameters } : {})
    .filter(([, rows]) => repeats(rows))
    .map(([what]) => `Two ${what} have the same name.`);
}

/** The question, or what is wrong with it in the form's words. */
export function questionOf(draft: Draft): { question?: Question; faults: string[] } {
  const { type, prompt, language, pool, id = slugOf(prompt, 'question') } = draft;
  const common = { code: given(draft.code), points: numberIn(draft.points), explanation: given(draft.explanation) };
  const input = { id, type, prompt, language, pool, ...common, ...fieldsOf(draft) };
  const { data, error } = questionSchema.safeParse(input, { reportInput: true });
  const faults = [...(error ? describeIssues(error, 'The question').map(inFormWords) : []), ...repeatedNames(draft)];
  return { question: faults.length > 0 ? undefined : data, faults };
}
