import { roundedWithin, USUAL_TIMING } from './plan.ts';
import type { Departure, Variation } from './variation.ts';
import type { Range } from './vary.ts';

/** For each number. Every one costs a play, and a student needs only its size. */
const HALVINGS = 5;

/** What is hardest to picture goes first. */
const DROP_ORDER: Departure['kind'][] = ['jitter', 'data', 'reversed', 'network', 'disk', 'value', 'moment'];

type Amount = Extract<Departure, { value: number }>;

function scaleOf(departure: Amount, ranges: Range[]): Pick<Range, 'kind' | 'usual'> | undefined {
  if (departure.kind !== 'value') return { kind: 'duration', usual: USUAL_TIMING[departure.kind] };
  return ranges.find(({ name }) => name === departure.name);
}

/** Halfway by ratio, since a range may run from a second to a day. */
function between(a: number, b: number, isDuration: boolean): number {
  const [low, high] = [Math.min(a, b), Math.max(a, b)];
  return roundedWithin(low > 0 ? Math.sqrt(low * high) : (low + high) / 2, low, high, isDuration);
}

/** The fewest and smallest departures from the usual play that still fail. `variation` fails, and the usual play does not. */
export async function shrink(
  variation: Variation,
  ranges: Range[],
  fails: (variation: Variation) => Promise<boolean>,
): Promise<Variation> {
  let smallest = variation;
  const tries = async (smaller: Variation) => {
    const doesFail = smaller.length > 0 && (await fails(smaller));
    if (doesFail) smallest = smaller;
    return doesFail;
  };
  const inOrder = variation.toSorted((a, b) => DROP_ORDER.indexOf(a.kind) - DROP_ORDER.indexOf(b.kind));
  for (const departure of inOrder) await tries(smallest.filter((each) => each !== departure));

  for (const [index, departure] of smallest.entries()) {
    if (!('value' in departure)) continue;
    const scale = scaleOf(departure, ranges);
    if (!scale || scale.kind === 'choice') continue;
    let [passing, failing] = [scale.usual, departure.value];
    for (let turn = 0; turn < HALVINGS; turn++) {
      const value = between(passing, failing, scale.kind === 'duration');
      if (value === passing || value === failing) break;
      if (await tries(smallest.with(index, { ...departure, value }))) failing = value;
      else passing = value;
    }
  }
  return smallest;
}
