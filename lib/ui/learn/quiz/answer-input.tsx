'use client';

import { Choices } from './inputs/choices.tsx';
import type { InputProps } from './inputs/input-props.tsx';
import { Matching } from './inputs/matching.tsx';
import { Ordering } from './inputs/ordering.tsx';
import { Typed } from './inputs/typed.tsx';
import styles from './question.module.css';

function inputFor({ type, options }: InputProps['question']) {
  if (type === 'ordering') return Ordering;
  if (type === 'matching') return Matching;
  return options || type === 'true-false' ? Choices : Typed;
}

/** A controlled input for any type of question but `lab`, whose input is a workbench. */
export function AnswerInput({
  labelledBy,
  disabled,
  ...props
}: InputProps & { labelledBy: string; disabled?: boolean }) {
  if (props.question.type === 'lab') return null;
  const Input = inputFor(props.question);
  return (
    <fieldset className={styles.answer} aria-labelledby={labelledBy} disabled={disabled}>
      <Input {...props} />
    </fieldset>
  );
}
