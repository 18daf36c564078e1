import { decodeText, encodeText } from '../../broker/text.ts';
import type { Item } from './actions.ts';

export function encodeItem(item: Item): Uint8Array {
  if (item instanceof Uint8Array) return item;
  return encodeText(typeof item === 'string' ? item : JSON.stringify(item));
}

export function decodeItem(body: Uint8Array): unknown {
  const text = decodeText(body);
  // A parse that throws costs far more than this test.
  if (!/^\s*[[{"\dtfn-]/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const sortKeys = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for two bodies that say the same, however their JSON is spaced or its keys are ordered. */
export function bodyKey(body: Uint8Array): string {
  try {
    return JSON.stringify(decodeItem(body), sortKeys);
  } catch {
    // Nested too deeply to write out again.
    return decodeText(body);
  }
}

export const itemKey = (item: Item) => bodyKey(encodeItem(item));
