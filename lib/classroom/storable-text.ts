// PostgreSQL cannot hold a NUL in text, and neither database holds half of a surrogate pair.
import { Refusal } from '../words/refusal.ts';

export const NUL_REFUSAL = 'Text cannot hold a NUL character. Type it again instead of pasting it.';
const HALF_REFUSAL = 'The text holds half of a character, such as an emoji that was cut in two. Type that part again.';

/** A student's work is kept as JSON, which spells out any character, so a save is never refused for one. */
const KEPT_AS_JSON = ['files', 'answer'];

/** Looks at every key and text in what a request holds. It keeps a list, since the nesting may be deeper than the stack. */
export function refuseUnstorableText(input: unknown): void {
  const waiting = [input];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value === 'string') {
      if (value.includes('\0')) throw new Refusal(400, NUL_REFUSAL);
      if (/\p{Cs}/u.test(value)) throw new Refusal(400, HALF_REFUSAL);
    } else if (Array.isArray(value)) {
      for (const item of value) waiting.push(item);
    } else if (value && typeof value === 'object') {
      for (const [key, inner] of Object.entries(value)) if (!KEPT_AS_JSON.includes(key)) waiting.push(key, inner);
    }
  }
}
