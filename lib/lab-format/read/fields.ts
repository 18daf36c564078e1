import { formatCount } from '../../words/counted.ts';
import { calculate, fill, isTrue } from '../formula/evaluate.ts';
import { OVERHEAD, type Scope, sizeOf } from '../formula/scope.ts';
import { fitsShortString, LIMITS } from '../limits.ts';
import { LabMistake, type Path, placed, shown } from '../mistake.ts';

/** A field that may be left out reads as `undefined` when it is. */
type Read<Entry, Key extends keyof Entry, Value> = object extends Pick<Entry, Key> ? Value | undefined : Value;
type KeyOf<Entry> = keyof Entry & string;
type EntryOf<List> = NonNullable<List> extends readonly (infer Entry)[] ? Entry : never;

/** One function for each member of a union. */
export type Readers<Union, Tag extends keyof Union, Result> = {
  [Kind in Union[Tag] & string]: (fields: Fields<Extract<Union, Record<Tag, Kind>>>) => Result;
};

export const withoutUnset = <Shape extends object>(shape: Shape) =>
  Object.fromEntries(Object.entries(shape).filter(([, value]) => value !== undefined)) as Shape;

/**
 * One entry of a lab.yaml, whose fields are worked out with one play's data. A mistake is placed at its field.
 * The methods take their type from `this`, so that an entry can be passed to what needs only some of its fields.
 */
export class Fields<Entry> {
  constructor(
    readonly entry: Entry,
    readonly scope: Scope,
    readonly path: Path,
    readonly lab: { nodes?: number; noun?: string },
  ) {}

  with(locals: Record<string, unknown>, scope = this.scope): Fields<Entry> {
    return new Fields(this.entry, scope.with(locals), this.path, this.lab);
  }

  mistake(key: string, problem: string): LabMistake {
    return new LabMistake(`\`${key}\` ${problem}.`, [...this.path, key]);
  }

  readBy<Own, Tag extends keyof Own, Result>(this: Fields<Own>, tag: Tag, readers: Readers<Own, Tag, Result>): Result {
    const read = readers[this.entry[tag] as Own[Tag] & string] as unknown as (fields: Fields<Own>) => Result;
    return placed(this.path, () => read(this));
  }

  private read<Own, Key extends KeyOf<Own>, Value>(this: Fields<Own>, key: Key, work: (given: unknown) => Value) {
    const given = this.entry[key];
    return (given === undefined ? undefined : placed([...this.path, key], () => work(given))) as Read<Own, Key, Value>;
  }

  /** As it is written. */
  plain<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key): Own[Key] {
    return this.entry[key];
  }

  value<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key) {
    return this.read(key, (given) => {
      const value = fill(given, this.scope);
      sizeOf(value);
      return value;
    });
  }

  text<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key, most: number = LIMITS.line) {
    return this.read(key, (given) => {
      const value = fill(given, this.scope);
      if (typeof value === 'object') throw this.mistake(key, `must be text, and is ${shown(value)}`);
      if (String(value).length > most) throw this.mistake(key, `may be at most ${formatCount(most)} characters long`);
      return String(value);
    });
  }

  /** Text that AMQP can carry as a name or a key. */
  name<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key) {
    const name = this.text(key);
    if (name !== undefined && !fitsShortString(name)) throw this.mistake(key, 'may be at most 255 bytes long');
    return name;
  }

  private worked(key: string, given: unknown): number {
    this.scope.spend(OVERHEAD);
    const value = typeof given === 'string' ? calculate(given, this.scope) : given;
    if (typeof value !== 'number') throw this.mistake(key, `must be a number, and is ${shown(value)}`);
    return value;
  }

  integer<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key, least = 0, most = Number.MAX_SAFE_INTEGER) {
    return this.read(key, (given) => {
      const value = this.worked(key, given);
      if (!Number.isInteger(value)) throw this.mistake(key, `must be a whole number, and is ${value}`);
      if (value < least)
        throw this.mistake(key, `must be at least ${formatCount(least)}, and is ${formatCount(value)}`);
      if (value > most) throw this.mistake(key, `may be at most ${formatCount(most)}, and is ${formatCount(value)}`);
      return value;
    });
  }

  node<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key) {
    const node = this.integer(key, 1, 3);
    if ((node ?? 1) > (this.lab.nodes ?? 1))
      throw this.mistake(key, `is ${node}, and the lab has one node. Set \`nodes: 3\``);
    return node;
  }

  private milliseconds(key: string, given: unknown): number {
    const value = this.worked(key, given);
    if (value < 0 || value > LIMITS.durationMs) throw this.mistake(key, 'must be a time from 0 to 366 days');
    return Math.round(value);
  }

  duration<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key) {
    return this.read(key, (given) => this.milliseconds(key, given));
  }

  durations<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key) {
    return this.read(key, (given) => (given as unknown[]).map((each) => this.milliseconds(key, each)));
  }

  holds<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key) {
    return this.read(key, (given) => isTrue(calculate(String(given), this.scope)));
  }

  list<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key, most: number = LIMITS.items) {
    return this.read(key, (given): unknown[] => {
      const value = fill(given, this.scope);
      if (!Array.isArray(value))
        throw this.mistake(key, `must be a list, such as $orders or [a, b], and is ${shown(value)}`);
      if (value.length > most)
        throw this.mistake(key, `may have at most ${formatCount(most)} entries, and has ${formatCount(value.length)}`);
      return value;
    });
  }

  texts<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key) {
    const asText = (value: unknown) => {
      if (typeof value === 'object')
        throw this.mistake(key, `must hold only text and numbers, and holds ${shown(value)}`);
      return String(value);
    };
    return this.list(key)?.map(asText) as Read<Own, Key, string[]>;
  }

  inner<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key) {
    return this.read(
      key,
      (given) => new Fields(given as NonNullable<Own[Key]>, this.scope, [...this.path, key], this.lab),
    );
  }

  /** The entries of a list in the file, as they are written. */
  entries<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key): Fields<EntryOf<Own[Key]>>[] {
    const entries = (this.entry[key] ?? []) as EntryOf<Own[Key]>[];
    return entries.map((entry, index) => new Fields(entry, this.scope, [...this.path, key, index], this.lab));
  }

  /** The entries of a list of steps, actions or checks, each as often as its `forEach` and `if` say. */
  repeated<Own, Key extends KeyOf<Own>>(this: Fields<Own>, key: Key): Fields<EntryOf<Own[Key]>>[] {
    const all = this.entries(key).flatMap((fields) => {
      const repeatable = (each: Fields<unknown>) => each as Fields<{ forEach?: unknown; if?: string }>;
      const copies = repeatable(fields)
        .list('forEach')
        ?.map((each) => fields.with({ each })) ?? [fields];
      placed(fields.path, () => this.scope.spend(50 * copies.length));
      return copies.filter((copy) => repeatable(copy).holds('if') ?? true);
    });
    if (all.length > LIMITS.entries)
      throw this.mistake(key, `may come to at most ${LIMITS.entries} entries, and has ${formatCount(all.length)}`);
    return all;
  }
}
