const INITIAL_SLOTS = 4;

/** First in, first out in constant time. It gives memory back as it empties. */
export class Deque<Item> {
  private slots: (Item | undefined)[] = new Array(INITIAL_SLOTS);
  private start = 0;
  length = 0;

  at(index: number): Item | undefined {
    return index >= 0 && index < this.length ? this.slots[(this.start + index) & (this.slots.length - 1)] : undefined;
  }

  push(item: Item): void {
    if (this.length === this.slots.length) this.resize(this.length * 2);
    this.slots[(this.start + this.length++) & (this.slots.length - 1)] = item;
  }

  shift(): Item | undefined {
    if (this.length === 0) return undefined;
    const item = this.slots[this.start];
    this.slots[this.start] = undefined;
    this.start = (this.start + 1) & (this.slots.length - 1);
    if (--this.length * 8 < this.slots.length && this.slots.length > 1024) this.resize(this.slots.length / 2);
    return item;
  }

  /** Takes out the items that match, in linear time, and returns them at the end of `taken`. */
  extract(matches: (item: Item) => boolean, taken: Item[] = []): Item[] {
    for (let left = this.length; left > 0; left--) {
      const item = this.shift() as Item;
      if (matches(item)) taken.push(item);
      else this.push(item);
    }
    return taken;
  }

  *[Symbol.iterator](): Iterator<Item> {
    for (let index = 0; index < this.length; index++) yield this.at(index) as Item;
  }

  private resize(size: number): void {
    const slots = new Array<Item | undefined>(size);
    for (let index = 0; index < this.length; index++) slots[index] = this.at(index);
    this.slots = slots;
    this.start = 0;
  }
}
