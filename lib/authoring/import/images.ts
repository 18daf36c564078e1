import { type NamedImage, namedImage } from '../../content/question-images.ts';
import { imageAddress, imagesIn } from '../../quiz/images.ts';
import type { Note } from './collector.ts';

/** The bytes of the file that an image's address names, which is decoded and has no query. */
export type FindFile = (path: string) => Uint8Array | undefined;

function pathIn(source: string): string {
  const path = source.replace(/[?#].*/s, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The images of one import. */
export class Images {
  private readonly named = new Map<Uint8Array, NamedImage | undefined>();

  /** With `whyNotKept`, every image is left out, and that is the reason given. */
  constructor(private readonly whyNotKept?: string) {}

  addressOf(source: string, find: FindFile, note: Note): string | undefined {
    const pasted = /^data:[^,]*;base64,/.exec(source)?.[0];
    const bytes = pasted ? Buffer.from(source.slice(pasted.length), 'base64') : find(pathIn(source));
    if (bytes && !this.named.has(bytes)) this.named.set(bytes, namedImage(bytes));
    const image = bytes && this.named.get(bytes);
    if (image && !this.whyNotKept) return imageAddress(image.name);
    const unusable = bytes
      ? 'It is over 5 MB, or is not a PNG, JPEG, GIF, WebP, AVIF or SVG.'
      : 'It is not in this file.';
    note(
      `An image cannot be carried over. ${image ? this.whyNotKept : `${unusable} Check that the question stands without it.`}`,
    );
    return undefined;
  }

  shownIn(questions: unknown): NamedImage[] {
    const byName = new Map([...this.named.values()].map((image) => [image?.name, image]));
    return imagesIn(questions).flatMap((name) => byName.get(name) ?? []);
  }
}
