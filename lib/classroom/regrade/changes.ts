// A correction in sentences, for its preview and for the audit trail. Pure, and safe for the browser.

import type { CompiledQuestion } from '../../quiz/paper.ts';
import type { Question, QuestionOf } from '../../quiz/schema.ts';
import { summaryOf } from '../../quiz/text.ts';
import { quoted } from '../../quiz/types/parts/scores.ts';
import { rulesOf } from '../../quiz/types/registry.ts';
import { isSame } from '../../sync/is-same.ts';
import type { Goal } from '../gradebook/scored-work.ts';
import { excerpt, percentText } from '../gradebook/words.ts';

export const weightOf = ({ weights }: QuestionOf<'lab'>, goal: string) =>
  (Object.hasOwn(weights, goal) ? weights[goal] : undefined) ?? 1;

/** Everything that decides an answer's credit, on one line. Empty for an open question or a lab. */
export function keyText(question: Question): string {
  const others: { text?: string; answer?: string | number; credit?: number; correct?: boolean }[] = [
    ...(('options' in question && question.options) || []),
    ...('mistakes' in question ? question.mistakes : []),
  ];
  const credited = others.flatMap(({ text, answer, credit, correct }) =>
    credit && !correct ? `or ${quoted(text ?? answer ?? '')}${credit < 1 ? ` for ${percentText(credit)}` : ''}` : [],
  );
  const terms = [
    'caseSensitive' in question && question.caseSensitive && 'minding case',
    'partialCredit' in question && !question.partialCredit && 'with no partial credit',
  ];
  return [rulesOf(question).keyText(question), ...credited, ...terms].filter(Boolean).join(', ');
}

export interface Version {
  question: CompiledQuestion;
  goals: Goal[];
  labVersion?: string;
}

const DROPS = { removed: 'dropped, so it counts for nothing', 'full-credit': 'everyone gets its points' };

function labChanges(before: Version, after: Version): string[] {
  const [old, now] = [before.question, after.question];
  if (old.type !== 'lab' || now.type !== 'lab') return [];
  const has = ({ goals }: Version, id: string) => goals.some((goal) => goal.id === id);
  return [
    ...(before.labVersion === after.labVersion ? [] : ['moved to the mended lab']),
    ...(old.scoring === now.scoring ? [] : [`scored ${now.scoring}, not ${old.scoring}`]),
    ...before.goals.flatMap(({ id, title }) => (has(after, id) ? [] : `the goal ${quoted(title)} is gone`)),
    ...after.goals.flatMap(({ id, title }) => {
      const [from, to] = [weightOf(old, id), weightOf(now, id)];
      if (!has(before, id)) return `the goal ${quoted(title)} is new, and weighs ${to}`;
      if (from === to) return [];
      return `the goal ${quoted(title)} ${to === 0 ? `is dropped (it weighed ${from})` : `weighs ${to}, not ${from}`}`;
    }),
  ];
}

/** The fields of a question that a correction changed, with their new values. One that it took away is undefined. */
export function fieldsChanged(before: Record<string, unknown>, after: Record<string, unknown>) {
  const changed = Object.keys({ ...before, ...after }).filter((field) => !isSame(before[field], after[field]));
  return Object.fromEntries(changed.map((field) => [field, after[field]]));
}

/** Undefined when nothing changed. */
export function changeText(number: number, before: Version, after: Version): string | undefined {
  const [old, now] = [before.question, after.question];
  const changes = [
    keyText(old) !== keyText(now) && `the key was ${keyText(old)}, and is now ${keyText(now)}`,
    old.points !== now.points && `worth ${now.points}, not ${old.points}`,
    old.dropped !== now.dropped && (now.dropped ? DROPS[now.dropped] : 'it counts again'),
    ...labChanges(before, after),
  ].filter(Boolean);
  if (changes.length === 0 && isSame(old, now)) return undefined;
  return `Question ${number} (${quoted(excerpt(summaryOf(now), 50))}): ${changes.join('; ') || 'its feedback changed'}.`;
}
