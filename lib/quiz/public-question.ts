import { type Entry, handleOf, itemsOf, optionsOf } from './handles.ts';
import { shuffled } from './hash.ts';
import type { DrawnQuestion } from './paper.ts';

export interface Listing {
  title?: string;
  code: string;
  language: string;
  /** Added on the server by `highlighted`. */
  html?: string;
}

export interface PublicQuestion {
  id: string;
  type: DrawnQuestion['type'];
  prompt: string;
  points: number;
  listings: Listing[];
  /** Their ids, like those of `items`, are handles: see handles.ts. */
  options?: Entry[];
  items?: Entry[];
  unit?: string;
  /** How a predict question's programs are played. */
  setting?: { story?: string; nodes: number; release: string };
  lab?: string;
}

function listingsOf(question: DrawnQuestion): Listing[] {
  if (question.type === 'predict' && question.files) {
    return Object.entries(question.files).map(([title, code]) => ({
      title,
      code: code.trimEnd(),
      language: /\.[cm]?(js|ts|json)$/.exec(title)?.[1] ?? 'text',
    }));
  }
  return question.code?.trim() ? [{ code: question.code.trimEnd(), language: question.language }] : [];
}

/** What a browser may know before answering. Fields are named one by one, so that a new one is private by default. */
export function publicQuestion(question: DrawnQuestion): PublicQuestion {
  const { id, type, prompt, points, seed = 0 } = question;
  const isShuffled = 'shuffle' in question && question.shuffle === true;
  const shown = (entries: Entry[], mix: boolean, purpose: string) =>
    (mix ? shuffled(entries, `${seed} ${purpose} ${id}`, ({ text }) => text) : entries).map((entry) => ({
      id: handleOf(entry),
      text: entry.text,
    }));
  const [options, items] = [optionsOf(question), itemsOf(question)];
  return {
    id,
    type,
    prompt,
    points,
    listings: listingsOf(question),
    // The order in which these were written is the key of an ordering, and usually that of a matching.
    ...(options.length > 0 && { options: shown(options, isShuffled || type === 'matching', 'options') }),
    ...(items.length > 0 && { items: shown(items, isShuffled || type === 'ordering', 'items') }),
    ...(question.type === 'numeric' && { unit: question.unit }),
    ...(question.type === 'predict' && {
      setting: { story: question.story, nodes: question.nodes, release: question.release },
    }),
    ...(question.type === 'lab' && { lab: question.lab }),
  };
}
