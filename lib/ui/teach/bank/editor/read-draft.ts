import { describeIssues, type Issue } from '../../../../content/schema-issues.ts';
import { slugOf } from '../../../../quiz/ids.ts';
import { type Question, questionSchema } from '../../../../quiz/schema.ts';
import { summaryOf } from '../../../../quiz/text.ts';
import { readNumber } from '../../../../quiz/typed-answers.ts';
import type { FormField, FormPart } from '../../../learn/quiz/types/question-view.ts';
import { viewOf } from '../../../learn/quiz/types/registry.ts';
import { type Draft, type Row, valueIn } from './draft.ts';
import { readParameter } from './parameters.ts';

const given = (text: string) => (text.trim() ? text : undefined);
/** Text that is no number stays text: a formula, or something for the schema to refuse. */
const numberIn = (text: string) => given(text) && (readNumber(text) ?? text);

function creditIn({ credit }: Row) {
  const value = numberIn(credit.replace('%', ''));
  return typeof value === 'number' ? Number((value / 100).toPrecision(12)) : value;
}

const READERS: Record<FormField['as'], (typed: string) => unknown> = {
  number: numberIn,
  word: given,
  lines: (typed) => typed.split('\n').filter(given),
  prose: (typed) => typed,
  switch: (typed) => typed === 'true',
};

const entry = ({ id, text, feedback }: Row) => ({ id, text, feedback: given(feedback) });

const parametersIn = ({ parameters, variants }: Draft) => ({
  parameters: Object.fromEntries(parameters.map(({ text, value }) => [text.trim(), readParameter(value)])),
  variants: numberIn(variants),
});

function programIn(draft: Draft): object {
  const { files, nodes, release, throws, shuffle, options } = draft;
  return {
    ...(files.length > 0 && {
      code: undefined,
      files: Object.fromEntries(files.map((row) => [row.text.trim(), row.value])),
    }),
    ...{ ...parametersIn(draft), story: given(draft.story), nodes, release, throws, shuffle },
    ...(draft.hasOptions
      ? { options: options.map((row) => ({ ...entry(row), credit: creditIn(row) })) }
      : readPart(draft, { part: 'mistakes', as: 'word' })),
  };
}

function readPart(draft: Draft, part: FormPart): object {
  const { shuffle, options, items, caseSensitive } = draft;
  switch (part.part) {
    case 'fields':
      return Object.fromEntries(
        part.fields.map((field) => [field.name, READERS[field.as](`${valueIn(draft, field)}`)]),
      );
    case 'options': {
      const credit = (row: Row) => part.right === 'one' && !row.correct && { credit: creditIn(row) };
      return { shuffle, options: options.map((row) => ({ ...entry(row), correct: row.correct, ...credit(row) })) };
    }
    case 'items':
      if (!part.areMatched) return { items: items.map(entry) };
      return {
        shuffle,
        items: items.map((row) => ({ ...entry(row), match: given(row.value) })),
        options: options.map(({ id, text }) => ({ id, text })),
      };
    case 'mistakes': {
      const answerOf = ({ text, value }: Row) =>
        part.as === 'word' ? { answer: text } : { answer: numberIn(text), tolerance: numberIn(value) };
      return {
        ...(part.as === 'word' && { caseSensitive }),
        mistakes: draft.mistakes.map((row) => ({
          ...answerOf(row),
          feedback: given(row.feedback),
          credit: creditIn(row),
        })),
        feedback: given(draft.feedback),
      };
    }
    case 'parameters':
      return draft.parameters.length > 0 ? parametersIn(draft) : {};
    case 'true-or-false':
      return { answer: draft.truth, feedback: { true: given(draft.ifTrue), false: given(draft.ifFalse) } };
    case 'program':
      return programIn(draft);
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
function repeatedNames({ files, parameters }: Draft, input: object): string[] {
  const repeats = (rows: Row[]) => new Set(rows.map(({ text }) => text.trim())).size < rows.length;
  return Object.entries({ files, parameters })
    .filter(([what, rows]) => what in input && repeats(rows))
    .map(([what]) => `Two ${what} have the same name.`);
}

/** The question, or what is wrong with it in the form's words. */
export function questionOf(draft: Draft): { question?: Question; faults: string[] } {
  const { type, format, prompt, language, pool, id = slugOf(summaryOf(draft), 'question') } = draft;
  const common = {
    code: given(draft.code),
    points: numberIn(draft.points),
    explanation: given(draft.explanation),
    praise: given(draft.praise),
    category: given(draft.category),
  };
  const parts = viewOf(draft).form.map((part) => readPart(draft, part));
  const input: object = Object.assign({ id, type, format, prompt, language, pool, ...common }, ...parts);
  const { data, error } = questionSchema.safeParse(input, { reportInput: true });
  const faults = [
    ...(error ? describeIssues(error, 'The question').map(inFormWords) : []),
    ...repeatedNames(draft, input),
  ];
  return { question: faults.length > 0 ? undefined : data, faults };
}
