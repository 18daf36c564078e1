// What the module of a question type gives. Fields with the usual names need no code of their own: `options` and `items`
// get handles and are shuffled by `shuffle`, `partialCredit` is applied to the score, and `parameters` are drawn.
import type { z } from 'zod';
import type { Answer, Verdict } from '../answer.ts';
import type { Values, Variant } from '../parameters.ts';

/** An answer that cannot be judged. In a self-check the student is asked again, and in an attempt it earns nothing. */
export interface Malformed {
  malformed: string;
}

export type Score = Pick<Verdict, 'credit' | 'feedback' | 'awaitsMarking'> | Malformed;

/** Turns a handle into an id, or the other way. Undefined for a name that the question does not have. */
export type Rename = Record<'option' | 'item', (name: string) => string | undefined>;

/** A row of the chart of a class's answers. */
export interface TallyRow {
  id: string;
  text: string;
  /** What the row stands for, if it is made of the question's own options and items. */
  answer?: Answer;
  /** Null where an answer is neither right nor wrong. */
  isRight: boolean | null;
}

export interface Fault {
  field: string;
  message: string;
}

/** `Written` is the question as its author wrote it, and `Drawn` as one student gets it. */
export interface Rules<Written, Drawn = Written, Shown = object> {
  /** The answer under its other names, or undefined if it has the wrong shape. It may be unfinished. */
  fit(answer: Answer, rename: Rename, question: Drawn): Answer | undefined;
  score(question: Drawn, answer: Answer): Score;
  /** A wholly right answer, if there is one. */
  key(question: Drawn): Answer | undefined;
  /** The key on one line, for the record of a regrade. */
  keyText(question: Written): string;
  /** The rows of the chart under which an answer counts. */
  tally(question: Drawn, answer: Answer, isRight: (answer: Answer) => boolean): TallyRow[];
  /** The answers that have a row even if nobody gave them. */
  offered?(question: Drawn): Answer[];
  /** What a browser may know before answering, besides the prompt, code, options and items. */
  shown?(question: Drawn): Shown;
  /** The list whose written order would give the key away. */
  alwaysShuffles?: 'options' | 'items';
  /** What is accepted besides the key, in words. */
  leeway?(question: Drawn): string | undefined;
  /** What tells it from another question with the same prompt, code and options. Never its key. */
  identity?(question: Written): (string | undefined)[];
  /** For a type with `parameters`: why it cannot be asked with these values. */
  faultWith?(question: Written, values: Values): Fault | undefined;
}

export interface Drawing<Written, Drawn> {
  /** Puts one student's values in. Throws a PlaceholderError. */
  draw?(question: Written, variant: Variant | undefined): Drawn;
}

/** Gives the rules their types from the schema. */
export const questionType = <Schema extends z.ZodType, Drawn = z.output<Schema>, Shown extends object = object>(
  schema: Schema,
  rules: Drawing<z.output<Schema>, Drawn> & Rules<z.output<Schema>, NoInfer<Drawn>, Shown>,
) => ({ ...rules, schema });
