// The one place where the bytes of a user's file become text, on the server and in the browser.
import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { Refusal } from '../../words/refusal.ts';

export interface TextFile {
  text: string;
  /** As `TextDecoder` names it. */
  encoding: string;
  /** Whether the file starts with a byte-order mark, which is not part of `text`. */
  bom: boolean;
}

/** The file is not in the encoding that it was read in. */
export class WrongEncoding extends Refusal {
  constructor(
    message: string,
    readonly line: number,
    readonly bytes: Uint8Array,
  ) {
    super(message);
  }
}

export const isEncoding = (name: string) => ![null, 'replacement'].includes(normalizeEncoding(name));

/** No text holds a NUL, which is how UTF-16 without a mark fails as UTF-8. */
export function isUtf8(bytes: Uint8Array): boolean {
  try {
    return !new TextDecoder('utf-8', { fatal: true }).decode(bytes).includes('\0');
  } catch {
    return false;
  }
}

/** A byte-order mark or valid UTF-8 decides. Anything else is read as `encoding`, which only a person can name. */
export function decodeFile(bytes: Uint8Array, { encoding = 'utf-8', name = 'the file' } = {}): TextFile {
  const [marked, isValid] = [getBOMEncoding(bytes), isUtf8(bytes)];
  const used = marked ?? (isValid ? 'utf-8' : (normalizeEncoding(encoding) ?? encoding));
  const text = legacyHookDecode(bytes, used);
  const at = isValid ? -1 : text.search(/[\0\uFFFD]/);
  if (at < 0) return { text, encoding: used, bom: marked !== null };
  const line = text.slice(0, at).split(/\r\n?|\n/).length;
  const fault = text[at] === '\0' ? 'holds a NUL character, so it is damaged or is not' : 'is not';
  const message = `Line ${line} of ${name} ${fault} ${used.toUpperCase()} text. Save it as UTF-8.`;
  throw new WrongEncoding(message, line, bytes);
}
