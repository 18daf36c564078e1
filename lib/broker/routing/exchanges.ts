/** The exchanges that exist and the bindings between things. Checking what a client may do comes before this. */
import type { Core } from '../core.ts';
import { erlangField } from '../erlang.ts';
import type { BindingInfo, ExchangeInfo, ExchangeType } from '../events.ts';
import { EMPTY_TABLE, sortedTable, type Table, textOf, toPlainTable } from '../fields.ts';
import type { Queue } from '../queues/queue.ts';
import { MATCHERS, type Matcher } from './matchers.ts';

export interface ExchangeDefinition {
  readonly name: string;
  readonly type: ExchangeType;
  readonly durable: boolean;
  readonly autoDelete: boolean;
  readonly internal: boolean;
  readonly arguments: Table;
}

export interface Exchange extends ExchangeDefinition {
  readonly kind: 'exchange';
  readonly matcher: Matcher;
  readonly outbound: Map<string, Binding>;
  readonly inbound: Set<Binding>;
  alternate: string | undefined;
}

export interface BindingDefinition {
  readonly source: Exchange;
  readonly destination: Exchange | Queue;
  readonly routingKey: string;
  readonly arguments: Table;
}

export interface Binding extends BindingDefinition {
  readonly id: number;
}

const BUILT_IN: Record<string, ExchangeType> = {
  '': 'direct',
  'amq.direct': 'direct',
  'amq.fanout': 'fanout',
  'amq.headers': 'headers',
  'amq.match': 'headers',
  'amq.topic': 'topic',
  'amq.rabbitmq.trace': 'topic',
};

export const isBuiltIn = (name: string) => Object.hasOwn(BUILT_IN, name);

function identity({ destination, routingKey, arguments: args }: BindingDefinition): string {
  const sorted = erlangField({ type: 'table', value: sortedTable(args) });
  return JSON.stringify([destination.kind, destination.name, routingKey, sorted]);
}

export function describeExchange({ name, type, durable, autoDelete, internal, ...rest }: Exchange): ExchangeInfo {
  return { name, type, durable, autoDelete, internal, arguments: toPlainTable(rest.arguments) };
}

export const describeBinding = (binding: Binding): BindingInfo => ({
  id: binding.id,
  source: binding.source.name,
  destination: binding.destination.name,
  destinationKind: binding.destination.kind,
  routingKey: binding.routingKey,
  arguments: toPlainTable(binding.arguments),
});

export class Exchanges {
  private readonly byName = new Map<string, Exchange>();

  constructor(private readonly core: Core) {
    for (const [name, type] of Object.entries(BUILT_IN)) {
      const internal = name === 'amq.rabbitmq.trace';
      this.store({ name, type, durable: true, autoDelete: false, internal, arguments: EMPTY_TABLE });
    }
  }

  get(name: string): Exchange | undefined {
    return this.byName.get(name);
  }

  all(): Exchange[] {
    return [...this.byName.values()];
  }

  bindings(): Binding[] {
    return this.all().flatMap((exchange) => [...exchange.outbound.values()]);
  }

  add(definition: ExchangeDefinition): void {
    if (this.byName.has(definition.name)) return;
    const exchange = this.store(definition);
    this.applyPolicy(exchange);
    this.core.log.emit?.({ type: 'exchange-declared', exchange: describeExchange(exchange) });
  }

  applyPolicy(exchange: Exchange): void {
    const fromPolicy = this.core.policies.forExchange(exchange.name)?.definition['alternate-exchange'];
    const fromArgument = textOf(exchange.arguments.get('alternate-exchange'));
    exchange.alternate = fromArgument ?? (typeof fromPolicy === 'string' ? fromPolicy : undefined);
  }

  delete(exchange: Exchange): void {
    if (this.byName.get(exchange.name) !== exchange) return;
    this.byName.delete(exchange.name);
    for (const binding of exchange.outbound.values()) this.unbind(binding);
    for (const binding of exchange.inbound) this.unbind(binding);
    this.core.log.emit?.({ type: 'exchange-deleted', exchange: exchange.name });
  }

  findBinding(definition: BindingDefinition): Binding | undefined {
    return definition.source.outbound.get(identity(definition));
  }

  bind(definition: BindingDefinition): void {
    if (this.findBinding(definition)) return;
    const binding = { ...definition, id: ++this.core.lastId.binding };
    binding.source.outbound.set(identity(binding), binding);
    binding.source.matcher.add(binding);
    binding.destination.inbound.add(binding);
    this.core.log.emit?.({ type: 'bound', binding: describeBinding(binding) });
  }

  unbind(binding: Binding): void {
    const { source } = binding;
    if (!binding.destination.inbound.delete(binding)) return;
    source.outbound.delete(identity(binding));
    source.matcher.remove(binding);
    this.core.log.emit?.({ type: 'unbound', binding: binding.id });
    if (source.autoDelete && source.outbound.size === 0) this.delete(source);
  }

  private store(definition: ExchangeDefinition): Exchange {
    const exchange: Exchange = {
      ...definition,
      kind: 'exchange',
      matcher: MATCHERS[definition.type](definition.arguments, this.core.release),
      outbound: new Map(),
      inbound: new Set(),
      alternate: undefined,
    };
    this.byName.set(exchange.name, exchange);
    return exchange;
  }
}
