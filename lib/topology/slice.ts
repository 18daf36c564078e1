/** The small part of a virtual host that one queue's messages can touch. Playing only that keeps the probe linear. */
import { nodeName } from '../broker/cluster.ts';
import {
  type BindingEntry,
  type Definitions,
  emptyDefinitions,
  type PolicyEntry,
} from '../broker/definitions/entries.ts';
import { isBuiltIn } from '../broker/routing/exchanges.ts';
import { type Address, messageTo, type Router } from './router.ts';
import type { ExchangeFacts, Facts, QueueFacts, Topology } from './topology.ts';

/** Dead letters are followed out of so many queues. */
const MOST_FOLLOWED = 24;
/** Of an exchange that routes a dead letter nowhere, a replay shows so many bindings. */
const BINDINGS_SHOWN = 3;
const MOST_ALTERNATES = 8;
export const NODES = 3;

/** A policy that names the nodes of its mirrors names those of another cluster. */
function onOwnNodes(policy: PolicyEntry): PolicyEntry {
  const { 'ha-params': named } = policy.definition;
  if (!Array.isArray(named)) return policy;
  const nodes = named.slice(0, NODES).map((_, index) => nodeName(index + 1));
  return { ...policy, definition: { ...policy.definition, 'ha-params': nodes } };
}

export class Slice {
  readonly queues = new Set<QueueFacts>();
  readonly exchanges = new Set<ExchangeFacts>();
  readonly bindings = new Set<BindingEntry>();
  /** The queues whose dead-letter routes it holds. What the others would do with a message is not played. */
  readonly followed = new Set<string>();

  constructor(private readonly topology: Topology) {}

  add(facts: Facts | undefined, alternatesLeft = MOST_ALTERNATES): this {
    if (facts?.kind === 'queue') this.queues.add(facts);
    else if (facts && !this.exchanges.has(facts)) {
      this.exchanges.add(facts);
      if (facts.alternate !== undefined && alternatesLeft > 0)
        this.add(this.topology.exchanges.get(facts.alternate), alternatesLeft - 1);
    }
    return this;
  }

  addBinding(binding: BindingEntry): void {
    this.bindings.add(binding);
    this.add(this.topology.exchanges.get(binding.source));
    this.add(this.topology.find(binding.destination_type, binding.destination));
  }

  /** Adds the way in to the queue, and every way that a message sent there can go on. */
  follow(router: Router, first: QueueFacts, address: Address): this {
    this.add(first);
    if (address.binding) this.addBinding(address.binding);
    const open = [{ queue: first, letter: messageTo(address) }];
    const seen = new Set<string>();
    for (const { queue, letter } of open) {
      const { deadLetterExchange } = queue.settings;
      const visit = JSON.stringify([queue.entry.name, letter.routingKeys]);
      if (seen.has(visit) || seen.size === MOST_FOLLOWED) continue;
      seen.add(visit);
      this.followed.add(queue.entry.name);
      if (deadLetterExchange === undefined) continue;
      const exchange = this.topology.exchanges.get(deadLetterExchange);
      const hops = router.hopsFrom(queue, letter);
      const shown = hops.length === 0 ? (exchange?.outbound.slice(0, BINDINGS_SHOWN) ?? []) : [];
      this.add(exchange);
      for (const hop of hops) this.add(hop.queue);
      for (const binding of [...shown, ...hops.flatMap(({ path }) => path)]) this.addBinding(binding);
      open.push(...hops);
    }
    return this;
  }

  /** Whatever feeds an exchange is outside the slice, so a client stands in for it and the exchange cannot be internal. */
  get definitions(): Definitions {
    const { vhost, metadata } = this.topology.definitions;
    const policies = new Set([...this.queues, ...this.exchanges].flatMap(({ applied }) => applied));
    return {
      ...emptyDefinitions(vhost, metadata),
      policies: [...policies].map(onOwnNodes),
      queues: [...this.queues].map(({ entry }) => entry),
      exchanges: [...this.exchanges].flatMap(({ entry }) =>
        isBuiltIn(entry.name) ? [] : { ...entry, internal: false, auto_delete: false },
      ),
      bindings: [...this.bindings],
    };
  }
}
