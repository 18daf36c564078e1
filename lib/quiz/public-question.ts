import type { Entry } from './fields.ts';
import { handleOf, itemsOf, optionsOf } from './handles.ts';
import { shuffled } from './hash.ts';
import type { DrawnQuestion } from './paper.ts';
import type { Text } from './text.ts';
import { rulesOf, type ShownFields } from './types/registry.ts';

export interface Listing {
  title?: string;
  code: string;
  language: string;
  /** Added on the server by `renderQuestion`. */
  html?: string;
}

/** Its id is a handle: see handles.ts. */
export interface ShownEntry {
  id: string;
  text: Text;
}

export interface PublicQuestion extends Omit<ShownFields, 'listings'> {
  id: string;
  type: DrawnQuestion['type'];
  format?: DrawnQuestion['format'];
  prompt: Text;
  points: number;
  listings: Listing[];
  options?: ShownEntry[];
  items?: ShownEntry[];
}

/** What a browser may know before answering. Fields are named one by one, so that a new one is private by default. */
export function publicQuestion(question: DrawnQuestion): PublicQuestion {
  const { id, type, format, prompt, code, language, points, seed = 0 } = question;
  const rules = rulesOf(question);
  const isShuffled = 'shuffle' in question && question.shuffle === true;
  const list = (name: 'options' | 'items', entries: Entry[]) => {
    const mixes = isShuffled || rules.alwaysShuffles === name;
    const ordered = mixes ? shuffled(entries, `${seed} ${name} ${id}`, ({ text }) => text) : entries;
    return entries.length > 0 && { [name]: ordered.map((entry) => ({ id: handleOf(entry), text: entry.text })) };
  };
  return {
    ...{ id, type, prompt, points },
    ...(format === 'markdown' && { format }),
    listings: code?.trim() ? [{ code: code.trimEnd(), language }] : [],
    ...list('options', optionsOf(question)),
    ...list('items', itemsOf(question)),
    ...rules.shown?.(question),
  };
}
