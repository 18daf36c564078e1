import { exactDuration } from '../duration.ts';
import { departureOf, type Variation } from './variation.ts';

/** Something that a lab lets vary. A choice is a range over its positions in the list. */
export interface Range {
  /** A clause, such as "the broker is down for {}". */
  name: string;
  kind: 'integer' | 'duration' | 'choice';
  min: number;
  max: number;
  usual: number;
  show(value: number): string;
}

/** How a lab's `data` states what may vary. Each call gives the value for this play. */
export class Vary {
  /** What the lab has asked for so far. */
  readonly ranges: Range[] = [];

  constructor(private readonly variation: Variation = []) {}

  /** From `min` to `max`, both included. */
  integer(name: string, min: number, max: number, usual = min): number {
    return this.valueOf({ name, kind: 'integer', min, max, usual, show: (value) => value.toLocaleString('en-US') });
  }

  /** In milliseconds. */
  duration(name: string, min: number, max: number, usual = min): number {
    return this.valueOf({ name, kind: 'duration', min, max, usual, show: exactDuration });
  }

  /** The first is the usual one, and each is tried. */
  oneOf<const Choice extends string | number>(name: string, choices: readonly Choice[]): Choice {
    const show = (index: number) => String(choices[index]);
    return choices[this.valueOf({ name, kind: 'choice', min: 0, max: choices.length - 1, usual: 0, show })] as Choice;
  }

  /** False in the usual play. */
  sometimes(name: string): boolean {
    return this.oneOf(name, [0, 1]) === 1;
  }

  private valueOf(range: Range): number {
    const { name, min, max, usual } = range;
    if (![min, max, usual].every(Number.isSafeInteger) || min > usual || usual > max) {
      throw new Error(`"${name}" needs whole numbers, with the usual one between the least and the most`);
    }
    if (this.ranges.some((other) => other.name === name)) throw new Error(`Two things vary as "${name}"`);
    this.ranges.push(range);
    // A stored play may be from a version of the lab with a wider range.
    return Math.min(max, Math.max(min, departureOf(this.variation, 'value', name)?.value ?? usual));
  }
}
