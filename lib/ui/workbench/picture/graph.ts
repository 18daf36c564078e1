// Everything that ever appears in a run, so that nothing moves in the picture as time passes.
import type { BindingInfo, BrokerEvent, QueueSettings } from '../../../broker/events.ts';
import { formatValue } from '../../../grader/explain/words.ts';
import type { History } from '../../../grader/history/history.ts';
import type { BindingRecord, CopyRecord, MessageRecord, QueueRecord } from '../../../grader/history/records.ts';
import type { ProgramRun } from '../../../grader/report.ts';
import { countWhile } from '../timeline/schedule.ts';

export const LANES = ['publisher', 'exchange', 'queue', 'consumer'] as const;
export type Lane = (typeof LANES)[number];

/** A queue that is deleted and declared again is one place. A program that publishes and consumes is two. */
export type PlaceId = `${Lane}:${string}`;

export interface Place {
  id: PlaceId;
  lane: Lane;
  name: string;
  /** For a queue, each one that has had the name, oldest first. */
  queues: QueueRecord[];
}

export interface Link {
  id: string;
  from: PlaceId;
  to: PlaceId;
  bindings: BindingRecord[];
}

export interface Graph {
  places: Map<PlaceId, Place>;
  links: Map<string, Link>;
  /** The messages that an exchange could not route, or that a queue refused. */
  turnedAway: Map<PlaceId, { event: number; message: MessageRecord }[]>;
  /** By consumer name, the events that gave it a message. */
  received: Map<string, number[]>;
  /** The programs' names, in the order that they started. */
  starts: string[];
}

export const linkId = (from: PlaceId, to: PlaceId) => `${from}\n${to}`;
export const laneOf = (id: PlaceId) => id.slice(0, id.indexOf(':')) as Lane;

export const queuePlaces = ({ places }: Graph) => [...places.values()].filter(({ lane }) => lane === 'queue');

const destinationOf = (binding: BindingInfo): PlaceId => `${binding.destinationKind}:${binding.destination}`;

export function bindingLabel({ routingKey, arguments: table }: BindingInfo): string {
  const headers = Object.entries(table).filter(([key]) => !key.startsWith('x-'));
  return headers.map(([key, value]) => `${key}=${formatValue(value).replaceAll('"', '')}`).join(' ') || routingKey;
}

export const settingsOver = ({ info, changes }: QueueRecord): QueueSettings[] => [
  info.settings,
  ...changes.flatMap((change) => (change.type === 'queue-settings-changed' ? change.settings : [])),
];

const actorOf = (history: History, connection: number) => history.connections.get(connection)?.actor ?? 'client';

function waysIn(history: History, { published, death, info }: MessageRecord): PlaceId[] {
  const source: PlaceId =
    published.type === 'published'
      ? `publisher:${actorOf(history, published.connection)}`
      : `queue:${death?.queue.info.name}`;
  return [source, `exchange:${info.exchange}`];
}

/** A copy in a requeue loop has tens of thousands of events, and this is asked of each requeue. */
function deliveryBefore({ events }: CopyRecord, eventId: number): BrokerEvent | undefined {
  let index = countWhile(events, ({ id }) => id < eventId) - 1;
  while (index >= 0 && events[index]?.type !== 'delivered') index--;
  return events[index];
}

/** The places that a message passes through in this event, in order. Empty if nothing travels. */
export function journeyOf(history: History, event: BrokerEvent): PlaceId[] {
  const copy = 'copy' in event ? history.copies.get(event.copy) : undefined;
  if (copy) {
    const queue: PlaceId = `queue:${copy.queue.info.name}`;
    if (event.type === 'delivered') return [queue, `consumer:${actorOf(history, event.connection)}`];
    if (event.type === 'read') return [queue, `consumer:${history.consumers.get(event.consumer)?.actor}`];
    if (event.type === 'requeued') {
      const delivery = deliveryBefore(copy, event.id);
      return delivery ? journeyOf(history, delivery).reverse() : [];
    }
    if (event.type !== 'enqueued') return [];
    const exchanges = event.route.flatMap((id): PlaceId[] => {
      const source = history.bindings.get(id)?.info.source;
      return source === undefined || source === copy.message.info.exchange ? [] : [`exchange:${source}`];
    });
    return [...waysIn(history, copy.message), ...new Set(exchanges), queue];
  }
  if (event.type !== 'unroutable' && event.type !== 'refused' && event.type !== 'replied') return [];
  const message = history.messages.get(event.message);
  const way = message ? waysIn(history, message) : [];
  if (event.type === 'replied') return [...way, `consumer:${actorOf(history, event.connection)}`];
  return event.type === 'refused' ? [...way, `queue:${history.queues.get(event.queue)?.info.name}`] : way;
}

