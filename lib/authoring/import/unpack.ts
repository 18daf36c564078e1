import { lineAt } from '../../content/files.ts';
import { InputError } from '../../hosts/node/input-error.ts';
import { decodeFile, GUESSED_ENCODING, withNewlines, withoutColourCodes } from '../../hosts/node/text-file.ts';
import { unzipWithin } from '../../hosts/node/unzip.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';
import type { XmlFile } from './qti.ts';

/** Without what word processors and terminals leave behind. `guessedAt` is the first line whose reading rests on a guess. */
export function plainText(bytes: Uint8Array): { text: string; guessedAt?: number } {
  const file = decodeFile(bytes);
  const text = withNewlines(withoutColourCodes(file.text)).replaceAll('\u00a0', ' ').replaceAll('\uFEFF', '');
  if (file.encoding !== GUESSED_ENCODING) return { text };
  return { text, guessedAt: lineAt(text, text.search(/[^\0-\x7f]|$/)) };
}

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
  return [...files].map(([file, bytes]) => ({ file, xml: plainText(bytes).text }));
}
