/** Giving a broker the entries of a definitions file. Each may throw what a client's declare would. */
import type { Core } from '../core.ts';
import { fromPlainTable } from '../fields.ts';
import type { Policy } from '../policies/policies.ts';
import { declareQueue } from '../queues/commands.ts';
import { bind, declareExchange } from '../routing/commands.ts';
import type { BindingEntry, Definitions, ExchangeEntry, PolicyEntry, QueueEntry } from './entries.ts';

export const policyOf = ({ 'apply-to': applyTo, ...rest }: PolicyEntry): Policy => ({ ...rest, applyTo });

export function addExchange(core: Core, { auto_delete: autoDelete, arguments: args, ...rest }: ExchangeEntry): void {
  if (!core.exchanges.get(rest.name)) declareExchange(core, { ...rest, autoDelete, arguments: fromPlainTable(args) });
}

export function addQueue(core: Core, { name, durable, auto_delete: autoDelete, arguments: args }: QueueEntry): void {
  if (core.queues.has(name)) return;
  const flags = { durable, autoDelete, exclusive: false, passive: false, noWait: true };
  declareQueue(core, null, core.log.node, { queue: name, ...flags, arguments: fromPlainTable(args) });
  core.log.cause = null;
}

export function addBinding(core: Core, binding: BindingEntry): void {
  const { source, destination, destination_type: destinationKind, routing_key: routingKey } = binding;
  bind(core, null, { source, destination, destinationKind, routingKey, arguments: fromPlainTable(binding.arguments) });
}

/** Policies replace those of the same name. Whatever else exists already is left as it is, even where it differs. */
export function addDefinitions(core: Core, { policies, exchanges, queues, bindings }: Definitions): void {
  for (const policy of policies) {
    core.policies.set(policyOf(policy));
    core.log.cause = null;
  }
  for (const exchange of exchanges) addExchange(core, exchange);
  for (const queue of queues) addQueue(core, queue);
  for (const binding of bindings) addBinding(core, binding);
}
