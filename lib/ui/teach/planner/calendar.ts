// Places dates on the timeline. Days are counted on the wall's calendar, so a clock change bends no week.
import type { Instant } from '../../../classroom/classes/format-instant.ts';
import { wallClockOf } from '../../kit/wall-clock.ts';

const DAY_MS = 86_400_000;
/** Day 0, the first of January 1970, was a Thursday. */
const MONDAY = 4;

export interface Dated {
  opensAt: string | null;
  dueAt: string | null;
  closesAt: string | null;
}

/** With the time of day as its fraction. */
export const dayAt = (at: Instant, zone: string) => Date.parse(`${wallClockOf(at, zone)}Z`) / DAY_MS;

/** Of a date such as 2027-03-08. */
export const dayOn = (date: string) => Date.parse(date) / DAY_MS;

const names = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', weekday: 'short', day: 'numeric', month: 'short' });

export function namesOfDay(day: number) {
  const parts = names.formatToParts(Math.round(day * DAY_MS));
  const { weekday = '', month, day: number } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return { weekday, date: `${number} ${month}` };
}

/** "Mon 8 Mar, 09:00". The page names the zone once. */
function shortTime(at: Instant, zone: string): string {
  const { weekday, date } = namesOfDay(dayAt(at, zone));
  return `${weekday} ${date}, ${wallClockOf(at, zone).slice(-5)}`;
}

export function datesText({ opensAt, dueAt, closesAt }: Dated, zone: string): string {
  const deadline = dueAt ?? closesAt;
  if (opensAt && deadline) return `${shortTime(opensAt, zone)} – ${shortTime(deadline, zone)}`;
  if (opensAt) return `From ${shortTime(opensAt, zone)}`;
  return deadline ? `Until ${shortTime(deadline, zone)}` : 'No dates';
}

export interface Week<Item> {
  /** Its first day. Null for the work that has no dates. */
  start: number | null;
  items: Item[];
}

/** By the week in which each opens, or else is due. Weeks begin on the weekday on which most work opens. */
export function inWeeks<Item extends Dated>(items: Item[], zone: string): Week<Item>[] {
  const weekdayOf = (day: number) => ((Math.floor(day) % 7) + 7) % 7;
  const openings = items.flatMap(({ opensAt }) => (opensAt ? weekdayOf(dayAt(opensAt, zone)) : []));
  const countOf = (weekday: number) => openings.filter((each) => each === weekday).length;
  const first = openings.reduce((best, each) => (countOf(each) > countOf(best) ? each : best), MONDAY);
  const placed = items
    .map((item) => {
      const at = item.opensAt ?? item.dueAt ?? item.closesAt;
      return { item, day: at ? dayAt(at, zone) : Number.MAX_SAFE_INTEGER, isDated: at !== null };
    })
    .sort((a, b) => a.day - b.day);
  const weeks = new Map<number | null, Item[]>();
  for (const { item, day, isDated } of placed) {
    const start = isDated ? Math.floor(day) - weekdayOf(day - first) : null;
    weeks.set(start, [...(weeks.get(start) ?? []), item]);
  }
  return [...weeks].map(([start, items]) => ({ start, items }));
}
