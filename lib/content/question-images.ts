import { createHash } from 'node:crypto';
import { endingOf, MAX_IMAGE_BYTES } from './images.ts';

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
