/** A binary heap whose items remember their position, so that any of them can be removed quickly. */
export class Heap<Item extends { heapIndex: number }> {
  readonly items: Item[] = [];

  constructor(private readonly precedes: (a: Item, b: Item) => boolean) {}

  get top(): Item | undefined {
    return this.items[0];
  }

  add(item: Item): void {
    this.items.push(item);
    this.place(item, this.items.length - 1);
  }

  remove(item: Item): void {
    const last = this.items.pop() as Item;
    if (last !== item) this.place(last, item.heapIndex);
    item.heapIndex = -1;
  }

  private place(item: Item, from: number): void {
    let index = from;
    while (index > 0 && this.precedes(item, this.items[(index - 1) >> 1] as Item)) {
      index = this.moveTo(index, (index - 1) >> 1);
    }
    for (let child = this.firstChild(index); child > 0; child = this.firstChild(index)) {
      if (!this.precedes(this.items[child] as Item, item)) break;
      index = this.moveTo(index, child);
    }
    this.items[index] = item;
    item.heapIndex = index;
  }

  /** The child that comes first, or 0 at a leaf. */
  private firstChild(index: number): number {
    const left = index * 2 + 1;
    if (left + 1 >= this.items.length) return left < this.items.length ? left : 0;
    return this.precedes(this.items[left + 1] as Item, this.items[left] as Item) ? left + 1 : left;
  }

  private moveTo(hole: number, source: number): number {
    const moved = this.items[source] as Item;
    this.items[hole] = moved;
    moved.heapIndex = hole;
    return source;
  }
}
