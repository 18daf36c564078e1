/** Where a queue's dead letters go, as the engine routes them through the whole virtual host. */
import type { Core } from '../broker/core.ts';
import { createDeadLetter, NO_COPY } from '../broker/dead-letter.ts';
import { addBinding, addExchange, addQueue } from '../broker/definitions/declare.ts';
import type { BindingEntry } from '../broker/definitions/entries.ts';
import type { DeathReason, PlainTable } from '../broker/events.ts';
import { fromPlainTable } from '../broker/fields.ts';
import { createMessage, type Message } from '../broker/message.ts';
import { route } from '../broker/routing/route.ts';
import { emptyBroker, type QueueFacts, type Topology } from './topology.ts';

/** Of the queues that one dead letter reaches, so many are followed. */
const MOST_TARGETS = 8;

/** How a publisher reaches a queue. Without a binding, through the default exchange. */
export interface Address {
  binding?: BindingEntry;
  key: string;
  headers: PlainTable;
  /** The binding takes any key, and this one was chosen because its dead letters arrive. */
  isGuess?: boolean;
}

export interface Hop {
  queue: QueueFacts;
  path: BindingEntry[];
  letter: Message;
}

export const readsKeys = (type = '') => type === 'direct' || type === 'topic';

export const messageTo = ({ binding, key, headers }: Address): Message =>
  createMessage(binding?.source ?? '', key, {
    properties: { headers: fromPlainTable(headers) },
    propertyBytes: 0,
    body: new Uint8Array(0),
  });

export class Router {
  private readonly core: Core;
  private readonly bindings = new Map<number, BindingEntry>();
  private readonly reasons: DeathReason[];

  constructor(private readonly topology: Topology) {
    const core = emptyBroker(topology.release);
    this.core = core;
    for (const { entry, alternate } of topology.exchanges.values()) {
      addExchange(core, entry);
      Object.assign(core.exchanges.get(entry.name) ?? {}, { alternate });
    }
    // These queues never get a message, so they need only a name and the settings that address a dead letter.
    for (const [name, { settings }] of topology.queues) {
      addQueue(core, { name, durable: true, auto_delete: false, arguments: {} });
      Object.assign(core.queues.get(name) ?? {}, { settings });
    }
    const alike = new Map<string, number>();
    for (const binding of topology.bindings) {
      const { type } = topology.exchanges.get(binding.source)?.entry ?? {};
      const rule = readsKeys(type) ? binding.routing_key : type === 'headers' && binding.arguments;
      const key = JSON.stringify([binding.source, rule]);
      const count = alike.get(key) ?? 0;
      if (count === MOST_TARGETS) continue;
      alike.set(key, count + 1);
      addBinding(core, binding);
      if (!this.bindings.has(core.lastId.binding)) this.bindings.set(core.lastId.binding, binding);
    }
    // A headers exchange can tell the reasons apart.
    const readsHeaders = topology.bindings.some(({ arguments: args }) => String(args['x-match']).endsWith('-with-x'));
    this.reasons = readsHeaders ? ['rejected', 'expired', 'maxlen', 'delivery_limit'] : ['rejected'];
  }

  /** Where the message goes if it dies in this queue, for any reason. */
  hopsFrom({ entry, settings }: QueueFacts, message: Message): Hop[] {
    const { core } = this;
    const [source, exchange] = [core.queues.get(entry.name), core.exchanges.get(settings.deadLetterExchange ?? '')];
    if (!source || !exchange || settings.deadLetterExchange === undefined) return [];
    return this.reasons.flatMap((reason) => {
      const letter = createDeadLetter(core, source, message, reason, NO_COPY);
      const targets = route(core, exchange, letter).slice(0, MOST_TARGETS);
      return targets.flatMap((target) => {
        const queue = this.topology.queues.get(target.queue.name);
        return queue ? { queue, letter, path: target.bindings.flatMap((id) => this.bindings.get(id) ?? []) } : [];
      });
    });
  }
}
