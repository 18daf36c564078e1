import { createRandom } from '../broker/random.ts';

export interface Order {
  id: string;
  product: string;
  quantity: number;
}

const PRODUCTS = ['carrots', 'clover', 'dandelions', 'hay', 'kale', 'parsley', 'radishes', 'turnips'];

/** A lab's source of data. The same seed always gives the same values. */
export class Random {
  private readonly next: () => number;
  private readonly serials = new Map<string, number>();

  constructor(seed: number) {
    this.next = createRandom(seed);
  }

  /** From `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    if (choices.length === 0) throw new Error('random.pick needs something to pick from');
    return choices[this.integer(0, choices.length - 1)] as Choice;
  }

  shuffle<Choice>(choices: readonly Choice[]): Choice[] {
    const ranked = choices.map((choice) => ({ choice, rank: this.next() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ choice }) => choice);
  }

  /** Such as `order-4711`. Ids with one prefix rise, and never repeat. */
  id(prefix: string): string {
    const serial = (this.serials.get(prefix) ?? this.integer(1000, 8000)) + this.integer(1, 9);
    this.serials.set(prefix, serial);
    return `${prefix}-${serial}`;
  }

  /** Between `min` and `max` values. */
  list<Value>(min: number, max: number, make: (index: number) => Value): Value[] {
    return Array.from({ length: this.integer(min, max) }, (_, index) => make(index));
  }

  orders(min: number, max: number): Order[] {
    return this.list(min, max, () => this.order());
  }

  /** What is `given` is not drawn. */
  order(given: Partial<Order> = {}): Order {
    return {
      id: given.id ?? this.id('order'),
      product: given.product ?? this.pick(PRODUCTS),
      quantity: given.quantity ?? this.integer(1, 9),
      ...given,
    };
  }
}
