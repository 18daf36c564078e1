import { InputError } from '../../hosts/node/input-error.ts';
import { textIn, withoutColourCodes } from '../../hosts/node/text-file.ts';
import { unzipWithin } from '../../hosts/node/unzip.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';
import type { XmlFile } from './qti.ts';

/** Without what word processors and terminals leave behind. */
export const plainText = (...file: Parameters<typeof textIn>) =>
  withoutColourCodes(textIn(...file))
    .replaceAll('\u00a0', ' ')
    .replaceAll('\uFEFF', '');

/** Nothing is written to disk, so the names inside mean nothing but themselves. */
export function xmlFilesIn(zip: Uint8Array, encoding?: string): XmlFile[] {
  const isXml = (name: string) => /\.(xml|qti)$/i.test(name) && !name.startsWith('__MACOSX/');
  const files = unzipWithin(zip, isXml, MAX_UNPACKED_BYTES);
  if (files === 'damaged') throw new InputError('The archive is damaged or has a password. Export it again.');
  if (files === 'too large') {
    throw new InputError(
      `The archive unpacks to over ${MAX_UNPACKED_BYTES / 1e6} MB of XML. Export fewer quizzes at a time.`,
    );
  }
  return [...files].map(([file, bytes]) => ({ file, xml: plainText(bytes, { encoding, name: file }) }));
}
