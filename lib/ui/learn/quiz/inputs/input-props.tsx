import { Check, X } from 'lucide-react';
import type { Answer, Verdict } from '../../../../quiz/answer.ts';
import type { PublicQuestion } from '../../../../quiz/public-question.ts';

export interface InputProps {
  question: PublicQuestion;
  answer: Answer | undefined;
  /** Of this very answer, if it has been checked. */
  verdict?: Verdict;
  onChange(answer: Answer): void;
}

/** Undefined when the verdict says nothing of this option or item. */
export const markOf = (verdict: Verdict | undefined, id: string) =>
  verdict?.feedback.find(({ option }) => option === id)?.correct;

export function Mark({ correct }: { correct: boolean | undefined }) {
  if (correct === undefined) return null;
  return correct ? (
    <Check size={18} role="img" aria-label="(right)" />
  ) : (
    <X size={18} role="img" aria-label="(wrong)" />
  );
}
