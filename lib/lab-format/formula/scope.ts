import { formatCount } from '../../words/counted.ts';
import { LIMITS } from '../limits.ts';
import { LabMistake } from '../mistake.ts';

/** What each value costs besides its text, so that many small ones add up too. */
export const OVERHEAD = 10;

const sizes = new WeakMap<object, { size: number; depth: number }>();

/** As if written out: a value that holds another twice is twice as large, though memory has it once. */
function measure(value: unknown, room: number): { size: number; depth: number } {
  if (typeof value !== 'object' || value === null)
    return { size: OVERHEAD + (typeof value === 'string' ? value.length : 0), depth: 0 };
  const known = sizes.get(value);
  if ((known?.depth ?? 1) > room) throw new LabMistake(`A value may be at most ${LIMITS.depth} levels deep.`);
  if (known) return known;
  const whole = { size: OVERHEAD, depth: 1 };
  for (const [key, inner] of Object.entries(value)) {
    const { size, depth } = measure(inner, room - 1);
    whole.size += key.length + size;
    whole.depth = Math.max(whole.depth, depth + 1);
  }
  sizes.set(value, whole);
  return whole;
}

export const sizeOf = (value: unknown) => measure(value, LIMITS.depth).size;

/** The names that a formula can use, and what is left of the allowance that bounds all work on them. */
export class Scope {
  constructor(
    private readonly data: ReadonlyMap<string, unknown>,
    private readonly locals: Record<string, unknown> = {},
    private readonly allowance: { left: number } = { left: LIMITS.size },
  ) {}

  get(name: string): unknown {
    return Object.hasOwn(this.locals, name) ? this.locals[name] : this.data.get(name);
  }

  with(locals: Record<string, unknown>): Scope {
    return new Scope(this.data, { ...this.locals, ...locals }, this.allowance);
  }

  /** For work that is done later, and as often as the student's program brings it about. */
  renewed(): Scope {
    return new Scope(this.data, this.locals);
  }

  spend(size: number): void {
    this.allowance.left -= size;
    if (this.allowance.left >= 0) return;
    throw new LabMistake(
      `This is too much: the data may come to ${formatCount(LIMITS.size)} characters, and so may the stories and goals together. Use fewer or smaller items.`,
    );
  }
}
