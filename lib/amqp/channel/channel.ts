/** The state machine of one channel: opening, closing, and what its queues may ask of it. */
import type { Client, Consumer, Delivery } from '../../broker/clients.ts';
import type { Core } from '../../broker/core.ts';
import { AmqpError, internalError, notFound } from '../../broker/errors.ts';
import type { CloseReason, RequeueReason } from '../../broker/events.ts';
import { type Message, routingKeyOf } from '../../broker/message.ts';
import type { Queue } from '../../broker/queues/queue.ts';
import { fitsShortString } from '../../broker/text.ts';
import { closeFields, closeReason } from '../close.ts';
import type { Connection } from '../connection/connection.ts';
import type { MethodInit, MethodName } from '../methods.ts';
import { Assembler, type Command } from './assembler.ts';
import { Consuming } from './consuming.ts';
import { dispatch } from './dispatch.ts';
import { Inbox } from './inbox.ts';
import { Publishing } from './publishing.ts';
import { ChannelPrefetch } from './shared-prefetch.ts';
import { StaleQueues } from './stale-queues.ts';

const channelError = (detail: string) => new AmqpError('CHANNEL_ERROR', detail);

export class Channel implements Client {
  readonly core: Core;
  readonly node: number;
  readonly queues = new Set<Queue>();
  readonly sharedPrefetch = new ChannelPrefetch((queue) => this.resumeLater(queue));
  readonly assembler: Assembler;
  readonly consuming: Consuming;
  readonly publishing = new Publishing(this);
  readonly staleQueues = new StaleQueues(this);
  lastDeclaredQueue = '';
  private readonly inbox: Inbox;
  private isAnsweringClose = false;
  /** While `leaving`, it tells its queues one by one, and those not yet told still deliver to it. */
  private state: 'starting' | 'open' | 'leaving' | 'closing' = 'starting';

  constructor(
    readonly session: Connection,
    readonly number: number,
  ) {
    this.core = session.core;
    this.node = session.node;
    this.consuming = new Consuming(this);
    this.inbox = new Inbox(session, (command) => this.execute(command));
    this.assembler = new Assembler(this.core.release.maxMessageBytes, (command) => this.inbox.submit(command));
  }

  get isOpen(): boolean {
    return this.state === 'open';
  }

  get nextDeliveryTag(): number {
    return this.consuming.lastTag + 1;
  }

  get congested(): boolean {
    return this.state === 'open' ? this.session.congested : this.state !== 'leaving';
  }

  deliver(consumer: Consumer, delivery: Delivery): void {
    this.consuming.deliver(consumer, delivery);
  }

  cancelled(consumer: Consumer): void {
    // After the reply to the delete that caused it, if that came from this channel.
    this.core.later(() => this.consuming.cancelled(consumer));
  }

  timedOut(consumer: Consumer | null): void {
    this.consuming.timedOut(consumer);
  }

  crash(): void {
    this.fail(internalError());
  }

  resumeQueues(): void {
    for (const queue of this.queues) this.resumeLater(queue);
  }

  queueName(given: string): string {
    if (given === '' && this.lastDeclaredQueue === '') throw notFound('no previously declared queue');
    return given || this.lastDeclaredQueue;
  }

  /** Answers a request, unless it asked for no answer. */
  reply(request: { noWait: boolean }, method: MethodInit): void {
    if (!request.noWait) this.send(method);
  }

  send(method: MethodInit, message?: Message): void {
    if ((this.state !== 'open' && !this.isAnsweringClose) || this.session.state !== 'running') return;
    // A dead-letter key can be longer than a frame can carry, and RabbitMQ finds out only here.
    if (message?.deaths.length && !fitsShortString(routingKeyOf(message))) {
      this.core.later(() => this.crash());
      return;
    }
    // Only deliveries and returns may overtake confirms that are waiting to be merged.
    if (!message) this.publishing.confirms?.flush();
    this.write(method);
    if (message) this.session.wire.out.content(this.number, message.properties, message.body);
  }

  write(method: MethodInit): void {
    this.session.wire.out.method(this.number, method);
  }

  fail(error: AmqpError, method?: MethodName): void {
    if (error.closesConnection) {
      // This channel goes first, so the others can still be handed what it held.
      this.close('connection-closed');
      this.session.fail(error, method);
    } else if (this.state === 'open') {
      this.send({ name: 'channel.close', ...closeFields(error, method) });
      this.close('channel-closed', closeReason(error, method));
      // A command that was waiting must not hold up the client's close-ok.
      this.core.later(this.inbox.wake);
    }
  }

  /** For when the whole connection goes. */
  shutDown(requeueReason: RequeueReason): void {
    this.inbox.clear();
    this.close(requeueReason);
  }

  private execute(command: Command): void {
    const { name } = command.method;
    try {
      if (this.state === 'closing') this.executeWhileClosing(name);
      else if (name === 'channel.open') this.open();
      else if (this.state === 'starting') throw channelError("expected 'channel.open'");
      else if (name === 'channel.close') this.closeOnRequest();
      else if (this.publishing.isCommitting) throw channelError("unexpected command while processing 'tx.commit'");
      else dispatch(this, command);
    } catch (error) {
      if (!(error instanceof AmqpError)) throw error;
      this.fail(error, name);
    }
  }

  private open(): void {
    if (this.state === 'open') throw channelError("second 'channel.open' seen");
    this.state = 'open';
    this.core.log.emit?.({ type: 'channel-opened', connection: this.session.id, channel: this.number });
    this.send({ name: 'channel.open-ok' });
  }

  private closeOnRequest(): void {
    this.isAnsweringClose = true;
    this.close('channel-closed');
    this.isAnsweringClose = false;
    this.write({ name: 'channel.close-ok' });
    this.retire();
  }

  /** Both sides may close at the same moment. Anything else was sent before the client knew. */
  private executeWhileClosing(name: MethodName): void {
    if (name === 'channel.close') this.write({ name: 'channel.close-ok' });
    else if (name === 'channel.close-ok') this.retire();
  }

  private retire(): void {
    this.session.channels.delete(this.number);
    this.inbox.clear();
  }

  private close(requeueReason: RequeueReason, reason?: CloseReason): void {
    if (this.state !== 'open') return;
    const { log } = this.core;
    this.publishing.confirms?.flush();
    this.state = requeueReason === 'restart' ? 'closing' : 'leaving';
    const place = { connection: this.session.id, channel: this.number };
    const event = log.emit?.({ type: 'channel-closed', ...place, ...(reason && { reason }) }, this.node);
    const release = (queue: Queue) => {
      log.follow(event);
      if (this.queues.delete(queue) && !queue.deleted) queue.release(this, requeueReason);
    };
    // It tells the classic queues that it consumes from, newest first. The others notice only once it has gone.
    const consumed = this.consuming.queues().filter(({ definition }) => definition.type === 'classic');
    for (const queue of consumed.sort((a, b) => b.id - a.id)) {
      release(queue);
      this.core.yieldToFollowUps();
    }
    this.state = 'closing';
    this.consuming.stop();
    for (const queue of this.queues) release(queue);
  }

  private resumeLater(queue: Queue): void {
    this.core.later(() => {
      if (this.isOpen && !queue.deleted) queue.resume(this);
    });
  }
}
