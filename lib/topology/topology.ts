/** A virtual host as one release would have it. The engine decides what it takes, and what each queue's settings are. */
import { Broker } from '../broker/broker.ts';
import type { Core } from '../broker/core.ts';
import { addBinding, addExchange, addQueue, policyOf } from '../broker/definitions/declare.ts';
import {
  type BindingEntry,
  type Definitions,
  defaultQueueTypeOf,
  type ExchangeEntry,
  type PolicyEntry,
  type QueueEntry,
} from '../broker/definitions/entries.ts';
import { bindingName, type LeftOut } from '../broker/definitions/left-out.ts';
import { Omissions, withoutKeys, withoutPlugins } from '../broker/definitions/plugins.ts';
import { AmqpError } from '../broker/errors.ts';
import type { QueueSettings, QueueType } from '../broker/events.ts';
import { policyProblem } from '../broker/policies/validation.ts';
import { describeSettings } from '../broker/queues/settings.ts';
import type { Release } from '../broker/release-names.ts';
import { describeExchange } from '../broker/routing/exchanges.ts';
import { PolicyIndex } from './policy-index.ts';

interface Entity<Entry> {
  entry: Entry;
  /** All whose pattern fits its name, the highest priority first. */
  matching: PolicyEntry[];
  /** The policy and the operator policy that it got, if any. */
  applied: PolicyEntry[];
  inbound: BindingEntry[];
}

export interface QueueFacts extends Entity<QueueEntry> {
  kind: 'queue';
  type: QueueType;
  settings: QueueSettings;
}

export interface ExchangeFacts extends Entity<ExchangeEntry> {
  kind: 'exchange';
  alternate: string | undefined;
  outbound: BindingEntry[];
}

export type Facts = QueueFacts | ExchangeFacts;

export const emptyBroker = (release: Release, definitions?: Definitions): Core =>
  new Broker({
    release,
    seed: 1,
    epochMs: 0,
    vhost: definitions?.vhost,
    defaultQueueType: definitions && defaultQueueTypeOf(definitions),
  }).core;

/** RabbitMQ's words for why it refuses, if it does. */
function refusalOf(declare: () => void): string | undefined {
  try {
    declare();
  } catch (error) {
    if (!(error instanceof AmqpError)) throw error;
    return error.detail ?? 'an internal error';
  }
}

export class Topology {
  readonly queues = new Map<string, QueueFacts>();
  /** With the built-in ones. */
  readonly exchanges = new Map<string, ExchangeFacts>();
  readonly bindings: BindingEntry[] = [];
  readonly leftOut: LeftOut[] = [];
  readonly omitted = new Omissions(this.leftOut);
  /** Holds one queue or exchange at a time, with the policies that match it, so that its cost never grows. */
  private readonly bench: Core;
  private benchPolicies = new Set<PolicyEntry>();
  private readonly policies: PolicyIndex;

  constructor(
    readonly definitions: Definitions,
    readonly release: Release,
  ) {
    this.bench = emptyBroker(release, definitions);
    const { policies, queues, exchanges, bindings } = withoutPlugins(definitions, this.omitted);
    const latest = new Map(policies.map((policy) => [`${policy.operator} ${policy.name}`, policy]));
    this.policies = new PolicyIndex([...latest.values()].flatMap((policy) => this.checkedPolicy(policy) ?? []));
    const builtIn = this.bench.exchanges.all().map((exchange): ExchangeEntry => {
      const { autoDelete, ...rest } = describeExchange(exchange);
      return { ...rest, auto_delete: autoDelete };
    });
    for (const entry of [...builtIn, ...exchanges]) this.takeExchange(entry, builtIn.includes(entry));
    for (const entry of queues) this.takeQueue(entry);
    for (const binding of bindings) if (this.omitted.keeps(binding)) this.takeBinding(binding);
  }

  find(kind: Facts['kind'], name: string): Facts | undefined {
    return kind === 'queue' ? this.queues.get(name) : this.exchanges.get(name);
  }

  private refusal(words: string) {
    return { why: `RabbitMQ ${this.release} refuses it: ${words}.`, isFault: true } as const;
  }

