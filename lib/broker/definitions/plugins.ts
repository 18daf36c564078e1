/** What an export holds that belongs to a plugin, or that RabbitMQ itself does not import. */
import { EXCHANGE_TYPES } from '../events.ts';
import type { BindingEntry, Definitions, PolicyEntry } from './entries.ts';
import { bindingName, type LeftOut } from './left-out.ts';

const PLUGIN_KEY = /^(federation-upstream|shards-per-node$|routing-key$|x-)/;

const isPluginType = (type: string) => type.startsWith('x-') && !EXCHANGE_TYPES.some((known) => known === type);

/** Returns the policy without the keys that pass the test, and lists those. */
export function withoutKeys(policy: PolicyEntry, test: RegExp, why: string, leftOut: LeftOut[]): PolicyEntry {
  const kept = Object.entries(policy.definition).filter(([key]) => {
    if (test.test(key)) leftOut.push({ what: 'policy key', name: `${policy.name}: ${key}`, why });
    return !test.test(key);
  });
  return { ...policy, definition: Object.fromEntries(kept) };
}

/** The names of what was left out, which take their bindings with them. */
export class Omissions {
  readonly queue = new Set<string>();
  readonly exchange = new Set<string>();

  constructor(readonly leftOut: LeftOut[]) {}

  /** Returns false, for a filter. */
  omit(what: 'queue' | 'exchange', name: string, reason: Pick<LeftOut, 'why' | 'isFault'>): false {
    this[what].add(name);
    this.leftOut.push({ what, name, ...reason });
    return false;
  }

  keeps = (binding: BindingEntry): boolean => {
    if (!this.exchange.has(binding.source) && !this[binding.destination_type].has(binding.destination)) return true;
    this.leftOut.push({ what: 'binding', name: bindingName(binding), why: 'One of its ends was left out.' });
    return false;
  };
}

/** A policy that has no key left stays, since it still keeps other policies from what it matches. */
export function withoutPlugins(definitions: Definitions, omissions: Omissions): Definitions {
  const why = 'RabbitMQ does not import names that start with "amq.".';
  const isImported = (what: 'queue' | 'exchange', name: string) =>
    !name.startsWith('amq.') || omissions.omit(what, name, { why });
  const queues = definitions.queues.filter(({ name }) => isImported('queue', name));
  const exchanges = definitions.exchanges.filter(({ name, type }) =>
    isPluginType(type)
      ? omissions.omit('exchange', name, { why: `Warren does not model the exchange type ${type}.` })
      : isImported('exchange', name),
  );
  const policies = definitions.policies.map((policy) =>
    withoutKeys(policy, PLUGIN_KEY, 'It configures a plugin. The rest of its policy applies.', omissions.leftOut),
  );
  return { ...definitions, queues, exchanges, policies, bindings: definitions.bindings.filter(omissions.keeps) };
}
