import { createRandom } from '../../../broker/random.ts';
import { process } from './process.ts';

// Seeded, so that a run can be repeated. Nothing made here is fit to be a secret.
let next = createRandom(0);

export const random = () => next();

export function seedRandom(seed: number): void {
  next = createRandom(seed);
}

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  for (let index = 0; index < bytes.length; index++) bytes[index] = random() * 256;
  return view;
}

function randomUUID(): string {
  const digit = (from: number, count: number) => (from + Math.floor(random() * count)).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) =>
    place === 'x' ? digit(0, 16) : digit(8, 4),
  );
}

export const crypto = {
  randomUUID,
  getRandomValues,
  randomBytes(size: number, callback?: (error: null, bytes: Buffer) => void) {
    const bytes = getRandomValues(Buffer.alloc(size));
    return callback ? process.nextTick(() => callback(null, bytes)) : bytes;
  },
  randomInt(first: number, second?: number): number {
    const [min, max] = second === undefined ? [0, first] : [first, second];
    return min + Math.floor(random() * (max - min));
  },
};
