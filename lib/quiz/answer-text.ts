import { type Answer, pairsOf } from './answer.ts';
import type { Entry } from './handles.ts';

/** An answer on one line. Give it a drawn question with a stored answer, or a public one with a shown answer. */
export function answerText(
  { type, options, items }: { type: string; options?: Entry[]; items?: Entry[] },
  answer: Answer | undefined,
): string {
  const textOf = (entries: Entry[] | undefined, id: string) => entries?.find((entry) => entry.id === id)?.text ?? id;
  if (answer === undefined) return '';
  if (typeof answer === 'boolean') return answer ? 'True' : 'False';
  if (typeof answer === 'string') return textOf(options, answer).trim().replace(/\s+/g, ' ');
  if (Array.isArray(answer)) {
    return answer.map((id) => textOf(items ?? options, id)).join(type === 'ordering' ? ' → ' : '; ');
  }
  return Object.entries(pairsOf(answer))
    .map(([item, option]) => `${textOf(items, item)} → ${textOf(options, option)}`)
    .join('; ');
}
