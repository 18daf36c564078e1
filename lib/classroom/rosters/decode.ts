// A misread letter would be stored in someone's name, so a table gets more scrutiny than other text files.
import { decodeAs, decodeFile, GUESSED_ENCODING, type TextFile } from '../../hosts/node/text-file.ts';
import { Refusal } from '../refusal.ts';

/** What the wrong code page makes of names: capitals and signs inside words, and words that start with a sign. */
const ODDITIES = /\p{Ll}(?=[^\0-\x7f])\p{Lu}|[^\0-\x7f\p{L}\s’–—“„«](?=\p{L})|[\x80-\x9f]/gu;
const oddities = ({ text }: TextFile) => text.match(ODDITIES)?.length ?? 0;

/** Cyrillic or Japanese come out as runs of accents, and UTF-8 with a stray byte as pairs such as Ã©. */
const NOT_WESTERN = /[^\0-\x7f\xa0]{4}|[ÂÃ][\xa1-\xbf]/;

export function decodeTable(bytes: Uint8Array): TextFile {
  const file = decodeFile(bytes);
  if (file.text.includes('\0')) {
    throw new Refusal(400, 'The file holds NUL characters, so it is damaged or is not text. Save it as CSV or xlsx.');
  }
  if (file.encoding !== GUESSED_ENCODING) return file;
  if (file.bom) {
    throw new Refusal(400, 'The file says that it is UTF-8, but part of it is not. Save it again as “CSV UTF-8”.');
  }
  // Excel's plain CSV is in Mac Roman on older Macs.
  const mac = { text: decodeAs('macintosh', bytes), encoding: 'macintosh', bom: false };
  const western = oddities(mac) < oddities(file) ? mac : file;
  if (NOT_WESTERN.test(western.text)) {
    throw new Refusal(400, 'The file is in neither Unicode nor a Western European encoding. Save it as “CSV UTF-8”.');
  }
  return western;
}