export const turnedAwayAt = (graph: Graph, place: PlaceId, eventCount: number) =>
  (graph.turnedAway.get(place) ?? []).filter(({ event }) => event < eventCount);

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

function refusedConsumers(history: History): string[] {
  return history.events
    .filter((event) => event.type === 'channel-closed' || event.type === 'connection-closed')
    .filter(({ reason }) => reason?.method === 'basic.consume' || reason?.method === 'basic.get')
    .map(({ connection }) => actorOf(history, connection));
}

export function graphOf(history: History, programs: ProgramRun[]): Graph {
  const graph: Graph = {
    places: new Map(),
    links: new Map(),
    turnedAway: new Map(),
    received: new Map(),
    starts: programs.map(({ name }) => name),
  };
  function place(id: PlaceId): Place {
    const found = graph.places.get(id) ?? { id, lane: laneOf(id), name: id.slice(id.indexOf(':') + 1), queues: [] };
    graph.places.set(id, found);
    return found;
  }
  function link(from: PlaceId, to: PlaceId): Link {
    const id = linkId(place(from).id, place(to).id);
    const found = graph.links.get(id) ?? { id, from, to, bindings: [] };
    graph.links.set(id, found);
    return found;
  }

  for (const { info } of history.exchanges) place(`exchange:${info.name}`);
  for (const queue of history.queues.values()) {
    const { id, queues } = place(`queue:${queue.info.name}`);
    queues.push(queue);
    for (const { deadLetterExchange } of settingsOver(queue)) {
      if (deadLetterExchange !== undefined) link(id, `exchange:${deadLetterExchange}`);
    }
    for (const consumer of queue.consumers) link(id, `consumer:${consumer.actor}`);
  }
  for (const binding of history.bindings.values()) {
    link(`exchange:${binding.info.source}`, destinationOf(binding.info)).bindings.push(binding);
  }
  for (const event of history.events) {
    if (event.type === 'requeued') continue;
    const journey = journeyOf(history, event);
    for (const [index, to] of journey.slice(1).entries()) link(journey[index] ?? to, to);
    const end = journey.at(-1);
    if (end && laneOf(end) === 'consumer') append(graph.received, place(end).name, event.id);
    const message = (event.type === 'unroutable' || event.type === 'refused') && history.messages.get(event.message);
    if (end && message) append(graph.turnedAway, end, { event: event.id, message });
  }
  for (const { began } of history.blocks) place(`publisher:${began.actor}`);
  for (const name of refusedConsumers(history)) place(`consumer:${name}`);
  const clients = new Set([...history.connections.values()].map(({ actor }) => actor));
  for (const { name, file, outcome } of programs) {
    if (graph.places.has(`consumer:${name}`) || graph.places.has(`publisher:${name}`)) continue;
    if (file !== null) place(`publisher:${name}`);
    // A peer that only declared is scenery. One that was left waiting was waiting to consume.
    else if (clients.has(name) && (outcome === 'idle' || outcome === 'stopped')) place(`consumer:${name}`);
    else if (clients.has(name) && outcome === 'threw') place(`publisher:${name}`);
  }
  return graph;
}

/** The place that an event is chiefly about. */
export function placeOf(history: History, event: BrokerEvent): PlaceId | undefined {
  const end = journeyOf(history, event).at(-1);
  if (end) return end;
  if ('copy' in event) return `queue:${history.copies.get(event.copy)?.queue.info.name}`;
  if ('queue' in event) {
    return `queue:${typeof event.queue === 'number' ? history.queues.get(event.queue)?.info.name : event.queue.name}`;
  }
  if (event.type === 'exchange-declared') return `exchange:${event.exchange.name}`;
  if (event.type === 'bound') return destinationOf(event.binding);
  if (event.type === 'consumer-started') return `consumer:${event.actor}`;
  return 'connection' in event ? `publisher:${actorOf(history, event.connection)}` : undefined;
}
