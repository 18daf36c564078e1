// Values that differ from student to student. A question's variants are chosen when it is compiled, and stored with it.
import { z } from 'zod';
import { textSchema } from './fields.ts';
import { hash, shuffled } from './hash.ts';

export type Values = Record<string, number | string>;

/** One set of values and, for a program, what it printed with them. */
export interface Variant {
  values: Values;
  output?: string;
}

const bound = z.int().min(-1e12).max(1e12);

const range = z
  .strictObject({ from: bound, to: bound, step: z.int().positive('must be 1 or more').default(1) })
  .refine(({ from, to }) => from <= to, 'must not end before it starts');

const parameter = z.union([range, z.array(z.union([z.number(), textSchema])).min(1, 'needs at least one value')], {
  error: 'must be a range of whole numbers, such as `{ from: 2, to: 9 }`, or a list of values',
});

export const parametersSchema = z
  .record(z.string(), parameter)
  .refine(
    (all) => Object.keys(all).every((name) => /^[a-z]\w*$/i.test(name)),
    'must have names of letters and digits, such as `ttl`',
  )
  .describe('What `{{name}}` may stand for');

export const variantsSchema = (most: number) =>
  z
    .int()
    .min(1, `must be from 1 to ${most}`)
    .max(most, `must be from 1 to ${most}`)
    .describe('How many sets of values can be drawn');

export type Parameters = z.infer<typeof parametersSchema>;

const USUAL_VARIANTS = 100;
const MOST_TO_SHUFFLE = 1000;
const MOST_TO_TRY = 10_000;

function combinationsOf(parameters: Parameters) {
  const axes = Object.entries(parameters)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, of]) =>
      Array.isArray(of)
        ? { name, size: of.length, at: (index: number) => of[index] ?? '' }
        : { name, size: Math.floor((of.to - of.from) / of.step) + 1, at: (index: number) => of.from + index * of.step },
    );
  const count = axes.reduce((product, { size }) => product * size, 1);
  const picking = (indexOf: (name: string, size: number) => number): Values =>
    Object.fromEntries(axes.map(({ name, size, at }) => [name, at(indexOf(name, size))]));
  const nth = (n: number) => {
    let rest = n;
    return picking((_, size) => {
      const index = rest % size;
      rest = Math.floor(rest / size);
      return index;
    });
  };
  return {
    count,
    all: () => Array.from({ length: count }, (_, n) => nth(n)),
    sample: (length: number) => Array.from({ length }, (_, n) => picking((name, size) => hash(`${n} ${name}`) % size)),
    ends: (length: number) =>
      Array.from({ length }, (_, n) => picking((name, size) => (hash(`${n} ${name}`) % 2) * (size - 1))),
  };
}

/** The values that can be drawn: every combination if there are few enough, or else a sample that is always the same. */
export function valuesToPlay({
  parameters = {},
  variants = USUAL_VARIANTS,
}: {
  parameters?: Parameters;
  variants?: number;
}) {
  const { count, all, sample } = combinationsOf(parameters);
  const candidates = count > MOST_TO_SHUFFLE ? sample(variants * 4) : all();
  const distinct = new Map(candidates.map((values) => [JSON.stringify(values), values]));
  return shuffled([...distinct], 'variants', ([name]) => name)
    .slice(0, variants)
    .map(([, values]) => values);
}

/** For finding a formula's faults: every combination, or of very many, the ends of the ranges and a large sample. */
export function valuesToTry(parameters: Parameters): Values[] {
  const { count, all, sample, ends } = combinationsOf(parameters);
  return count <= MOST_TO_TRY ? all() : [...ends(200), ...sample(MOST_TO_TRY - 200)];
}

export const valuesText = (values: Values) =>
  Object.entries(values)
    .map(([name, value]) => `${name} = ${value}`)
    .join(', ');
