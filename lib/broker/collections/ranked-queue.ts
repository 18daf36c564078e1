import { Deque } from './deque.ts';

/** Highest priority first, and first in, first out within a priority. */
export class RankedQueue<Item extends { priority: number }> {
  /** Descending. An emptied level is dropped only when it is in the way, so that rotating allocates nothing. */
  private levels: { priority: number; items: Deque<Item> }[] = [];

  get first(): Item | undefined {
    return this.topLevel()?.at(0);
  }

  shift(): Item | undefined {
    return this.topLevel()?.shift();
  }

  push(item: Item): void {
    const { priority } = item;
    let index = 0;
    while ((this.levels[index]?.priority ?? priority) > priority) index++;
    if (this.levels[index]?.priority !== priority) this.levels.splice(index, 0, { priority, items: new Deque() });
    this.levels[index]?.items.push(item);
  }

  extract(matches: (item: Item) => boolean): Item[] {
    const taken: Item[] = [];
    for (const { items } of this.levels) items.extract(matches, taken);
    if (this.levels.length > 1) this.levels = this.levels.filter((level) => level.items.length > 0);
    return taken;
  }

  private topLevel(): Deque<Item> | undefined {
    while (this.levels.length > 1 && this.levels[0]?.items.length === 0) this.levels.shift();
    return this.levels[0]?.items;
  }
}
