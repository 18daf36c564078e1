// Which plays a story gets. The ends of each range come first and on purpose, so that a verdict does not hang on luck.
import { DEFAULT_WRITE_MS } from '../../broker/core.ts';
import type { Random } from '../random-data.ts';
import { type TimingBounds, USUAL_HOP_MS } from '../world/timing.ts';
import type { Departure, StepMoment, Variation } from './variation.ts';
import type { Range } from './vary.ts';

/** Tried on purpose, for each step that may be cut at any moment. */
const MOST_MOMENTS = 16;

/** All that may vary in one story. */
export interface Space {
  ranges: Range[];
  /** For each step that may be cut, by name. */
  moments: Map<string, StepMoment[]>;
  timing?: TimingBounds;
}

export const USUAL_TIMING = { network: USUAL_HOP_MS, disk: DEFAULT_WRITE_MS };

/** Two significant digits, and whole seconds or minutes where that is near, so that a student can read it. */
export function roundedWithin(value: number, min: number, max: number, isDuration: boolean): number {
  const unit = (isDuration && [3_600_000, 60_000, 1000].find((ms) => value >= 3 * ms)) || 1;
  return Math.min(max, Math.max(min, Math.round(Number((value / unit).toPrecision(2))) * unit));
}

function endsOf({ name, kind, min, max, usual }: Range): Departure[] {
  const values = kind === 'choice' ? Array.from({ length: max + 1 }, (_, index) => index) : new Set([max, min]);
  return [...values].filter((value) => value !== usual).map((value) => ({ kind: 'value', name, value }));
}

/** The second of each kind of moment, where something has gone before and more is to come. Then the last, and the first. */
function telling(moments: StepMoment[]): StepMoment[] {
  const kinds = new Map<string, StepMoment[]>();
  for (const moment of moments) {
    const kind = typeof moment === 'string' ? moment : `${moment.type} ${moment.actor}`;
    const alike = kinds.get(kind) ?? [];
    kinds.set(kind, alike);
    alike.push(moment);
  }
  const often = [...kinds.values()].sort((a, b) => b.length - a.length);
  const chosen = [1, -1, 0].flatMap((place) => often.flatMap((alike) => alike.at(place) ?? []));
  return [...new Set(chosen)].slice(0, MOST_MOMENTS);
}

/** Small values are as likely as large ones are, by ratio, and each end comes one time in five. */
function drawn({ kind, min, max }: Range, random: Random): number {
  if (kind === 'choice') return random.integer(min, max);
  const share = Math.min(1, Math.max(0, random.integer(-333, 1333) / 1000));
  if (share === 0 || share === 1) return share ? max : min;
  return roundedWithin(min - 1 + (max - min + 1) ** share, min, max, kind === 'duration');
}

function slowest({ timing }: Space): Departure[] {
  const ends = { disk: timing?.diskMs ?? 0, network: timing?.networkMs ?? 0 };
  return (['disk', 'network'] as const).flatMap((kind) =>
    ends[kind] > USUAL_TIMING[kind] ? { kind, value: ends[kind] } : [],
  );
}

function seededPlay(space: Space, random: Random, turn: number): Variation {
  const seed = () => random.integer(1, 2 ** 31);
  const values = space.ranges.flatMap((range): Departure[] => {
    const value = drawn(range, random);
    return value === range.usual ? [] : [{ kind: 'value', name: range.name, value }];
  });
  return [
    { kind: 'data', seed: seed() },
    { kind: 'jitter', seed: seed() },
    // In turn both, the network alone and the disk alone, since each hides races that the other shows.
    ...slowest(space).filter((_, index) => turn % 3 !== index + 1),
    ...values,
    ...Array.from(
      space.moments,
      ([name, moments]): Departure => ({ kind: 'moment', name, moment: random.pick(moments) }),
    ),
  ];
}

export function planPlays(space: Space, seededCount: number, random: Random): Variation[] {
  const single = [
    ...space.ranges.flatMap(endsOf),
    ...slowest(space),
    { kind: 'reversed' } as const,
    ...[...space.moments].flatMap(([name, moments]) =>
      telling(moments).map((moment): Departure => ({ kind: 'moment', name, moment })),
    ),
  ];
  const allAtOnce = [...space.ranges.flatMap((range) => endsOf(range).slice(0, 1)), ...slowest(space)];
  return [
    ...single.map((departure) => [departure]),
    ...(allAtOnce.length > 1 ? [allAtOnce] : []),
    ...Array.from({ length: seededCount }, (_, turn) => seededPlay(space, random, turn)),
  ];
}
