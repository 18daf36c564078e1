import { MAX_ERROR_CHARACTERS, type ProgramError } from './program.ts';
import { blanked, COMMENT_OR_STRING, lineAt } from './source-text.ts';

/** Calls that can be taken to have worked, and words that only look like calls. */
const SOUND =
  /^(if|for|while|switch|await|return|String|Number|parseInt|require|console\.(log|error)|Buffer\.from|JSON\.(parse|stringify)|Date\.now)$|\.toString$/;
const LOOK_BACK_CHARACTERS = 2000;

/** The offset of each `(` that is open at `offset`, innermost first, as far out as the function body that holds it. */
function openParentheses(code: string, offset: number): number[] {
  const open: number[] = [];
  let depth = 0;
  for (let at = offset - 1; at >= Math.max(0, offset - LOOK_BACK_CHARACTERS); at--) {
    const character = code.charAt(at);
    if (')]}'.includes(character)) depth++;
    else if ('([{'.includes(character) && depth > 0) depth--;
    else if (character === '(') open.push(at);
    else if (depth === 0 && (character === ';' || code.startsWith('=>', at))) break;
  }
  return open;
}

/**
 * QuickJS says only "not a function", at the last thing that it evaluated: the callee, or something in its arguments.
 * Node names the callee, which is what a beginner needs, so it is read from the source.
 */
export function nameCallee(error: ProgramError, source: string): ProgramError {
  const [frame, ...outer] = error.frames;
  if (!frame?.column || error.message !== 'not a function') return error;
  // A template is kept, for the calls that it may hold.
  const code = source.replace(COMMENT_OR_STRING, (text) => (text.startsWith('`') ? text : blanked(text)));
  const offset = code.split('\n', frame.line - 1).reduce((sum, line) => sum + line.length + 1, frame.column - 1);
  const own = /^[\w$]*\(/.exec(code.slice(offset, offset + 100));
  const suspects = [...(own ? [offset + own[0].length - 1] : []), ...openParentheses(code, offset)]
    .map((at) => ({ at, callee: /[\w$.]*$/.exec(code.slice(Math.max(0, at - 100), at))?.[0] ?? '' }))
    .filter(({ callee }) => callee !== '' && !SOUND.test(callee));
  const [first] = suspects;
  if (!first) return error;
  const message = `${suspects.map(({ callee }) => callee).join(' or ')} is not a function`;
  return {
    ...error,
    message: message.slice(-MAX_ERROR_CHARACTERS),
    frames: [{ file: frame.file, line: lineAt(code, first.at) }, ...outer],
  };
}
