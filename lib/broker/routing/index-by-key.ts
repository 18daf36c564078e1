const EMPTY: readonly never[] = [];

/** Items by key. Most keys have one, which is kept without a set around it: routing reads this for every message. */
export class Index<Item extends object> {
  private readonly entries = new Map<string, Item | Set<Item>>();

  get(key: string): Iterable<Item> {
    const entry = this.entries.get(key);
    return entry instanceof Set ? entry : entry ? [entry] : EMPTY;
  }

  count(key: string): number {
    const entry = this.entries.get(key);
    return entry instanceof Set ? entry.size : entry ? 1 : 0;
  }

  add(key: string, item: Item): void {
    const entry = this.entries.get(key);
    if (entry instanceof Set) entry.add(item);
    else this.entries.set(key, entry ? new Set([entry, item]) : item);
  }

  remove(key: string, item: Item): void {
    const entry = this.entries.get(key);
    const isLast = entry instanceof Set ? entry.delete(item) && entry.size === 0 : entry === item;
    if (isLast) this.entries.delete(key);
  }
}
