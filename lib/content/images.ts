import { realpathSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { statOf } from './files.ts';

export const IMAGE_TYPES: Record<string, string> = {
  '.avif': 'image/avif',
  '.gif': 'image/gif',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
};

export const IMAGE_ENDINGS = Object.keys(IMAGE_TYPES);

export const MAX_IMAGE_BYTES = 5_000_000;

/** By what a file starts with, read as Latin-1. Its name is not believed. */
const SIGNATURES: Record<string, RegExp> = {
  '.png': /^\x89PNG\r\n/,
  '.jpg': /^\xff\xd8\xff/,
  '.gif': /^GIF8[79]a/,
  '.webp': /^RIFF.{4}WEBP/s,
  '.avif': /^.{4}ftypavi[fs]/s,
  '.svg': /^(\xef\xbb\xbf)?\s*(?=<)(?!.*<html).*<svg[\s>]/is,
};

/** The ending for the kind of image that the bytes are, if they are one. */
export function endingOf(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 2000)).toString('latin1');
  return Object.keys(SIGNATURES).find((ending) => SIGNATURES[ending]?.test(start));
}

/** An image inside a lesson's folder. Nothing else is found, whether asked for by `..` or through a link. */
export function findImage(lessonDir: string, path: string): { file: string; type: string } | undefined {
  if (!statOf(join(lessonDir, path))?.isFile()) return undefined;
  const file = realpathSync(join(lessonDir, path));
  const type = IMAGE_TYPES[extname(file).toLowerCase()];
  return type && file.startsWith(realpathSync(lessonDir) + sep) ? { file, type } : undefined;
}
