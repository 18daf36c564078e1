/** Markdown that reads exactly as this text does. */
export const escapeMarkdown = (text: string) =>
  text
    .replace(/[\\`*_[\]$|~]/g, '\\$&')
    .replace(/^([ \t]*)([-+>])/gm, '$1\\$2')
    .replace(/^([ \t]*\d+)([.)])(?=\s|$)/gm, '$1\\$2');
