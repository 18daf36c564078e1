// An author's ids can tell (`right`, `step-1`), so a browser knows options and items by a hash of their text instead.
import { type Answer, MAX_OPEN_CHARACTERS, MAX_TYPED_CHARACTERS, type Verdict } from './answer.ts';
import { hash } from './hash.ts';
import type { DrawnQuestion } from './paper.ts';

export interface Entry {
  id: string;
  text: string;
}

export const handleOf = ({ text }: Entry) => `h${hash(text).toString(36)}`;

export const optionsOf = (question: DrawnQuestion): Entry[] => ('options' in question && question.options) || [];
export const itemsOf = (question: DrawnQuestion): Entry[] => ('items' in question ? question.items : []);

type Rename = (entries: Entry[], name: string) => string | undefined;

const toId: Rename = (entries, handle) => entries.find((entry) => handleOf(entry) === handle)?.id;
const toHandle: Rename = (entries, id) => entries.filter((entry) => entry.id === id).map(handleOf)[0];

function renamed(question: DrawnQuestion, answer: Answer, rename: Rename): Answer | undefined {
  const [options, items] = [optionsOf(question), itemsOf(question)];
  const all = (entries: Entry[], names: string[]) => {
    const known = names.flatMap((name) => rename(entries, name) ?? []);
    return new Set(known).size === names.length ? known : undefined;
  };
  if (answer === '') return answer;
  switch (question.type) {
    case 'lab':
      return undefined;
    case 'true-false':
      return typeof answer === 'boolean' ? answer : undefined;
    case 'multiple':
      return Array.isArray(answer) ? all(options, answer) : undefined;
    case 'ordering':
      return Array.isArray(answer) && answer.length === items.length ? all(items, answer) : undefined;
    case 'matching': {
      if (typeof answer !== 'object' || Array.isArray(answer)) return undefined;
      const pairs = Object.entries(answer).map(([item, option]) => [rename(items, item), rename(options, option)]);
      return pairs.flat().includes(undefined) ? undefined : Object.fromEntries(pairs);
    }
    default: {
      if (typeof answer !== 'string') return undefined;
      if (options.length > 0) return rename(options, answer);
      const limit = question.type === 'open' ? MAX_OPEN_CHARACTERS : MAX_TYPED_CHARACTERS;
      return answer.length <= limit ? answer : undefined;
    }
  }
}

/** What a browser sent, under the ids to store and judge it by. It may be unfinished. Undefined if it does not fit. */
export const storedAnswer = (question: DrawnQuestion, sent: Answer) => renamed(question, sent, toId);

/** A stored answer, as the browser's inputs take it. */
export const shownAnswer = (question: DrawnQuestion, stored: Answer) => renamed(question, stored, toHandle);

export function shownVerdict(question: DrawnQuestion, verdict: Verdict): Verdict {
  const entries = 'items' in question ? question.items : optionsOf(question);
  const feedback = verdict.feedback.map((one) => ({
    ...one,
    option: one.option && (toHandle(entries, one.option) ?? one.option),
  }));
  return { ...verdict, feedback };
}
