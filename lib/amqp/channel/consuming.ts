/** The receiving half of a channel: consumers, gets, acknowledgements and direct replies. */

import type { Consumer, Delivery, Outcome } from '../../broker/clients.ts';
import { AmqpError, notImplemented, precondition } from '../../broker/errors.ts';
import { integerOf } from '../../broker/fields.ts';
import { type Message, routingKeyOf } from '../../broker/message.ts';
import { REPLY_TO } from '../../broker/names.ts';
import { noteChange } from '../../broker/notes.ts';
import { checkConsumerArguments } from '../../broker/queues/arguments.ts';
import { findQueue } from '../../broker/queues/commands.ts';
import type { Queue } from '../../broker/queues/queue.ts';
import { DEFAULT_ACK_TIMEOUT_MS } from '../../broker/queues/settings.ts';
import { randomName } from '../../broker/random.ts';
import type { Timer } from '../../broker/timers.ts';
import type { Method } from '../methods.ts';
import type { Channel } from './channel.ts';
import { inBatches, type Unacked, UnackedList } from './unacked.ts';

const ACK_CHECK_MS = 60_000;

export class Consuming {
  readonly unacked = new UnackedList();
  lastTag = 0;
  replies: { tag: string; address: string } | undefined;
  private readonly consumers = new Map<string, { consumer: Consumer; queue: Queue }>();
  prefetch = 0;
  private readonly ackCheck: Timer;

  constructor(private readonly channel: Channel) {
    this.ackCheck = channel.core.clock.timer('all', () => this.checkAckTimeout());
  }

  qos({ prefetchSize, prefetchCount, global: asksForGlobal }: Method<'basic.qos'>): void {
    if (prefetchSize !== 0) throw notImplemented(`prefetch_size!=0 (${prefetchSize})`);
    const global = asksForGlobal && this.channel.core.release.allowsGlobalPrefetch;
    if (!global) this.prefetch = prefetchCount;
    else if (prefetchCount > 0) noteChange(this.channel.core, 'global-qos');
    this.channel.sharedPrefetch.setLimit(global ? prefetchCount : 0, this.unacked.size);
    this.channel.send({ name: 'basic.qos-ok' });
  }

  consume(method: Method<'basic.consume'>): void {
    const { channel } = this;
    const { core } = channel;
    const name = channel.queueName(method.queue);
    if (this.consumers.has(method.consumerTag)) {
      throw new AmqpError('NOT_ALLOWED', `attempt to reuse consumer tag '${method.consumerTag}'`);
    }
    const queue = name === REPLY_TO ? null : findQueue(core, channel.session, name);
    const tag = method.consumerTag || `amq.ctag-${randomName(core.random)}`;
    const confirm = () => channel.reply(method, { name: 'basic.consume-ok', consumerTag: tag });
    if (!queue) {
      this.consumeReplies(tag, method.noAck);
      confirm();
      return;
    }
    checkConsumerArguments(core.release, queue.label, queue.definition.type, method.arguments);
    channel.staleQueues.checkUse(queue);
    const consumer: Consumer = {
      id: ++core.lastId.consumer,
      tag,
      client: channel,
      autoAck: method.noAck,
      exclusive: method.exclusive,
      prefetch: this.prefetch,
      priority: integerOf(method.arguments.get('x-priority')) ?? 0,
      arguments: method.arguments,
    };
    queue.consume(consumer, () => {
      this.consumers.set(tag, { consumer, queue });
      channel.staleQueues.noteRead(queue);
      confirm();
    });
  }

  cancel(method: Method<'basic.cancel'>): void {
    const { consumerTag } = method;
    this.channel.reply(method, { name: 'basic.cancel-ok', consumerTag });
    if (this.replies?.tag === consumerTag) {
      this.stopReplies();
      return;
    }
    const entry = this.consumers.get(consumerTag);
    this.consumers.delete(consumerTag);
    entry?.queue.cancel(entry.consumer);
  }

  cancelled(consumer: Consumer): void {
    const { tag } = consumer;
    if (this.consumers.get(tag)?.consumer !== consumer) return;
    this.consumers.delete(tag);
    if (this.channel.session.wantsCancelNotices) {
      this.channel.send({ name: 'basic.cancel', consumerTag: tag, noWait: true });
    }
  }

