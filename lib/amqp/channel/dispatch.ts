/** What each method does on an open channel. */

import type { Outcome } from '../../broker/clients.ts';
import { AmqpError, accessRefused, notImplemented } from '../../broker/errors.ts';
import type { Content } from '../../broker/message.ts';
import { REPLY_TO } from '../../broker/names.ts';
import { noteChange } from '../../broker/notes.ts';
import { declareQueue, deleteQueue, findQueue } from '../../broker/queues/commands.ts';
import { bind, checkExchange, declareExchange, deleteExchange, unbind } from '../../broker/routing/commands.ts';
import type { Method, MethodName } from '../methods.ts';
import type { Command } from './assembler.ts';
import type { Channel } from './channel.ts';

type Handler<Name extends MethodName> = (channel: Channel, method: Method<Name>, command: Command) => void;

const unimplemented = () => new AmqpError('COMMAND_INVALID', 'unimplemented method');

function settle(channel: Channel, tag: number, multiple: boolean, outcome: Outcome, byReject = false): void {
  const entries = channel.consuming.unacked.take(tag, multiple);
  for (const { delivery } of entries) {
    delivery.byReject = byReject;
    const isLimited = outcome === 'requeue' && delivery.queue.settings.deliveryLimit !== undefined;
    if (isLimited && !byReject) noteChange(channel.core, 'quorum-nack');
  }
  if (!channel.publishing.defer(entries, outcome)) channel.consuming.settle(entries, outcome);
}

/** An empty queue name means the last one declared, and then an empty key means that name too. */
function queueBinding(channel: Channel, method: Method<'queue.bind' | 'queue.unbind'>) {
  const destination = channel.queueName(method.queue);
  if (destination.startsWith(`${REPLY_TO}.`) && !channel.core.release.allowsBindingReplyAddress) {
    throw accessRefused('cannot bind or unbind to a volatile (direct reply-to) queue');
  }
  const routingKey = method.queue === '' && method.routingKey === '' ? destination : method.routingKey;
  return {
    source: method.exchange,
    destination,
    destinationKind: 'queue',
    routingKey,
    arguments: method.arguments,
  } as const;
}

const HANDLERS: { [Name in MethodName]?: Handler<Name> } = {
  'channel.flow'(channel, { active }) {
    if (!active) throw notImplemented('active=false');
    channel.send({ name: 'channel.flow-ok', active });
  },
  'access.request': (channel) => channel.send({ name: 'access.request-ok', ticket: 1 }),

  'exchange.declare'(channel, method) {
    const { exchange: name, type, durable, autoDelete, internal } = method;
    if (method.passive) checkExchange(channel.core, name);
    else declareExchange(channel.core, { name, type, durable, autoDelete, internal, arguments: method.arguments });
    channel.reply(method, { name: 'exchange.declare-ok' });
  },
  'exchange.delete'(channel, method) {
    deleteExchange(channel.core, method.exchange, method.ifUnused);
    channel.reply(method, { name: 'exchange.delete-ok' });
  },
  'exchange.bind'(channel, method) {
    bind(channel.core, channel.session, { ...method, destinationKind: 'exchange' });
    channel.reply(method, { name: 'exchange.bind-ok' });
  },
  'exchange.unbind'(channel, method) {
    unbind(channel.core, channel.session, { ...method, destinationKind: 'exchange' });
    channel.reply(method, { name: 'exchange.unbind-ok' });
  },

  'queue.declare'(channel, method) {
    const declared = declareQueue(channel.core, channel.session, channel.node, method);
    channel.lastDeclaredQueue = declared.queue;
    channel.reply(method, { name: 'queue.declare-ok', ...declared });
  },
  'queue.bind'(channel, method) {
    bind(channel.core, channel.session, queueBinding(channel, method));
    channel.reply(method, { name: 'queue.bind-ok' });
  },
  'queue.unbind'(channel, method) {
    unbind(channel.core, channel.session, queueBinding(channel, method));
    channel.send({ name: 'queue.unbind-ok' });
  },
  'queue.purge'(channel, method) {
    const messageCount = findQueue(channel.core, channel.session, channel.queueName(method.queue)).purge();
    channel.reply(method, { name: 'queue.purge-ok', messageCount });
  },
  'queue.delete'(channel, method) {
    const messageCount = deleteQueue(channel.core, channel.session, {
      ...method,
      queue: channel.queueName(method.queue),
    });
    channel.reply(method, { name: 'queue.delete-ok', messageCount });
  },

  'basic.publish': (channel, method, { content, bodySize }) =>
    channel.publishing.publish(method, content as Content, bodySize),
  'basic.qos': (channel, method) => channel.consuming.qos(method),
  'basic.consume': (channel, method) => channel.consuming.consume(method),
  'basic.cancel': (channel, method) => channel.consuming.cancel(method),
  'basic.cancel-ok'(channel, { consumerTag }) {
    if (!channel.core.release.queueTimesConsumers) throw unimplemented();
    channel.consuming.cancel({ name: 'basic.cancel', consumerTag, noWait: true });
  },
  'basic.get': (channel, method) => channel.consuming.get(method),
  'basic.ack': (channel, { deliveryTag, multiple }) => settle(channel, deliveryTag, multiple, 'ack'),
  'basic.reject': (channel, { deliveryTag, requeue }) =>
    settle(channel, deliveryTag, false, requeue ? 'requeue' : 'reject', true),
  'basic.nack': (channel, { deliveryTag, multiple, requeue }) =>
    settle(channel, deliveryTag, multiple, requeue ? 'requeue' : 'reject'),
  'basic.recover-async': (channel, { requeue }) => channel.consuming.recover(requeue),
  'basic.recover'(channel, { requeue }) {
    channel.consuming.recover(requeue);
    channel.send({ name: 'basic.recover-ok' });
  },

  'confirm.select'(channel, method) {
    channel.publishing.selectConfirms();
    channel.reply(method, { name: 'confirm.select-ok' });
  },
  'tx.select'(channel) {
    channel.publishing.selectTransactions();
    channel.send({ name: 'tx.select-ok' });
  },
  'tx.commit': (channel) => channel.publishing.commit(),
  'tx.rollback'(channel) {
    channel.publishing.rollBack();
    channel.send({ name: 'tx.rollback-ok' });
  },
};

export function dispatch(channel: Channel, command: Command): void {
  const handler = HANDLERS[command.method.name] as Handler<MethodName> | undefined;
  if (!handler) throw unimplemented();
  handler(channel, command.method, command);
}
