/** Declaring, finding and deleting queues, with RabbitMQ's checks in RabbitMQ's order. */
import type { Session } from '../clients.ts';
import { nodeName } from '../cluster.ts';
import type { Core } from '../core.ts';
import { assertSameFlag } from '../equivalence.ts';
import { internalError, notFound, precondition } from '../errors.ts';
import type { QueueType } from '../events.ts';
import { integerOf, sortedTable, type Table, textField, textOf } from '../fields.ts';
import { checkNotReserved, REPLY_TO, withoutLineBreaks } from '../names.ts';
import { noteChange } from '../notes.ts';
import { randomName } from '../random.ts';
import { checkExchangeArgument } from '../routing/commands.ts';
import { checkQueueArguments, checkRedeclaredArguments } from './arguments.ts';
import { ClassicQueue } from './classic/classic-queue.ts';
import type { Queue, QueueDefinition } from './queue.ts';
import { QuorumQueue } from './quorum/quorum-queue.ts';
import { checkStreamArguments, StreamQueue } from './stream/stream-queue.ts';
import { QUEUE_TYPES } from './types.ts';

const CLASSES: Record<QueueType, new (core: Core, definition: QueueDefinition, node: number) => Queue> = {
  classic: ClassicQueue,
  quorum: QuorumQueue,
  stream: StreamQueue,
};

export interface DeclareRequest {
  queue: string;
  passive: boolean;
  durable: boolean;
  exclusive: boolean;
  autoDelete: boolean;
  noWait: boolean;
  arguments: Table;
}

export interface Declared {
  queue: string;
  messageCount: number;
  consumerCount: number;
}

/** The queue, if it exists, is up and is not another connection's. */
export function findQueue(core: Core, session: Session | null, name: string): Queue {
  const queue = core.queues.get(name);
  if (!queue) throw notFound(`no ${core.vhost.label('queue', name)}`);
  queue.checkReachable();
  if (session) queue.checkOwner(session);
  return queue;
}

function redeclared(queue: Queue, { passive, noWait }: DeclareRequest): Declared {
  const { messages, consumers } = noWait ? { messages: 0, consumers: 0 } : queue.counts();
  queue.core.log.emit?.({ type: 'queue-redeclared', queue: queue.id, passive }, queue.node);
  return { queue: queue.name, messageCount: messages, consumerCount: consumers };
}

function generatedName(core: Core, args: Table): string {
  const type = args.has('x-queue-type') ? (textOf(args.get('x-queue-type')) ?? '') : 'classic';
  if (!Object.hasOwn(QUEUE_TYPES, type)) throw internalError();
  const { replicated, module } = QUEUE_TYPES[type as QueueType];
  if (replicated) throw precondition(`Cannot declare a server-named queue for type ${module}`);
  return `amq.gen-${randomName(core.random)}`;
}

function checkReplicable(label: string, { autoDelete, owner, durable }: QueueDefinition): void {
  const property = autoDelete ? 'auto-delete' : owner ? 'exclusive-owner' : durable ? null : 'non-durable';
  if (property) throw precondition(`invalid property '${property}' for ${label}`);
}

/** RabbitMQ's text goes on, but a reply is cut at 255 bytes. */
const deprecated = (feature: string) =>
  internalError(
    `Feature \`${feature}\` is deprecated.\nBy default, this feature is not permitted anymore.\nThe feature will be removed from a future major RabbitMQ version, regardless of the configuration; actual version to be determined.\nTo continue using this feature when it is not permitted by default`,
  );

function checkPermitted({ release }: Core, { durable, owner, arguments: args }: QueueDefinition): void {
  if (!durable && !owner && !release.allowsSharedTransientQueues) throw deprecated('transient_nonexcl_queues');
  if (args.has('x-queue-master-locator') && !release.allowsMasterLocator) throw deprecated('queue_master_locator');
}

function noteDeprecations(core: Core, { durable, owner, arguments: args }: QueueDefinition): void {
  if (!durable && !owner) noteChange(core, 'transient-queue');
  if (integerOf(args.get('x-queue-version')) === 1) noteChange(core, 'queue-version');
  if (args.has('x-queue-master-locator')) noteChange(core, 'master-locator');
}

function create(core: Core, node: number, request: Omit<QueueDefinition, 'type'>): void {
  const { name, owner, arguments: args } = request;
  const label = core.vhost.label('queue', name);
  checkExchangeArgument(args, 'x-dead-letter-exchange', label);
  const type = checkQueueArguments(core.release, label, args);
  const definition = { ...request, type };
  checkPermitted(core, definition);
  if (QUEUE_TYPES[type].replicated) checkReplicable(label, definition);
  if (type === 'stream') checkStreamArguments(args);
  const change = () => {
    const ownerLeft = owner && !core.sessions.has(owner);
    if (core.queues.has(name) || ownerLeft || !core.cluster.isRunning(node)) return;
    new CLASSES[type](core, definition, node).open();
    noteDeprecations(core, definition);
  };
  const subject = `${type === 'quorum' ? 'quorum ' : ''}${label} on node '${nodeName(node)}'`;
  core.changeDefinitions(change, () => `Could not declare ${subject} because the metadata store operation timed out`);
}

function declareReplyAddress(core: Core, name: string): Declared {
  if (name !== REPLY_TO && !core.replyConsumers.has(name)) throw notFound(`no ${core.vhost.label('queue', name)}`);
  return { queue: name, messageCount: 0, consumerCount: 1 };
}

function withQueueType({ vhost, release }: Core, { arguments: args, ...flags }: DeclareRequest): Table {
  const type = vhost.typeFor(flags) ?? (release.recordsQueueType ? 'classic' : undefined);
  return !type || args.has('x-queue-type') ? args : sortedTable([...args, ['x-queue-type', textField(type)]]);
}

/** `session` is null for the operator, who declares on `node`. */
export function declareQueue(core: Core, session: Session | null, node: number, request: DeclareRequest): Declared {
  const given = withoutLineBreaks(request.queue);
  if (request.queue.startsWith(REPLY_TO)) return declareReplyAddress(core, given);
  if (request.passive) return redeclared(findQueue(core, session, given), request);

  const args = withQueueType(core, request);
  checkNotReserved('queue', given);
  const name = given || generatedName(core, args);
  const owner = request.exclusive ? session : null;
  const durable = request.durable && !request.exclusive;
  const { autoDelete } = request;
  const current = core.queues.get(name);
  if (!current) {
    create(core, node, { name, durable, autoDelete, owner, serverNamed: given === '', arguments: args });
    return { queue: name, messageCount: 0, consumerCount: 0 };
  }
  const { label, definition } = current;
  current.checkReachable();
  current.checkOwner(owner, true);
  assertSameFlag(label, 'durable', durable, definition.durable);
  assertSameFlag(label, 'auto_delete', autoDelete, definition.autoDelete);
  checkRedeclaredArguments(core.release, label, definition, args);
  return redeclared(current, request);
}

export interface DeleteRequest {
  queue: string;
  ifUnused: boolean;
  ifEmpty: boolean;
}

/** Returns how many messages went with it. Deleting what is not there succeeds. */
export function deleteQueue(core: Core, session: Session | null, { queue: name, ifUnused, ifEmpty }: DeleteRequest) {
  const queue = core.queues.get(withoutLineBreaks(name));
  if (!queue) return 0;
  if (session) queue.checkOwner(session);
  const messageCount = queue.checkDeletable(ifUnused, ifEmpty);
  core.changeDefinitions(
    () => queue.delete('requested'),
    () => 'The operation to delete the queue from the metadata store timed out',
  );
  return messageCount;
}