  /** The consumer stays, whatever the client is told. */
  timedOut(consumer: Consumer | null): void {
    const { channel } = this;
    if (consumer && this.consumers.has(consumer.tag) && channel.session.wantsCancelNotices) {
      channel.send({ name: 'basic.cancel', consumerTag: consumer.tag, noWait: true });
    } else this.failForTimeout(-1);
  }

  get({ queue, noAck }: Method<'basic.get'>): void {
    const { channel } = this;
    const source = findQueue(channel.core, channel.session, channel.queueName(queue));
    channel.staleQueues.checkUse(source);
    const got = source.get(channel, noAck);
    channel.staleQueues.noteRead(source);
    if (!got) {
      channel.send({ name: 'basic.get-empty' });
      return;
    }
    const { message, redelivered } = got.delivery;
    const deliveryTag = this.track(got.delivery, noAck);
    const address = { exchange: message.exchange, routingKey: routingKeyOf(message) };
    channel.send({ name: 'basic.get-ok', deliveryTag, redelivered, ...address, messageCount: got.left }, message);
  }

  deliver({ tag, autoAck }: Consumer, delivery: Delivery): void {
    this.sendDelivery(tag, this.track(delivery, autoAck), delivery.redelivered, delivery.message);
  }

  recover(requeue: boolean): void {
    if (!requeue) throw notImplemented('requeue=false');
    const entries = this.unacked.take(0, true);
    // The redeliveries come after recover-ok.
    this.channel.core.later(() => this.settle(entries, 'recover'));
  }

  settle(entries: Unacked[], outcome: Outcome): void {
    const { log } = this.channel.core;
    const { cause } = log;
    let consumed = 0;
    for (const batch of inBatches(entries)) {
      const { queue, consumer } = batch[0] as Delivery;
      log.cause = cause;
      if (consumer) consumed += batch.length;
      if (!queue.deleted) queue.settle(batch, outcome);
    }
    if (consumed > 0) this.channel.sharedPrefetch.giveBack(consumed);
  }

  queues(): Queue[] {
    return Array.from(this.consumers.values(), ({ queue }) => queue);
  }

  stop(): void {
    this.ackCheck.clear();
    this.stopReplies();
    this.consumers.clear();
    this.unacked.take(0, true);
  }

  private track(delivery: Delivery, autoAck: boolean): number {
    const tag = ++this.lastTag;
    if (autoAck) return tag;
    this.unacked.add(tag, delivery, this.channel.core.clock.now);
    if (!this.ackCheck.isSet) this.ackCheck.setIn(ACK_CHECK_MS);
    return tag;
  }

  private sendDelivery(consumerTag: string, deliveryTag: number, redelivered: boolean, message: Message): void {
    const { exchange } = message;
    const routingKey = routingKeyOf(message);
    this.channel.send({ name: 'basic.deliver', consumerTag, deliveryTag, redelivered, exchange, routingKey }, message);
  }

  private consumeReplies(tag: string, autoAck: boolean): void {
    if (!autoAck) throw precondition('reply consumer cannot acknowledge');
    if (this.replies) throw precondition('reply consumer already set');
    const { core, session } = this.channel;
    const address = `${REPLY_TO}.${randomName(core.random)}.${randomName(core.random)}`;
    this.replies = { tag, address };
    core.replyConsumers.set(address, {
      session,
      reply: (message) => this.sendDelivery(tag, ++this.lastTag, false, message),
    });
  }

  private stopReplies(): void {
    if (this.replies) this.channel.core.replyConsumers.delete(this.replies.address);
    this.replies = undefined;
  }

  private checkAckTimeout(): void {
    const { channel } = this;
    const { oldest } = this.unacked;
    if (!oldest) return;
    const timeoutMs = oldest.delivery.queue.config.number('consumer-timeout') ?? DEFAULT_ACK_TIMEOUT_MS;
    if (channel.core.clock.now - oldest.deliveredAt <= timeoutMs) {
      this.ackCheck.setIn(ACK_CHECK_MS);
      return;
    }
    if (channel.core.release.queueTimesConsumers) return;
    channel.core.log.begin('broker', channel.node);
    noteChange(channel.core, 'consumer-timeout');
    this.failForTimeout(timeoutMs);
  }

  private failForTimeout(timeoutMs: number): void {
    const { channel } = this;
    const advice = 'This timeout value can be configured, see consumers doc guide to learn more';
    const what = `delivery acknowledgement on channel ${channel.number} timed out`;
    channel.fail(precondition(`${what}. Timeout value used: ${timeoutMs} ms. ${advice}`));
  }
}
