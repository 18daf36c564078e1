import { posix } from 'node:path';
import { IMAGE_ENDINGS } from '../../content/images.ts';
import { textIn, withoutColourCodes } from '../../hosts/node/text-file.ts';
import { unzipWithin } from '../../hosts/node/unzip.ts';
import { Refusal } from '../../words/refusal.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';
import type { FindInArchive, XmlFile } from './qti.ts';

/** Without what word processors and terminals leave behind. */
export const plainText = (...file: Parameters<typeof textIn>) =>
  withoutColourCodes(textIn(...file))
    .replaceAll('\u00a0', ' ')
    .replaceAll('\uFEFF', '');

/** Nothing is written to disk, so the names inside mean nothing but themselves. */
export function xmlFilesIn(zip: Uint8Array, encoding?: string): XmlFile[] {
  const isXml = (name: string) => /\.(xml|qti)$/i.test(name) && !name.startsWith('__MACOSX/');
  const files = unzipWithin(zip, isXml, MAX_UNPACKED_BYTES);
  if (files === 'damaged') throw new Refusal('The archive is damaged or has a password. Export it again.');
  if (files === 'too large') {
    throw new Refusal(
      `The archive unpacks to over ${MAX_UNPACKED_BYTES / 1e6} MB of XML. Export fewer quizzes at a time.`,
    );
  }
  return [...files].map(([file, bytes]) => ({ file, xml: plainText(bytes, { encoding, name: file }) }));
}

/** Finds an image of the archive by the address that one of its XML files gives. They are unpacked when first asked for. */
export function imagesOf(zip: Uint8Array): FindInArchive {
  const isImage = (name: string) => IMAGE_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
  let files: ReturnType<typeof unzipWithin> | undefined;
  return (address, from = '') => {
    files ??= unzipWithin(zip, isImage, MAX_UNPACKED_BYTES);
    // Canvas starts each address with a name for the folder of its files.
    const path = address.replace(/^\$IMS[-_]CC[-_]FILEBASE\$\/?/, '');
    for (const folder of [posix.dirname(from), 'web_resources', '.']) {
      const found = typeof files === 'object' && files.get(posix.join(folder, path));
      if (found) return found;
    }
    return undefined;
  };
}
