import type { Vary } from '../../grader/explore/vary.ts';
import type { Item } from '../../grader/peers/actions.ts';
import { itemKey } from '../../grader/peers/items.ts';
import type { Random } from '../../grader/random-data.ts';
import { fill } from '../formula/evaluate.ts';
import { OVERHEAD, Scope } from '../formula/scope.ts';
import { LIMITS } from '../limits.ts';
import { LabMistake, placed } from '../mistake.ts';
import type { DataEntry, RecordField } from '../schema/data.ts';
import type { LabFile } from '../schema/lab.ts';
import { Fields, type Readers } from './fields.ts';
import { keptBy } from './messages.ts';

type Of<Kind> = Fields<Extract<DataEntry, { is: Kind }>>;
type Given = Record<string, unknown>;

const LOWEST = -Number.MAX_SAFE_INTEGER;
const ORDER_SIZE = 100;
const MOST_CHOICES = 10;

const singleValues = (random: Random): Readers<RecordField, 'is', unknown> => ({
  value: (f) => f.value('value'),
  random(f) {
    const min = f.integer('min', LOWEST);
    return random.integer(min, f.integer('max', min));
  },
  pick(f) {
    const choices = f.list('from');
    if (choices.length === 0) throw f.mistake('from', 'is empty, so there is nothing to pick');
    return random.pick(choices);
  },
  id: (f) => random.id(f.text('prefix')),
});

function boundsOf(f: Fields<{ min?: number | string; max?: number | string }>): [number, number] {
  const min = f.integer('min', 0, LIMITS.items) ?? 0;
  return [min, f.integer('max', min, LIMITS.items) ?? min];
}

function derivedList(f: Of<'list'>, random: Random): unknown[] {
  if (f.holds('if') === false) return [];
  const unwanted = new Set(f.list('except')?.map((item) => itemKey(item as Item)));
  let list = keptBy(f, f.list('of')).filter((item) => unwanted.size === 0 || !unwanted.has(itemKey(item as Item)));
  if (f.plain('shuffle')) list = random.shuffle(list);
  list = list.slice(0, f.integer('first'));
  list = list.slice(Math.max(0, list.length - (f.integer('last') ?? list.length)));
  return f.plain('as') === undefined ? list : list.map((item, index) => f.with({ item, index }).value('as'));
}

function readersFor(random: Random, vary: Vary): Readers<DataEntry, 'is', unknown> {
  const single = singleValues(random);

  /** `Vary` says what is wrong with a range in plain words already. */
  function ranged<Value>(draw: () => Value): Value {
    if (vary.ranges.length >= LIMITS.ranges)
      throw new LabMistake(`At most ${LIMITS.ranges} things may vary, since each adds plays.`);
    try {
      return draw();
    } catch (error) {
      throw error instanceof LabMistake ? error : new LabMistake(`${(error as Error).message}.`);
    }
  }

  /** The special fields of the records that this play adds. */
  const edgeCasesOf = (f: Of<'orders'> | Of<'records'>) =>
    (f as Of<'orders'>)
      .entries('edgeCases')
      .flatMap((edge) =>
        placed(edge.path, () =>
          ranged(() => vary.sometimes(edge.plain('when'))) ? (fill(edge.plain('items'), f.scope) as Given[]) : [],
        ),
      );

  function record(f: Of<'records'>, item: unknown, index: number, given: Given = {}) {
    const fields = f
      .with({ item, index })
      .entries('fields')
      .map((field) => {
        const name = field.plain('name');
        f.scope.spend(OVERHEAD + name.length);
        return [name, Object.hasOwn(given, name) ? given[name] : field.readBy('is', single)];
      });
    return { ...Object.fromEntries(fields), ...given };
  }

  return {
    ...single,
    orders(f) {
      const orders = random.orders(...boundsOf(f));
      f.scope.spend(ORDER_SIZE * orders.length);
      const more = () => f.value('with') as Given | undefined;
      return [
        ...orders.map((order) => ({ ...order, ...more() })),
        ...edgeCasesOf(f).map((given) => ({ ...random.order(given), ...more(), ...given })),
      ];
    },
    records(f) {
      if ((f.plain('for') === undefined) === (f.plain('min') === undefined))
        throw new LabMistake('Records need either `min` or `for`.');
      const records =
        f.list('for')?.map((item, index) => record(f, item, index)) ??
        random.list(...boundsOf(f), (index) => record(f, undefined, index));
      return [...records, ...edgeCasesOf(f).map((given, index) => record(f, undefined, records.length + index, given))];
    },
    list: (f) => derivedList(f, random),
    range: (f) =>
      ranged(() =>
        vary.integer(f.plain('when'), f.integer('min', LOWEST), f.integer('max', LOWEST), f.integer('usual', LOWEST)),
      ),
    duration: (f) =>
      ranged(() => vary.duration(f.plain('when'), f.duration('min'), f.duration('max'), f.duration('usual'))),
    oneOf(f) {
      const choices = f.list('choices', MOST_CHOICES);
      const isChoice = (choice: unknown) => typeof choice === 'string' || typeof choice === 'number';
      if (choices.length === 0 || !choices.every(isChoice))
        throw f.mistake('choices', 'must be one or more texts or numbers');
      return ranged(() => vary.oneOf(f.plain('when'), choices));
    },
    sometimes: (f) => ranged(() => vary.sometimes(f.plain('when'))),
  };
}

/** The data of one play. It is in a map of its own, so that no name can stand in for what a goal is given. */
export interface LabData {
  values: ReadonlyMap<string, unknown>;
}

export function readData(file: LabFile, random: Random, vary: Vary): LabData {
  const values = new Map<string, unknown>();
  const readers = readersFor(random, vary);
  for (const entry of new Fields(file, new Scope(values), [], file).entries('data')) {
    values.set(entry.plain('name'), entry.readBy('is', readers));
  }
  return { values };
}
