// An author's ids can tell (`right`, `step-1`), so a browser knows options and items by a hash of their text instead.
import type { Answer, Verdict } from './answer.ts';
import type { Entry } from './fields.ts';
import { hash } from './hash.ts';
import type { DrawnQuestion } from './paper.ts';
import { rulesOf } from './types/registry.ts';

export const handleOf = ({ text }: Entry) => `h${hash(text).toString(36)}`;

export const optionsOf = (question: DrawnQuestion): Entry[] => ('options' in question && question.options) || [];
export const itemsOf = (question: DrawnQuestion): Entry[] => ('items' in question ? question.items : []);

type Rename = (entries: Entry[], name: string) => string | undefined;

const toId: Rename = (entries, handle) => entries.find((entry) => handleOf(entry) === handle)?.id;
const toHandle: Rename = (entries, id) => entries.filter((entry) => entry.id === id).map(handleOf)[0];

function renamed(question: DrawnQuestion, answer: Answer, rename: Rename): Answer | undefined {
  if (answer === '') return answer;
  const option = (name: string) => rename(optionsOf(question), name);
  return rulesOf(question).fit(answer, { option, item: (name) => rename(itemsOf(question), name) }, question);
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
