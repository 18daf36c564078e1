'use client';

import type { InputProps } from './inputs/input-props.tsx';
import styles from './question.module.css';
import { viewOf } from './types/registry.ts';

/** A controlled input for any type of question but `lab`, whose input is a workbench. */
export function AnswerInput({
  labelledBy,
  disabled,
  ...props
}: InputProps & { labelledBy: string; disabled?: boolean }) {
  const { Input } = viewOf(props.question);
  if (!Input) return null;
  return (
    <fieldset className={styles.answer} aria-labelledby={labelledBy} disabled={disabled}>
      <Input {...props} />
    </fieldset>
  );
}