  private checkedPolicy(given: PolicyEntry): PolicyEntry | undefined {
    const { release } = this.bench;
    const why = `RabbitMQ ${this.release} has no mirrored queues. They went in 4.0.`;
    const policy = release.mirroring ? given : withoutKeys(given, /^ha-/, why, this.leftOut);
    const isEmpty = Object.keys(policy.definition).length === 0;
    if (isEmpty && Object.keys(given.definition).length > 0) return undefined;
    // What is left of a plugin's policy is checked as if it had a key.
    const problem = policyProblem(release, policyOf(isEmpty ? { ...policy, definition: { expires: 1 } } : policy));
    if (!problem) return policy;
    this.leftOut.push({ what: 'policy', name: policy.name, ...this.refusal(problem) });
  }

  private preparePolicies(name: string): PolicyEntry[] {
    const matching = this.policies.matching(name);
    const wanted = new Set(matching);
    for (const old of this.benchPolicies) if (!wanted.has(old)) this.bench.policies.clear(old.name, old.operator);
    for (const policy of matching) if (!this.benchPolicies.has(policy)) this.bench.policies.set(policyOf(policy));
    this.benchPolicies = wanted;
    return matching;
  }

  private isRepeated(what: Facts['kind'], name: string): boolean {
    const why = 'The file has it more than once, and RabbitMQ keeps the first.';
    if (this.find(what, name)) this.leftOut.push({ what: `repeated ${what}`, name, why });
    return this.find(what, name) !== undefined;
  }

  private takeExchange(entry: ExchangeEntry, isBuiltIn: boolean): void {
    const { name } = entry;
    if (this.isRepeated('exchange', name)) return;
    const matching = name === '' ? [] : this.preparePolicies(name);
    const refusal = refusalOf(() => addExchange(this.bench, entry));
    const exchange = this.bench.exchanges.get(name);
    if (!exchange)
      return void this.omitted.omit('exchange', name, this.refusal(refusal ?? 'its name has a line break'));
    const winner = this.bench.policies.forExchange(name)?.name;
    const applied = matching.filter((policy) => !policy.operator && policy.name === winner);
    const { alternate } = exchange;
    this.exchanges.set(name, { kind: 'exchange', entry, matching, applied, alternate, inbound: [], outbound: [] });
    if (!isBuiltIn) this.bench.exchanges.delete(exchange);
  }

  private takeQueue(entry: QueueEntry): void {
    const { name } = entry;
    if (this.isRepeated('queue', name)) return;
    const matching = this.preparePolicies(name);
    const refusal = refusalOf(() => addQueue(this.bench, entry));
    const queue = this.bench.queues.get(name);
    if (!queue) return void this.omitted.omit('queue', name, this.refusal(refusal ?? 'its name has a line break'));
    const settings = describeSettings(queue.settings);
    const applied = matching.filter(
      (policy) => policy.name === settings[policy.operator ? 'operatorPolicy' : 'policy'],
    );
    this.queues.set(name, {
      kind: 'queue',
      entry,
      matching,
      applied,
      type: queue.definition.type,
      settings,
      inbound: [],
    });
    queue.delete('requested');
  }

  private takeBinding(binding: BindingEntry): void {
    const source = this.exchanges.get(binding.source);
    const destination = this.find(binding.destination_type, binding.destination);
    const words = !source
      ? `the file has no exchange '${binding.source}'`
      : destination
        ? this.bindingRefusal(source, binding)
        : `the file has no ${binding.destination_type} '${binding.destination}'`;
    if (words) return void this.leftOut.push({ what: 'binding', name: bindingName(binding), ...this.refusal(words) });
    this.bindings.push(binding);
    source?.outbound.push(binding);
    destination?.inbound.push(binding);
  }

  /** Only its exchange's type can have anything against its key or its arguments. */
  private bindingRefusal({ entry }: ExchangeFacts, binding: BindingEntry): string | undefined {
    const { bench } = this;
    const source = 'source';
    addExchange(bench, { ...entry, name: source });
    const refusal = refusalOf(() =>
      addBinding(bench, { ...binding, source, destination: source, destination_type: 'exchange' }),
    );
    const exchange = bench.exchanges.get(source);
    if (exchange) bench.exchanges.delete(exchange);
    return refusal;
  }
}
