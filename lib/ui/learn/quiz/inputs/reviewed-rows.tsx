import type { ReactNode } from 'react';
import type { Answer, Verdict } from '../../../../quiz/answer.ts';
import styles from '../question.module.css';
import { Mark, markOf } from './input-props.tsx';

export const listOf = (given: Answer | undefined) =>
  Array.isArray(given) ? given : given === undefined ? [] : [String(given)];

interface RowsProps {
  /** A remark says what was chosen, and what is right. */
  rows: { id: string; content: ReactNode; remark: ReactNode }[];
  verdict: Verdict | undefined;
  isNumbered?: boolean;
}

export function ReviewedRows({ rows, verdict, isNumbered }: RowsProps) {
  return (
    <ol className={styles.rows}>
      {rows.map(({ id, content, remark }, index) => (
        <li key={id} className={`${styles.row} ${styles.reviewed}`} data-correct={markOf(verdict, id)}>
          {isNumbered && <b aria-hidden>{index + 1}</b>}
          <span>{content}</span>
          {remark && <small>{remark}</small>}
          <Mark correct={markOf(verdict, id)} />
        </li>
      ))}
    </ol>
  );
}
