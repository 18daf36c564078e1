/** A virtual host as places and wires, for drawing. It is plain data, so it can leave a worker. */
import type { LeftOut } from '../broker/definitions/left-out.ts';
import type { QueueSettings } from '../broker/events.ts';
import { isBuiltIn } from '../broker/routing/exchanges.ts';
import { formatValue } from '../grader/explain/words.ts';
import { type Address, messageTo, type Router } from './router.ts';
import type { Facts, QueueFacts, Topology } from './topology.ts';

export interface Place {
  kind: Facts['kind'];
  name: string;
  /** Of a place that the broker does not have: `left out` or `missing`. */
  type: string;
  isAbsent: boolean;
  durable: boolean;
  autoDelete: boolean;
  settings: QueueSettings;
  /** The names of the policies that apply. */
  policies: string[];
  /** The places that its dead letters pass and reach. */
  onward: number[];
}

/** Its ends are positions in `places`. */
export interface Wire {
  kind: 'binding' | 'dead-letter' | 'alternate';
  from: number;
  to: number;
  label: string;
}

export interface Outline {
  places: Place[];
  wires: Wire[];
  queueCount: number;
  leftOut: LeftOut[];
}

export function outlineOf(topology: Topology, router: Router, addressesOf: (queue: QueueFacts) => Address[]): Outline {
  const places: Place[] = [];
  const ids = { queue: new Map<string, number>(), exchange: new Map<string, number>() };
  function idOf(kind: Place['kind'], name: string): number {
    const known = ids[kind].get(name);
    if (known !== undefined) return known;
    const facts = topology.find(kind, name);
    const absence = topology.omitted[kind].has(name) ? 'left out' : 'missing';
    ids[kind].set(name, places.length);
    places.push({
      kind,
      name,
      type: (facts?.kind === 'queue' ? facts.type : facts?.entry.type) ?? absence,
      isAbsent: !facts,
      durable: facts?.entry.durable ?? false,
      autoDelete: facts?.entry.auto_delete ?? false,
      settings: facts?.kind === 'queue' ? facts.settings : {},
      policies: facts?.applied.map((policy) => policy.name) ?? [],
      onward: [],
    });
    return places.length - 1;
  }

  for (const name of topology.exchanges.keys()) if (!isBuiltIn(name)) idOf('exchange', name);
  for (const name of topology.queues.keys()) idOf('queue', name);
  for (const kind of ['exchange', 'queue'] as const) for (const name of topology.omitted[kind]) idOf(kind, name);
  const wires = topology.definitions.bindings.map((binding): Wire => {
    const { type } = topology.exchanges.get(binding.source)?.entry ?? {};
    const label = type === 'headers' ? formatValue(binding.arguments) : type === 'fanout' ? '' : binding.routing_key;
    return {
      kind: 'binding',
      from: idOf('exchange', binding.source),
      to: idOf(binding.destination_type, binding.destination),
      label,
    };
  });
  for (const [name, { alternate }] of topology.exchanges) {
    const from = ids.exchange.get(name);
    if (from !== undefined && alternate !== undefined)
      wires.push({ kind: 'alternate', from, to: idOf('exchange', alternate), label: '' });
  }
  for (const [name, queue] of topology.queues) {
    const { deadLetterExchange: exchange, deadLetterRoutingKey: key } = queue.settings;
    if (exchange === undefined) continue;
    const from = idOf('queue', name);
    const to = exchange === '' && key !== undefined ? idOf('queue', key) : idOf('exchange', exchange);
    const hops = addressesOf(queue).flatMap((address) => router.hopsFrom(queue, messageTo(address)));
    const passed = hops.flatMap((hop) => [
      ...hop.path.map(({ source }) => idOf('exchange', source)),
      idOf('queue', hop.queue.entry.name),
    ]);
    wires.push({ kind: 'dead-letter', from, to, label: exchange === '' ? '' : (key ?? '') });
    Object.assign(places[from] ?? {}, { onward: [...new Set([to, ...passed])] });
  }
  return { places, wires, queueCount: topology.queues.size, leftOut: topology.leftOut };
}
