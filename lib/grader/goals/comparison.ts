import type { MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { bodyKey, itemKey } from '../peers/items.ts';

export interface Comparison<Found> {
  /** The keys of the items that were not found. */
  missing: string[];
  /** Found, and not among the items. */
  strangers: Found[];
  /** Found more often than it is among the items. */
  duplicates: Found[];
  /** The first that is out of place, leaving aside strangers and duplicates. */
  misplaced: Found | undefined;
}

const keys = new WeakMap<MessageRecord, string>();

export function keyOf(message: MessageRecord): string {
  const key = keys.get(message) ?? bodyKey(message.info.body);
  keys.set(message, key);
  return key;
}

export function compare<Found extends { message: MessageRecord }>(
  items: readonly Item[],
  found: Found[],
): Comparison<Found> {
  const wanted = items.map(itemKey);
  const owed = new Map<string, number>();
  for (const key of wanted) owed.set(key, (owed.get(key) ?? 0) + 1);
  const strangers: Found[] = [];
  const duplicates: Found[] = [];
  const matched: Found[] = [];
  for (const entry of found) {
    const key = keyOf(entry.message);
    const count = owed.get(key);
    if (count === undefined) strangers.push(entry);
    else if (count === 0) duplicates.push(entry);
    else {
      owed.set(key, count - 1);
      matched.push(entry);
    }
  }
  const missing = [...owed].flatMap(([key, count]) => Array<string>(count).fill(key));
  return {
    missing,
    strangers,
    duplicates,
    misplaced: matched.find((entry, index) => keyOf(entry.message) !== wanted[index]),
  };
}
