import { isUtf8 } from 'node:buffer';
import { Refusal } from '../refusal.ts';

export interface Decoded {
  text: string;
  /** As `TextDecoder` names it. */
  encoding: string;
  bom: boolean;
}

const MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

export const startsWith = (bytes: Uint8Array, start: number[]) => start.every((byte, at) => bytes[at] === byte);

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which loses Š, œ and ’.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** In UTF-16, the high byte of every separator, digit and Latin letter is zero. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 2000);
  const zerosAt = (parity: number) => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(odd - even) * 16 <= start.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** What the wrong code page makes of names: capitals and signs inside words, and words that start with a sign. */
const ODDITIES = /\p{Ll}(?=[^\0-\x7f])\p{Lu}|[^\0-\x7f\p{L}\s’–—“„«](?=\p{L})|[\x80-\x9f]/gu;
const oddities = (text: string) => text.match(ODDITIES)?.length ?? 0;

/** Excel's plain CSV: Windows-1252, or Mac Roman from older Macs. */
function decodeWestern(bytes: Uint8Array): Omit<Decoded, 'bom'> {
  const [windows, mac] = [decodeAs('windows-1252', bytes), decodeAs('macintosh', bytes)];
  const [text, encoding] = oddities(mac) < oddities(windows) ? [mac, 'macintosh'] : [windows, 'windows-1252'];
  // Cyrillic or Japanese would come out as runs of accents, and UTF-8 with a stray byte as pairs such as Ã©.
  if (/[^\0-\x7f\xa0]{4}|[ÂÃ][\xa1-\xbf]/.test(text)) {
    throw new Refusal(400, 'The file is in neither Unicode nor a Western European encoding. Save it as “CSV UTF-8”.');
  }
  return { text, encoding };
}

export function decode(bytes: Uint8Array): Decoded {
  const marked = Object.entries(MARKS).find(([, mark]) => startsWith(bytes, mark))?.[0];
  const encoding = marked ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  if (marked === 'utf-8' && !isUtf8(bytes)) {
    throw new Refusal(400, 'The file says that it is UTF-8, but part of it is not. Save it again as “CSV UTF-8”.');
  }
  const text = encoding ? decodeAs(encoding, bytes) : undefined;
  if (text === undefined ? bytes.includes(0) : text.includes('\0')) {
    throw new Refusal(400, 'The file holds NUL characters, so it is damaged or is not text. Save it as CSV or xlsx.');
  }
  return { ...(encoding && text !== undefined ? { text, encoding } : decodeWestern(bytes)), bom: Boolean(marked) };
}
