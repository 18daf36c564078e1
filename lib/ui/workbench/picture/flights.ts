import type { BrokerEvent } from '../../../broker/events.ts';
import { messageOf } from '../../../grader/explain/describe-event.ts';
import type { History } from '../../../grader/history/history.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import type { Replay } from '../replay.ts';
import { countWhile, FLIGHT_MS, type Span } from '../timeline/schedule.ts';
import { journeyOf, linkId, type PlaceId } from './graph.ts';
import { bottomOf, type Layout, rightOf } from './layout.ts';
import type { Wire } from './wires.ts';

/** A message on the move: along wires until its event happens, or falling away afterwards. */
export interface Flight extends Span {
  key: string;
  event: number;
  message: MessageRecord;
  path: string;
  motion: 'forward' | 'backward' | 'fall';
}

/** Closer than this, messages on one path would hide each other, so only the first is drawn. */
const LEAST_SPACING_MS = 110;
/** Over all paths, unless the same message is being copied. It keeps a flood to a few dozen on screen. */
const LEAST_FLOOD_SPACING_MS = 24;
const MOST_AT_ONCE = 60;

/** The links that this event uses. A requeue goes against its link. */
export function linksUsedBy(history: History, event: BrokerEvent): string[] {
  const journey = journeyOf(history, event);
  if (event.type === 'requeued') journey.reverse();
  if (event.type === 'published') return [linkId(`publisher:${event.actor}`, `exchange:${event.message.exchange}`)];
  return journey.slice(1).map((to, index) => linkId(journey[index] ?? to, to));
}

function placeOfFall(history: History, event: BrokerEvent): PlaceId | undefined {
  if (event.type === 'unroutable' || event.type === 'refused') return journeyOf(history, event).at(-1);
  if (event.type !== 'removed' || event.fate === 'acked' || event.fate === 'dead-lettered') return undefined;
  return `queue:${history.copies.get(event.copy)?.queue.info.name}`;
}

/** Every flight of the run, in order of their events. */
export function flightsOf({ history, schedule }: Replay, layout: Layout, wires: Map<string, Wire>): Flight[] {
  const flights: Flight[] = [];
  const lastOnPath = new Map<string, number>();
  for (const event of history.events) {
    const message = event.type === 'published' ? undefined : messageOf(history, event);
    if (!message) continue;
    const position = schedule.positions[event.id] ?? 0;
    const add = (motion: Flight['motion'], path: string, from: number, to: number) => {
      if (!path || position - (lastOnPath.get(path) ?? Number.NEGATIVE_INFINITY) < LEAST_SPACING_MS) return;
      const last = flights.at(-1);
      if (last && last.message !== message && position - (schedule.positions[last.event] ?? 0) < LEAST_FLOOD_SPACING_MS)
        return;
      lastOnPath.set(path, position);
      flights.push({ key: `${event.id} ${motion}`, event: event.id, message, motion, path, from, to });
    };
    const path = linksUsedBy(history, event)
      .flatMap((id) => wires.get(id)?.path ?? [])
      .join('')
      .replace(/(?!^)M/g, 'L');
    const departure = Math.max(schedule.departures[event.id] ?? 0, position - FLIGHT_MS);
    add(event.type === 'requeued' ? 'backward' : 'forward', path, departure, position);

    const place = placeOfFall(history, event);
    const box = place && layout.boxes.get(place);
    if (!box) continue;
    const x = event.type === 'refused' ? box.left : rightOf(box) - 28;
    add(
      'fall',
      `M${x} ${Math.max(box.top + box.height / 2, bottomOf(box) - 54)}q18 4 26 62`,
      position,
      position + FLIGHT_MS,
    );
  }
  return flights;
}

export function flightsAt(flights: Flight[], positions: number[], position: number): Flight[] {
  const before = (limit: number) => countWhile(flights, (flight) => (positions[flight.event] ?? 0) < limit);
  return flights
    .slice(before(position - FLIGHT_MS), before(position + FLIGHT_MS))
    .filter((flight) => flight.from < position && position < flight.to)
    .slice(0, MOST_AT_ONCE);
}
