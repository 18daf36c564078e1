// What a person chooses between when a file does not say how it is encoded. Nothing here decides.
import { getBOMEncoding, isomorphicDecode, isomorphicEncode, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { isUtf8 } from './decode.ts';

export interface EncodingChoice {
  encoding: string;
  /** Who saves files in it. */
  label: string;
  /** The file's own names or words, as this encoding reads them. */
  sample: string;
}

const NARROW = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  macintosh: 'Western European, from a Mac',
  'windows-1251': 'Cyrillic',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'iso-8859-2': 'Central European',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  'windows-1253': 'Greek',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  'koi8-r': 'Cyrillic',
};

const WIDE = { 'utf-16le': 'Unicode', 'utf-16be': 'Unicode' };

const EXCERPT_BYTES = 32_000;
const MAX_PHRASES = 10;
const MAX_PHRASE_LENGTH = 40;

const NOT_ASCII = /[^\0-\x7f]/gu;
/** Terminals leave ESC behind. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /(?![\s\x1a\x1b])[\p{Cc}\p{Co}\uFFFD]/u;

/** Cells or words, each with a letter that none before it shows. */
function phrasesIn(text: string): string[] {
  const cells = text.split(/[\n\r\t,;"<>{}=~#]+/).map((cell) => cell.trim());
  const phrases = cells.flatMap((cell) => (cell.length > MAX_PHRASE_LENGTH ? cell.split(/\s+/) : cell));
  const seen = new Set<string>();
  const telling = phrases.filter((phrase) => {
    const { size } = seen;
    for (const letter of phrase.match(NOT_ASCII) ?? []) seen.add(letter);
    return seen.size > size;
  });
  return (telling.length > 0 ? telling : phrases.filter(Boolean))
    .slice(0, MAX_PHRASES)
    .map((phrase) => phrase.slice(0, MAX_PHRASE_LENGTH));
}

const ONE_SCRIPT = new RegExp(
  `^((?=.*[a-zA-Z])\\p{sc=Latin}+|[\\p{sc=Han}\\p{sc=Hiragana}ァ-ヿ]+|${['Cyrillic', 'Greek', 'Hangul', 'Hebrew', 'Arabic', 'Thai'].map((script) => `\\p{sc=${script}}+`).join('|')})$`,
  'u',
);

/** The share of words that no language would write, by which the likelier choices are listed first. */
function oddness(phrases: string[]): number {
  const words = phrases.flatMap((phrase) => phrase.normalize().split(/[\s\d!-/:-@[-`‘’“”„«»–—…]+/));
  const accented = words.filter((word) => word.match(NOT_ASCII));
  const odd = accented.filter((word) => !ONE_SCRIPT.test(word) || /\p{Ll}(?![A-Z])\p{Lu}/u.test(word));
  return odd.length / Math.max(1, accented.length);
}

/** Each way in which the file could be text. None if it says how it is encoded, or is no text, such as a workbook. */
export function encodingChoices(bytes: Uint8Array): EncodingChoice[] {
  if (getBOMEncoding(bytes) || isUtf8(bytes)) return [];
  const isWide = bytes.includes(0);
  const accentedLines = () => isomorphicDecode(bytes).match(/^.*[\x80-\xff].*$/gm) ?? [];
  const telling = isWide ? bytes : isomorphicEncode(accentedLines().join('\n'));
  const readings = Object.entries(isWide ? WIDE : NARROW).map(([encoding, label]) => {
    const text = legacyHookDecode(telling.subarray(0, EXCERPT_BYTES), encoding);
    // The cut may be in the middle of a character.
    return { encoding, label, text: telling.length > EXCERPT_BYTES ? text.slice(0, -1) : text };
  });
  return readings
    .filter(({ text }) => !NOT_TEXT.test(text) && (!isWide || /[ \n\t,]/.test(text)))
    .filter((one, _, all) => all.find(({ text }) => text === one.text) === one)
    .map(({ text, ...choice }) => ({ ...choice, phrases: phrasesIn(text) }))
    .sort((a, b) => oddness(a.phrases) - oddness(b.phrases))
    .map(({ phrases, ...choice }) => ({ ...choice, sample: phrases.join(', ') }));
}
