// A run's virtual time is useless for watching: a hundred things happen in one millisecond, then nothing for a minute.
// A schedule gives each event a `position`, in milliseconds of playback, and everything on screen follows from that.
import type { BrokerEvent } from '../../../broker/events.ts';
import { isAbnormalClose, messageOf } from '../../../grader/explain/describe-event.ts';
import type { History } from '../../../grader/history/history.ts';
import type { Moment } from '../../../grader/report.ts';

export interface Span {
  from: number;
  to: number;
}

export interface Gap extends Span {
  idleMs: number;
}

export interface Schedule {
  /** Where each event has just happened. Strictly increasing. */
  positions: number[];
  /** For each event, the earliest position at which its message may set off. */
  departures: number[];
  /** Compressed idle time. */
  gaps: Gap[];
  /** Virtual time is linear between these. */
  knots: { position: number; at: number }[];
  length: number;
}

type Pace = 'quiet' | 'traffic' | 'change' | 'fault';

export const FLIGHT_MS = 700;
const IDLE_FROM_MS = 250;
const BEAT_MS: Record<Pace, number> = { quiet: 8, traffic: 170, change: 320, fault: 800 };
/** The most playback that each kind may take in all, so that a big run plays faster rather than longer. */
const BUDGET_MS = { quiet: 1000, traffic: 9000, change: 5000, fault: 6000, idle: 7000 };

export function paceOf(event: BrokerEvent): Pace {
  switch (event.type) {
    case 'node-stopped':
    case 'node-started':
    case 'disk-lost':
    case 'alarm-raised':
    case 'alarm-cleared':
      return 'fault';
    case 'channel-closed':
      return isAbnormalClose(event) ? 'fault' : 'quiet';
    case 'broker-started':
    case 'channel-opened':
    case 'published':
    case 'dead-letter-published':
    case 'stored':
    case 'confirmed':
      return 'quiet';
    default:
      return 'message' in event || 'copy' in event ? 'traffic' : 'change';
  }
}

const TRAVELS = new Set(['enqueued', 'unroutable', 'refused', 'delivered', 'read', 'requeued']);

const idleBeat = (idleMs: number) =>
  idleMs < IDLE_FROM_MS ? 0 : Math.min(1800, 400 + 500 * Math.log10(idleMs / IDLE_FROM_MS));

function squeezeToBudget(events: BrokerEvent[], endedAt: number): typeof BUDGET_MS {
  const wanted = { quiet: 0, traffic: 0, change: 0, fault: 0, idle: 0 };
  let at = 0;
  for (const event of events) {
    wanted[paceOf(event)] += BEAT_MS[paceOf(event)];
    wanted.idle += idleBeat(event.at - at);
    at = event.at;
  }
  wanted.idle += idleBeat(endedAt - at);
  const factor = (kind: keyof typeof wanted) => Math.min(1, BUDGET_MS[kind] / wanted[kind]);
  return {
    quiet: factor('quiet'),
    traffic: factor('traffic'),
    change: factor('change'),
    fault: factor('fault'),
    idle: factor('idle'),
  };
}

/** A `live` schedule is never squeezed, so what has been played keeps its place as the log grows. */
export function scheduleOf(history: History, endedAt: number, live = false): Schedule {
  const squeeze = squeezeToBudget(live ? [] : history.events, live ? 0 : endedAt);
  const schedule: Schedule = { positions: [], departures: [], gaps: [], knots: [{ position: 0, at: 0 }], length: 0 };
  const landings = new Map<number, number>();
  let settled = 0;
  let now = 0;

  function idleUntil(at: number) {
    const beat = idleBeat(at - now) * squeeze.idle;
    if (beat > 0) {
      schedule.gaps.push({ from: schedule.length, to: schedule.length + beat, idleMs: at - now });
      schedule.length += beat;
      schedule.knots.push({ position: schedule.length, at });
      settled = schedule.length;
    }
    now = Math.max(now, at);
  }

  let previous: Pace = 'quiet';
  for (const event of history.events) {
    idleUntil(event.at);
    const pace = paceOf(event);
    // A fault's beat comes after it as well as before, to give the eye time to take it in.
    const held = previous === 'fault' ? BEAT_MS.fault * squeeze.fault : 0;
    schedule.length += Math.max(held, BEAT_MS[pace] * squeeze[pace]);
    const message = TRAVELS.has(event.type) ? messageOf(history, event) : undefined;
    const origin = message?.death && schedule.positions[message.death.event.id];
    const departure = Math.max(settled, origin ?? 0, landings.get(message?.info.id ?? -1) ?? 0);
    // The copies of one publish set off together, so only a later hop waits for the one before.
    if (message)
      schedule.length = Math.max(
        schedule.length,
        departure + FLIGHT_MS * Math.min(squeeze.traffic, squeeze.change, squeeze.idle),
      );
    if (message && history.events[event.id + 1]?.type !== 'enqueued') landings.set(message.info.id, schedule.length);
    if (pace === 'change' || pace === 'fault') settled = schedule.length;
    schedule.positions.push(schedule.length);
    schedule.departures.push(departure);
    schedule.knots.push({ position: schedule.length, at: now });
    previous = pace;
  }
  idleUntil(endedAt);
  schedule.length += FLIGHT_MS;
  schedule.knots.push({ position: schedule.length, at: now });
  return schedule;
}

/** How many items from the start satisfy `test`, which must hold for a prefix and no more. */
export function countWhile<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const eventCountAt = (schedule: Schedule, position: number) =>
  countWhile(schedule.positions, (happened) => happened <= position);

function interpolate({ knots }: Schedule, known: 'position' | 'at', value: number): number {
  const wanted = known === 'at' ? 'position' : 'at';
  const index = countWhile(knots, (knot) => knot[known] < value);
  const [before, after] = [knots[index - 1], knots[index]];
  if (!before || !after) return (before ?? after)?.[wanted] ?? 0;
  return after[wanted] - ((after[wanted] - before[wanted]) * (after[known] - value)) / (after[known] - before[known]);
}

/** The virtual time on show at a position. */
export const clockAt = (schedule: Schedule, position: number) => interpolate(schedule, 'position', position);

export function positionOfMoment(schedule: Schedule, { at, eventCount }: Moment): number {
  const earliest = schedule.positions[eventCount - 1] ?? 0;
  const latest = schedule.positions[eventCount] ?? schedule.length;
  return Math.min(latest, Math.max(earliest, interpolate(schedule, 'at', at)));
}

const isWorthAStep = (event: BrokerEvent) =>
  event.type !== 'channel-opened' && (event.type !== 'channel-closed' || isAbnormalClose(event));

/** The position of the next or previous event that is worth stopping at, or else the run's end or start. */
export function stepFrom(schedule: Schedule, events: BrokerEvent[], position: number, direction: 1 | -1): number {
  const happened = countWhile(schedule.positions, (at) => (direction > 0 ? at <= position : at < position));
  let index = direction > 0 ? happened : happened - 1;
  for (let event = events[index]; event && !isWorthAStep(event); event = events[index]) index += direction;
  return schedule.positions[index] ?? (direction > 0 ? schedule.length : 0);
}
