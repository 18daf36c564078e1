import type { BrokerEvent } from '../../broker/events.ts';

/** A place within a step: its start, its end, or just after the `count`th event of one kind by one actor. */
export type StepMoment = 'start' | 'end' | { type: BrokerEvent['type']; actor: string; count: number };

/** One way in which a play differs from the usual one. A `name` is the phrase that the lab gave. */
export type Departure =
  | { kind: 'value'; name: string; value: number }
  | { kind: 'moment'; name: string; moment: StepMoment }
  | { kind: 'data'; seed: number }
  | { kind: 'network' | 'disk'; value: number }
  /** Each packet and each write takes a time of its own, and ties fall by chance. */
  | { kind: 'jitter'; seed: number }
  /** Every tie falls the other way. */
  | { kind: 'reversed' };

/** With the lab, the source and the seed, this decides a play. The usual play has no departures. Plain data. */
export type Variation = Departure[];

export function departureOf<Kind extends Departure['kind']>(variation: Variation, kind: Kind, name?: string) {
  return variation.find(
    (each): each is Departure & { kind: Kind } => each.kind === kind && (!('name' in each) || each.name === name),
  );
}
