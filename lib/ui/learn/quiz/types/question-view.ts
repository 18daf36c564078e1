// What the module of a question type gives to the interface.
import type { ComponentType } from 'react';
import type { Answer } from '../../../../quiz/answer.ts';
import type { PublicQuestion } from '../../../../quiz/public-question.ts';
import type { ReviewedQuestion } from '../../../../quiz/review.ts';
import type { Question, QuestionOf } from '../../../../quiz/schema.ts';
import type { InputProps } from '../inputs/input-props.tsx';

/** One of the question's own fields, in the bank's editor. */
export interface FormField<Name = string> {
  name: Name;
  label: string;
  /** A `number` is passed on as text if it is none, such as a formula. `lines` is a list, and `prose` a long text. */
  as: 'number' | 'word' | 'lines' | 'prose' | 'switch';
  hint?: string;
  initial?: string | boolean;
  /** Students see it, so a regrade cannot change it. */
  isShown?: boolean;
}

/** The editor's form is data here, so that none of the editor's script is in a student's page. */
export type FormPart<Name = string> =
  | { part: 'fields'; fields: FormField<Name>[] }
  | { part: 'options'; right: 'one' | 'many' }
  | { part: 'items'; areMatched?: boolean }
  | { part: 'mistakes'; as: 'number' | 'word' }
  | { part: 'parameters'; hint: string }
  | { part: 'true-or-false' }
  | { part: 'program' }
  | { part: 'lab' };

export interface QuestionView<Type extends Question['type'], Name = keyof QuestionOf<Type>> {
  /** For staff. */
  name: string;
  /** For students. */
  instruction: string;
  /** A controlled input. A lab has none, since its input is a workbench. */
  Input?: ComponentType<InputProps>;
  /** An answer that can no longer change, with as much of the key as `review` holds. */
  Reviewed: ComponentType<{ review: ReviewedQuestion }>;
  /** Whether answering takes clicks, which are saved at once, and not typing. */
  isClicked(question: PublicQuestion): boolean;
  isUnfinished?(question: PublicQuestion, answer: Answer): boolean;
  /** Whether a self-check's answer can be right as far as it goes. */
  hasSeveralParts?: boolean;
  /** What a self-check judges if the input has not been touched. */
  untouched?(question: PublicQuestion): Answer | undefined;
  form: FormPart<Name>[];
}

export const PARTIAL_CREDIT = {
  name: 'partialCredit',
  label: 'Give partial credit',
  as: 'switch',
  initial: true,
} as const;
