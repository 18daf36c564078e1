// The one place where the bytes of a user's file become text.
import { isUtf8 } from 'node:buffer';

export interface TextFile {
  text: string;
  /** As `TextDecoder` names it. */
  encoding: string;
  /** Whether the file starts with a byte-order mark, which is not part of `text`. */
  bom: boolean;
}

/** What a file that is not Unicode is taken for. That is a guess, which a caller may refuse or point out. */
export const GUESSED_ENCODING = 'windows-1252';

const MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

export const startsWith = (bytes: Uint8Array, start: number[]) => start.every((byte, at) => bytes[at] === byte);

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which loses Š, œ and ’.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** In UTF-16, the high byte of every space, digit and Latin letter is zero. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 2000);
  const zerosAt = (parity: number) => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  // One stray NUL proves nothing, however short the file.
  if (Math.abs(odd - even) > Math.max(1, start.length / 16)) return odd > even ? 'utf-16le' : 'utf-16be';
  // Chinese or Japanese has few such characters, but a file of it still tends to start with one.
  const [first, second] = [start[0] === 0, start[1] === 0];
  if (first === second || odd + even < 2 || isUtf8(bytes)) return undefined;
  return second ? 'utf-16le' : 'utf-16be';
}

/** Reads UTF-8 or UTF-16, with or without a mark, or else Windows-1252. Line ends stay as they are. */
export function decodeFile(bytes: Uint8Array): TextFile {
  const [marked, mark = []] = Object.entries(MARKS).find(([, start]) => startsWith(bytes, start)) ?? [];
  const body = bytes.subarray(mark.length);
  const unicode = marked ?? unmarkedUtf16(body) ?? 'utf-8';
  const encoding = unicode === 'utf-8' && !isUtf8(body) ? GUESSED_ENCODING : unicode;
  return { text: decodeAs(encoding, body), encoding, bom: marked !== undefined };
}

export const withNewlines = (text: string) => text.replace(/\r\n?/g, '\n');

/** Text that a script printed or that was copied from a terminal can hold these. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
export const withoutColourCodes = (text: string) => text.replace(/\x1b\[[\d;]*m/g, '');

/** A file's text, with every line ended by `\n`. */
export const textIn = (bytes: Uint8Array) => withNewlines(decodeFile(bytes).text);
