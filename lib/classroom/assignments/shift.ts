// Moves dates by whole days. Uses nothing of the server, so a preview can show what will be stored.
import { Temporal } from 'temporal-polyfill';
import type { Values } from '../../sync/edit.ts';
import { isDate } from './fields.ts';

export const zoned = (at: Date, timeZone: string) =>
  Temporal.Instant.fromEpochMilliseconds(at.getTime()).toZonedDateTimeISO(timeZone);

/** By the clock on the wall, so that 09:00 stays 09:00 across a change to summer time. A skipped hour moves later. */
export function shifted(at: Date, days: number, timeZone: string): Date {
  return new Date(zoned(at, timeZone).add({ days }).epochMilliseconds);
}

/** An assignment's settings with every date moved: its own, its sections' and those of release. */
export function shiftedValues(values: Values, days: number, timeZone: string): Values {
  const dates = Object.entries(values)
    .flatMap(([field, at]) => (at !== null && isDate(field) ? { field, at: new Date(at) } : []))
    .sort((a, b) => +a.at - +b.at);
  const moved = { ...values };
  let earlier: { from: number; to: number } | undefined;
  for (const { field, at } of dates) {
    let to = +shifted(at, days, timeZone);
    // Around a change of the clocks, a later time can land before an earlier one. It then keeps its distance.
    if (earlier && to <= earlier.to) to = earlier.to + (+at - earlier.from);
    moved[field] = new Date(to).toISOString();
    earlier = { from: +at, to };
  }
  return moved;
}
