// Enough reading of JavaScript to spot slips. It may miss one in unusual code, and never affects a grade.

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(['"])(?:\\.|(?!\1)[^\\\n])*\1?|`(?:\\[\s\S]|[^\\`])*`?/g;

/** The source with comments blanked, and strings cut down to letters and dashes. Every offset stays as it was. */
export function maskSource(source: string): string {
  return source.replace(COMMENT_OR_STRING, (token) =>
    token.startsWith('/') ? token.replace(/./g, ' ') : token.replace(/[^\w\n'"`-]/g, '_'),
  );
}

export const lineAt = (source: string, offset: number) => source.slice(0, offset).split('\n').length;

export interface Span {
  text: string;
  offset: number;
}

/** The comma-separated items inside the bracket that opens at `open`, and the offset after it closes. */
export function itemsIn(masked: string, open: number): { items: Span[]; end: number } {
  const items: Span[] = [];
  let depth = 0;
  let start = open + 1;
  for (let index = open; index < masked.length; index++) {
    const character = masked.charAt(index);
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
    if (depth > 1 || (depth === 1 && character !== ',')) continue;
    const text = masked.slice(start, index).trimStart();
    if (text) items.push({ text: text.trimEnd(), offset: index - text.length });
    if (depth === 0) return { items, end: index + 1 };
    start = index + 1;
  }
  return { items, end: masked.length };
}

/** The keys of an object literal, whether it is written in place or in a variable of this file. */
export function keysOf(masked: string, value: Span): Span[] {
  const declaration =
    /^\w+$/.test(value.text) && new RegExp(`(?:const|let|var) ${value.text}\\s*=\\s*\\{`).exec(masked);
  const open = declaration ? declaration.index + declaration[0].length - 1 : value.offset;
  if (masked[open] !== '{') return [];
  return itemsIn(masked, open).items.flatMap(({ text, offset }) => {
    const key = /^['"]?([\w-]+)['"]?\s*(?::|$)/.exec(text)?.[1];
    return key ? [{ text: key, offset }] : [];
  });
}
