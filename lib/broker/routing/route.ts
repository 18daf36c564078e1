import type { Core } from '../core.ts';
import type { Message } from '../message.ts';
import type { Queue } from '../queues/queue.ts';
import type { Exchange } from './exchanges.ts';

export interface Target {
  queue: Queue;
  /** The ids of the bindings that led there. */
  bindings: readonly number[];
}

const DIRECTLY: readonly number[] = [];

function routeByName(core: Core, message: Message): Target[] {
  const targets: Target[] = [];
  for (const name of message.routingKeys.length > 1 ? new Set(message.routingKeys) : message.routingKeys) {
    const queue = core.queues.get(name);
    if (queue?.isRoutable) targets.push({ queue, bindings: DIRECTLY });
  }
  return targets;
}

/** The queues that a message reaches, each once, through any chain of exchanges and alternate exchanges. */
export function route(core: Core, first: Exchange, message: Message): Target[] {
  if (first.name === '') return routeByName(core, message);
  const targets = new Map<Queue, Target>();
  // A Map also yields what is added while it is being read, and adding only what is absent ends cycles.
  const exchanges = new Map<Exchange, readonly number[]>().set(first, DIRECTLY);
  for (const [exchange, path] of exchanges) {
    const matches = exchange.matcher.match(message);
    const alternate = matches.length === 0 ? exchange.alternate : undefined;
    const fallback = alternate === undefined ? undefined : core.exchanges.get(alternate);
    if (fallback && !exchanges.has(fallback)) exchanges.set(fallback, path);
    for (const { id, destination } of matches) {
      if (destination.kind === 'exchange') {
        if (!exchanges.has(destination)) exchanges.set(destination, [...path, id]);
      } else if (destination.isRoutable && !targets.has(destination)) {
        targets.set(destination, { queue: destination, bindings: [...path, id] });
      }
    }
  }
  return [...targets.values()];
}
