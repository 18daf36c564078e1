const EMPTY: ReadonlySet<never> = new Set();

/** Sets of items by key. A key goes with its last item. */
export class Index<Item> {
  private readonly sets = new Map<string, Set<Item>>();

  get(key: string): ReadonlySet<Item> {
    return this.sets.get(key) ?? EMPTY;
  }

  add(key: string, item: Item): void {
    this.sets.set(key, (this.sets.get(key) ?? new Set<Item>()).add(item));
  }

  remove(key: string, item: Item): void {
    const items = this.sets.get(key);
    if (items?.delete(item) && items.size === 0) this.sets.delete(key);
  }
}
