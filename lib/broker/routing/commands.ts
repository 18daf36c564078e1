/** Declaring, deleting and binding exchanges, with RabbitMQ's checks in RabbitMQ's order. */

import type { Session } from '../clients.ts';
import type { Core } from '../core.ts';
import { assertSameArguments, assertSameFlag } from '../equivalence.ts';
import { AmqpError, accessRefused, notFound, notModelled, precondition } from '../errors.ts';
import type { ExchangeType } from '../events.ts';
import type { Table } from '../fields.ts';
import { checkNotReserved, withoutLineBreaks } from '../names.ts';
import { checkHashArguments, checkWeight } from './consistent-hash.ts';
import type { Exchange, ExchangeDefinition } from './exchanges.ts';
import { checkHeadersBinding } from './headers.ts';
import { MATCHERS } from './matchers.ts';

const DELETE_TIMEOUT_MS = 60_000;

/** RabbitMQ words its refusal differently when the name happens to be an Erlang atom that it knows. */
const KNOWN_ATOMS = [
  '',
  ...'all any broadcast classic default exchange foo hash header invalid'.split(' '),
  ...'match none queue quorum random stream test unknown'.split(' '),
];

function checkedType(core: Core, type: string): ExchangeType {
  if (Object.hasOwn(MATCHERS, type)) return type as ExchangeType;
  if (type === 'x-modulus-hash' && core.release.modulusHash) throw notModelled(`the exchange type '${type}'`);
  if (type === 'x-local-random' && !core.release.unknownKeys.includes(type))
    throw notModelled(`the exchange type '${type}'`);
  const adjective = KNOWN_ATOMS.includes(type) ? 'invalid' : 'unknown';
  throw new AmqpError(core.release.unknownExchangeType, `${adjective} exchange type '${type}'`);
}

function changeableName(given: string): string {
  const name = withoutLineBreaks(given);
  if (name === '') throw accessRefused('operation not permitted on the default exchange');
  return name;
}

export function findExchange(core: Core, name: string): Exchange {
  const exchange = core.exchanges.get(name);
  if (!exchange) throw notFound(`no ${core.vhost.label('exchange', name)}`);
  return exchange;
}

export function checkExchange(core: Core, name: string): void {
  findExchange(core, changeableName(name));
}

/** An argument that names an exchange must be text. */
export function checkExchangeArgument(args: Table, key: string, label: string): void {
  const type = args.get(key)?.type ?? 'longstr';
  if (type !== 'longstr') throw precondition(`invalid type '${type}' for arg '${key}' in ${label}`);
}

export function declareExchange(core: Core, request: Omit<ExchangeDefinition, 'type'> & { type: string }): void {
  const type = checkedType(core, request.type);
  const name = changeableName(request.name);
  const label = core.vhost.label('exchange', name);
  const current = core.exchanges.get(name);
  if (current) {
    assertSameFlag(label, 'type', type, current.type);
    assertSameFlag(label, 'durable', request.durable, current.durable);
    assertSameFlag(label, 'auto_delete', request.autoDelete, current.autoDelete);
    assertSameFlag(label, 'internal', request.internal, current.internal);
    assertSameArguments(label, ['alternate-exchange'], request.arguments, current.arguments);
    return;
  }
  checkNotReserved('exchange', name);
  checkExchangeArgument(request.arguments, 'alternate-exchange', label);
  if (type === 'x-consistent-hash') checkHashArguments(request.arguments);
  core.changeDefinitions(
    () => core.exchanges.add({ ...request, name, type }),
    () => `failed to declare ${label} because the operation timed out`,
  );
}

export function deleteExchange(core: Core, given: string, ifUnused: boolean): void {
  const name = changeableName(given);
  const label = core.vhost.label('exchange', name);
  if (name.startsWith('amq.')) throw accessRefused(`deletion of system ${label} not allowed`);
  const change = () => {
    const exchange = core.exchanges.get(name);
    if (ifUnused && exchange?.outbound.size) throw precondition(`${label} in use`);
    if (exchange) core.exchanges.delete(exchange);
  };
  core.changeDefinitions(change, () => `failed to delete ${label} due to a timeout`, DELETE_TIMEOUT_MS);
}

export interface BindingRequest {
  source: string;
  destination: string;
  destinationKind: 'queue' | 'exchange';
  routingKey: string;
  arguments: Table;
}

function findEnds(core: Core, request: BindingRequest) {
  const toQueue = request.destinationKind === 'queue';
  const to = toQueue ? withoutLineBreaks(request.destination) : changeableName(request.destination);
  const from = changeableName(request.source);
  const source = core.exchanges.get(from);
  const destination = toQueue ? core.queues.get(to) : core.exchanges.get(to);
  if (!source) return { missing: core.vhost.label('exchange', from) };
  if (!destination) return { missing: toQueue ? core.vhost.label('queue', to) : core.vhost.label('exchange', to) };
  return { definition: { source, destination, routingKey: request.routingKey, arguments: request.arguments } };
}

/** `session` is null for the operator, who may bind anyone's queue. */
export function bind(core: Core, session: Session | null, request: BindingRequest): void {
  const check = () => {
    const { definition, missing } = findEnds(core, request);
    if (!definition) throw notFound(`no ${missing}`);
    if (definition.source.type === 'headers') checkHeadersBinding(request.arguments);
    if (definition.source.type === 'x-consistent-hash') checkWeight(core.release, request.routingKey);
    if (definition.destination.kind === 'queue') definition.destination.checkBindable(session);
    return definition;
  };
  check();
  core.changeDefinitions(
    () => core.exchanges.bind(check()),
    () => 'Could not add binding due to timeout',
  );
}

export function unbind(core: Core, session: Session, request: BindingRequest): void {
  const { definition } = findEnds(core, request);
  const change = () => {
    const binding = definition && core.exchanges.findBinding(definition);
    if (binding?.destination.kind === 'queue') binding.destination.checkOwner(session);
    if (binding) core.exchanges.unbind(binding);
  };
  core.changeDefinitions(change, () => 'Could not remove binding due to timeout');
}
