import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lineAt, statOf } from '../content/files.ts';
import { filesIn } from '../content/folders.ts';
import { decodeFile } from '../hosts/text/decode.ts';
import { credentialsIn } from '../topology/credentials.ts';
import { MAX_EXPORT_BYTES } from '../topology/open-export.ts';
import { error, type Remark } from './remark.ts';

/** Empty for what is not text, such as an image. */
function textOf(file: string): string {
  if ((statOf(file)?.size ?? 0) > MAX_EXPORT_BYTES) return '';
  try {
    return decodeFile(readFileSync(file), { encoding: 'windows-1252' }).text;
  } catch {
    return '';
  }
}

/** Every file counts, whether or not a lesson shows it, because a course is shared as a whole. */
export function credentialRemarks(dir: string, isMeant: (file: string) => boolean = () => true): Remark[] {
  const files = filesIn(dir).map((path) => join(dir, path));
  return files.filter(isMeant).flatMap((file) => {
    const text = textOf(file);
    return credentialsIn(text).map(({ at, what }) =>
      error({ file, line: lineAt(text, at) }, `This file holds ${what}. Take that out: a course must not pass it on.`),
    );
  });
}
