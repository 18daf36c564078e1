import { isUtf8 } from 'node:buffer';
import { InputError } from '../../hosts/node/input-error.ts';
import { unzipWithin } from '../../hosts/node/unzip.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';
import type { XmlFile } from './qti.ts';

function encodingOf(bytes: Uint8Array): string {
  const [a, b] = bytes;
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b !== 0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Text however an editor saved it. `guessedAt` is the first line whose reading rests on a guess at the code page. */
export function decodeText(bytes: Uint8Array): { text: string; guessedAt?: number } {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Only when streaming does Node 20 tell Windows-1252 from Latin-1.
  const text = (decoder.decode(bytes, { stream: true }) + decoder.decode())
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/\uFEFF|^ï»¿/g, '');
  if (decoder.encoding !== 'windows-1252') return { text };
  return { text, guessedAt: text.slice(0, text.search(/[^\0-\x7f]/)).split('\n').length };
}

export const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** Nothing is written to disk, so the names inside mean nothing but themselves. */
export function xmlFilesIn(zip: Uint8Array): XmlFile[] {
  const isXml = (name: string) => /\.(xml|qti)$/i.test(name) && !name.startsWith('__MACOSX/');
  const files = unzipWithin(zip, isXml, MAX_UNPACKED_BYTES);
  if (files === 'damaged') throw new InputError('The archive is damaged or has a password. Export it again.');
  if (files === 'too large') {
    throw new InputError(
      `The archive unpacks to over ${MAX_UNPACKED_BYTES / 1e6} MB of XML. Export fewer quizzes at a time.`,
    );
  }
  return [...files].map(([file, bytes]) => ({ file, xml: decodeText(bytes).text }));
}
