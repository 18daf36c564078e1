/** A client's publish: first the checks and the routing, which change nothing, then the delivery to each queue. */
import type { Client, Receipt } from './clients.ts';
import type { Core } from './core.ts';
import { ERLANG_LINE_LENGTH, erlangBinary } from './erlang.ts';
import { AmqpError, accessRefused, internalError, precondition } from './errors.ts';
import { type Content, createMessage, describeMessage, type Message } from './message.ts';
import { REPLY_TO } from './names.ts';
import { findExchange } from './routing/commands.ts';
import { route, type Target } from './routing/route.ts';

export interface PublishRequest {
  exchange: string;
  routingKey: string;
  mandatory: boolean;
}

export interface Publication {
  message: Message;
  mandatory: boolean;
  targets: Target[];
  replyAddresses: readonly string[];
}

const TYPE_ORDER = { classic: 0, quorum: 1, stream: 2 };
const NO_ADDRESSES: readonly string[] = [];
const REPLY_ADDRESS = /^amq\.rabbitmq\.reply-to\.[\w-]{22}\.[\w-]{22}$/;

export function checkMessageSize(core: Core, bytes: number): void {
  const limit = core.release.maxMessageBytes;
  if (bytes > limit) throw precondition(`message size ${bytes} is larger than configured max size ${limit}`);
}

/** An address whose consumer has gone still counts as a route, since the publisher's node cannot tell. */
function replyAddressesOf({ exchange, routingKeys }: Message): readonly string[] {
  if (exchange !== '' || !routingKeys.some((key) => key.startsWith(REPLY_TO))) return NO_ADDRESSES;
  return [...new Set(routingKeys)].filter((key) => REPLY_ADDRESS.test(key));
}

function withReplyAddress(content: Content, replyTo: string | undefined): Content {
  if (content.properties.replyTo !== REPLY_TO) return content;
  if (!replyTo) throw precondition('fast reply consumer does not exist');
  return { ...content, properties: { ...content.properties, replyTo } };
}

/** `replyAddress` is where this channel takes direct replies, if it does. */
export function prepare(core: Core, request: PublishRequest, content: Content, replyAddress?: string): Publication {
  const exchange = findExchange(core, request.exchange);
  if (exchange.internal)
    throw accessRefused(`cannot publish to internal ${core.vhost.label('exchange', exchange.name)}`);
  const message = createMessage(exchange.name, request.routingKey, withReplyAddress(content, replyAddress));
  const targets = route(core, exchange, message);
  return { message, mandatory: request.mandatory, targets, replyAddresses: replyAddressesOf(message) };
}

/** A transaction's queues are looked up again by name at the commit. Returns the error if one has gone. */
export function refreshTargets(core: Core, { targets }: Publication): AmqpError | undefined {
  for (const target of targets) {
    const current = core.queues.get(target.queue.name);
    if (!current) return missingTarget(core.vhost.name, target.queue.name);
    if (target.queue.definition.type === 'quorum' && current.definition.type === 'classic') return internalError();
    if (current.definition.type !== 'classic') target.queue = current;
  }
  return undefined;
}

/** Erlang breaks the term over as many lines as the name requires. */
function missingTarget(vhost: string, name: string): AmqpError {
  const parts = [
    'failed to deliver message: {not_found,',
    `{resource,${erlangBinary(vhost)},queue,`,
    `${erlangBinary(name)}}}`,
  ];
  const [start, kind, end] = parts as [string, string, string];
  const breakUnlessFits = (line: string, indent: number) =>
    line.length < ERLANG_LINE_LENGTH ? '' : `\n${' '.repeat(indent)}`;
  const [first, second] = [breakUnlessFits(parts.join(''), 31), breakUnlessFits(`${' '.repeat(31)}${kind}${end}`, 35)];
  return new AmqpError('RESOURCE_ERROR', `${start}${first}${kind}${second}${end}`);
}

/** May throw, or make the channel wait. After it, `publish` cannot. */
export function admit(client: Client, { targets }: Publication): void {
  for (const { queue } of targets) if (!queue.deleted) queue.admit(client);
}

export const isUnroutable = ({ targets, replyAddresses }: Publication) => targets.length + replyAddresses.length === 0;

/** The receipt, if any, gets one answer from each target. */
export function publish(core: Core, client: Client, publication: Publication, receipt: Receipt | null): void {
  const { message, mandatory, targets, replyAddresses } = publication;
  const { log } = core;
  message.id = ++core.lastId.message;
  message.event = log.emit?.({
    type: 'published',
    message: describeMessage(message),
    connection: client.session.id,
    channel: client.number,
    mandatory,
    confirming: receipt !== null,
  });
  log.follow(message.event);
  let reached = targets.length;
  for (const address of replyAddresses) {
    const consumer = core.replyConsumers.get(address);
    if (!consumer) continue;
    reached++;
    log.emit?.({ type: 'replied', message: message.id, connection: consumer.session.id }, consumer.session.node);
    consumer.reply(message);
  }
  if (reached === 0) {
    const returned = mandatory && isUnroutable(publication);
    log.emit?.({ type: 'unroutable', message: message.id, reason: 'no-binding', returned });
  }
  if (targets.length > 1)
    targets.sort((a, b) => TYPE_ORDER[a.queue.definition.type] - TYPE_ORDER[b.queue.definition.type]);
  let registers = targets.some(({ queue }) => queue.mustRegister(client));
  for (const { queue, bindings } of targets) {
    // Registering with a quorum queue takes long enough for the classic queues' dead letters to get there first.
    if (registers && queue.definition.type === 'quorum') {
      registers = false;
      core.yieldToFollowUps();
    }
    log.follow(message.event);
    queue.publish({ message, bindings, publisher: client, receipt });
  }
}
