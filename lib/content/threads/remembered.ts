import { LRUCache } from 'lru-cache';
import { processWide } from '../../hosts/node/process-wide.ts';

const MAX_CHARACTERS = 2_000_000;

/** What was lately made of each text, whatever its file: a draft's preview, its check and its publication share it. */
export const memoryOf = <Value extends object>(name: string) =>
  processWide(
    `memory.${name}`,
    () => new LRUCache<string, Value>({ maxSize: MAX_CHARACTERS, sizeCalculation: (_, text) => text.length + 100 }),
  );

/** Those who ask together wait for one job. One that failed is tried again. */
export function remembered<Value>(name: string, text: string, make: () => Promise<Value>): Promise<Value> {
  const memory = memoryOf<Promise<Value>>(name);
  const known = memory.get(text);
  if (known) return known;
  const made = make();
  memory.set(text, made);
  made.catch(() => memory.delete(text));
  return made;
}
