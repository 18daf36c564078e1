// Between instants and what a `datetime-local` input holds. Temporal is large, so keep this out of lesson pages.
import { Temporal } from 'temporal-polyfill';
import type { Instant } from '../../classroom/classes/format-instant.ts';

export function wallClockOf(at: Instant, zone: string): string {
  const zoned = Temporal.Instant.fromEpochMilliseconds(new Date(at).getTime()).toZonedDateTimeISO(zone);
  return zoned.toPlainDateTime().toString({ smallestUnit: 'minute' });
}

/** The instants at which clocks in the zone show this time: none in a skipped hour, and two in a repeated one. */
export function instantsAt(wallClock: string, zone: string): string[] {
  const plain = Temporal.PlainDateTime.from(wallClock);
  const instants = (['earlier', 'later'] as const)
    .map((disambiguation) => plain.toZonedDateTime(zone, { disambiguation }))
    .filter((zoned) => zoned.toPlainDateTime().equals(plain))
    .map((zoned) => new Date(zoned.epochMilliseconds).toISOString());
  return [...new Set(instants)];
}
