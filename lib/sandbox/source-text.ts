/** In JavaScript. One that is never closed runs to its line's or the text's end, so nothing is scanned twice. */
export const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(['"])(?:\\.|(?!\1)[^\\\n])*\1?|`(?:\\[\s\S]|[^\\`])*`?/g;

/** Spaces in its place, with its line ends. */
export const blanked = (text: string) => text.replace(/[^\n]/g, ' ');

export const lineAt = (source: string, offset: number) => source.slice(0, offset).split('\n').length;
