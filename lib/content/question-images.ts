import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { imageAddress } from '../quiz/images.ts';
import type { Question } from '../quiz/schema.ts';
import { mapTexts } from '../quiz/written-texts.ts';
import { cachedByFile, statOf } from './files.ts';
import { endingOf, findImage, MAX_IMAGE_BYTES } from './images.ts';
import { imagePath } from './mdx/links.ts';

export interface NamedImage {
  /** For `imageAddress`. */
  name: string;
  bytes: Uint8Array;
}

/** Undefined if the bytes are no image, or are too many. */
export function namedImage(bytes: Uint8Array): NamedImage | undefined {
  const ending = bytes.length <= MAX_IMAGE_BYTES ? endingOf(bytes) : undefined;
  return ending ? { name: createHash('sha256').update(bytes).digest('hex').slice(0, 32) + ending, bytes } : undefined;
}

const nameOfFile = cachedByFile((file) =>
  (statOf(file)?.size ?? Infinity) <= MAX_IMAGE_BYTES ? namedImage(readFileSync(file))?.name : undefined,
);

const IMAGE = /(!\[(?:\\.|[^[\]\\])*\]\()([^()\s]+)/g;
const CODE_OR_IMAGE = new RegExp(`\`[^\`]*\`|${IMAGE.source}`, 'g');

/**
 * Names the images that a quiz file shows by their content, as the bank does. `images` has the file of each name.
 * A path that leads to no image stays, and the check reports it.
 */
export function withImagesNamed(written: Question[], dir: string) {
  const images = new Map<string, { file: string; path: string }>();
  function renamed(whole: string, start?: string, address = '') {
    const path = start && imagePath(address);
    const file = path && findImage(dir, path)?.file;
    const name = file && nameOfFile(file);
    if (!name) return whole;
    images.set(name, { file, path });
    return start + imageAddress(name);
  }
  const questions = written.map((question) =>
    question.format === 'markdown'
      ? mapTexts(question, (text, isMarkdown) => (isMarkdown ? text.replace(CODE_OR_IMAGE, renamed) : text))
      : question,
  );
  return { questions, images };
}

export function imageOfQuizzes(quizzes: Pick<ReturnType<typeof withImagesNamed>, 'images'>[], name: string) {
  const file = quizzes.map(({ images }) => images.get(name)?.file).find(Boolean);
  return file === undefined ? undefined : readFileSync(file);
}

/** The files that a quiz's text may mean to show, before it is known to be a quiz. */
export const imagePathsIn = (text: string) =>
  Array.from(text.matchAll(IMAGE), ([, , address = '']) => imagePath(address) ?? []).flat();
