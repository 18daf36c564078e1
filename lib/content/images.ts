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

/** An image inside a lesson's folder. Nothing else is found, whether asked for by `..` or through a link. */
export function findImage(lessonDir: string, path: string): { file: string; type: string } | undefined {
  if (!statOf(join(lessonDir, path))?.isFile()) return undefined;
  const file = realpathSync(join(lessonDir, path));
  const type = IMAGE_TYPES[extname(file).toLowerCase()];
  return type && file.startsWith(realpathSync(lessonDir) + sep) ? { file, type } : undefined;
}
