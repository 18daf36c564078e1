function add<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) add(groups, keyOf(item), item);
  return groups;
}

/** Puts an item under each of its keys, other than empty ones. */
export function groupedByEach<Item>(items: Item[], keysOf: (item: Item) => (string | null | undefined)[]) {
  const groups = new Map<string, Item[]>();
  for (const item of items) for (const key of new Set(keysOf(item))) if (key) add(groups, key, item);
  return groups;
}
