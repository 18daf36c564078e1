import { decodeFile } from '../text/decode.ts';

export const withNewlines = (text: string) => text.replace(/\r\n?/g, '\n');

/** Text that a script printed or that was copied from a terminal can hold these. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
export const withoutColourCodes = (text: string) => text.replace(/\x1b\[[\d;]*m/g, '');

/** A file's text, with every line ended by `\n`. */
export const textIn = (...file: Parameters<typeof decodeFile>) => withNewlines(decodeFile(...file).text);
