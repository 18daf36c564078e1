import 'server-only';
import { OVER_LIMIT } from '../hosts/pool/job-thread.ts';
import { remembered } from './threads/remembered.ts';
import { contentThread } from './threads/threads.ts';

const WITHIN_MS = 3000;
/** Colours make a block about ten times its size, in every page that shows it. */
const MAX_COLOURED_CHARACTERS = 50_000;

/**
 * Escaped HTML: a `<pre>` of `.line` spans, in which the lines that `mark` lists ("2,5-7") have `data-marked`.
 * Code that is too long or too slow to colour is plain. A lesson's blocks are not urgent, so that no exam waits for them.
 */
export function highlight(code: string, language: string, mark = '', { isUrgent = true } = {}): Promise<string> {
  const colourAs = (grammar: string) =>
    contentThread('colours').run('colour', [code, grammar, mark], { withinMs: WITHIN_MS, isUrgent });
  return remembered('colours', `${language}\0${mark}\0${code}`, async () => {
    const html = code.length > MAX_COLOURED_CHARACTERS ? OVER_LIMIT : await colourAs(language);
    return html === OVER_LIMIT ? colourAs('text') : html;
  });
}
