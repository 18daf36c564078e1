// A question while it is being typed. It has every type's fields, as text, so that changing the type loses nothing.
import { DEFAULT_RELEASE } from '../../../../broker/release-names.ts';
import type { Question, QuestionOf } from '../../../../quiz/schema.ts';
import { randomId } from '../../../kit/api.ts';
import type { FormField } from '../../../learn/quiz/types/question-view.ts';
import { viewOf } from '../../../learn/quiz/types/registry.ts';
import { parameterText } from './parameters.ts';

/** An option, an item, a known mistake, a file or a parameter. */
export interface Row {
  id: string;
  text: string;
  correct: boolean;
  feedback: string;
  /** In per cent. */
  credit: string;
  /** An item's match, a mistake's tolerance, a file's code or a parameter's values. */
  value: string;
}

export const newRow = (row: Partial<Row> = {}): Row => ({
  // Never an id that a deleted option had, as answers may be stored under that one.
  id: randomId().slice(0, 8),
  text: '',
  correct: false,
  feedback: '',
  credit: '',
  value: '',
  ...row,
});

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type ValuesAt<Union, Key> = Union extends unknown ? Union[Key & keyof Union] : never;
type AllOf<Union> = { [Key in KeysOf<Union>]?: ValuesAt<Union, Key> };
type Entry = { id?: string; text?: string; correct?: boolean; feedback?: string; credit?: number; match?: string };
type Mistake = Entry & { answer: string | number; tolerance?: string | number };

const percent = (credit?: number) => (credit === undefined ? '' : String(Number((credit * 100).toPrecision(12))));

function rowsOf(entries: Entry[] | undefined): Row[] {
  if (!entries) return [newRow(), newRow()];
  return entries.map(({ id, text = '', correct = false, feedback = '', credit, match = '' }) =>
    newRow({ ...(id && { id }), text, correct, feedback, credit: percent(credit), value: match }),
  );
}

/** The fields that the question's type lists for its form. */
function ownFieldsOf(question: Question): Record<string, string | boolean> {
  const names = viewOf(question).form.flatMap((part) =>
    part.part === 'fields' ? part.fields.map(({ name }) => name) : [],
  );
  const typed = (value: unknown) =>
    Array.isArray(value) ? value.map((line) => `${line}`.replaceAll('\n', ' ')).join('\n') : `${value}`;
  const given = Object.entries(question).filter(([name, value]) => names.includes(name) && value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, typeof value === 'boolean' ? value : typed(value)]));
}

export function draftOf(question?: Question) {
  const any = (question ?? {}) as AllOf<Question>;
  const predict: Partial<QuestionOf<'predict'>> = question?.type === 'predict' ? question : {};
  const replies = question?.type === 'true-false' ? question.feedback : {};
  const mistakes: Mistake[] = any.mistakes ?? [];
  return {
    id: any.id,
    pool: any.pool,
    type: any.type ?? 'single',
    format: question ? any.format : ('markdown' as const),
    fields: question ? ownFieldsOf(question) : {},
    prompt: any.prompt ?? '',
    code: any.code ?? '',
    language: any.language ?? 'js',
    points: String(any.points ?? 1),
    explanation: any.explanation ?? '',
    praise: any.praise ?? '',
    category: any.category ?? '',
    options: rowsOf(any.options),
    items: rowsOf(any.items),
    shuffle: any.shuffle,
    truth: any.answer !== false,
    ifTrue: replies.true ?? '',
    ifFalse: replies.false ?? '',
    caseSensitive: any.caseSensitive ?? false,
    mistakes: rowsOf(mistakes.map((one) => ({ ...one, text: `${one.answer}`, match: `${one.tolerance ?? ''}` }))),
    feedback: typeof any.feedback === 'string' ? any.feedback : '',
    files: Object.entries(predict.files ?? {}).map(([text, value]) => newRow({ text, value })),
    parameters: Object.entries(any.parameters ?? {}).map(([text, of]) => newRow({ text, value: parameterText(of) })),
    story: predict.story ?? '',
    nodes: predict.nodes ?? 1,
    release: predict.release ?? DEFAULT_RELEASE,
    variants: String(any.variants ?? ''),
    throws: predict.throws ?? false,
    hasOptions: Boolean(predict.options),
    lab: any.lab ?? '',
    scoring: any.scoring ?? 'weighted',
    weights: Object.fromEntries(Object.entries(any.weights ?? {}).map(([goal, weight]) => [goal, String(weight)])),
  };
}

export type Draft = ReturnType<typeof draftOf>;

export interface PartProps {
  draft: Draft;
  change(fields: Partial<Draft>): void;
  /** What students have seen is locked. */
  keysOnly: boolean;
}

export const valueIn = ({ fields }: Draft, { name, initial = '' }: FormField) => fields[name] ?? initial;
