/** What classic and quorum queues both do to a copy: hand it out, take it back, let it expire or die. */
import type { Delivery } from '../clients.ts';
import { createDeadLetter } from '../dead-letter.ts';
import type { DeathReason, Ending, EventOf, RequeueReason } from '../events.ts';
import type { Message } from '../message.ts';
import { type Copy, NEVER } from './copy.ts';
import type { Queue } from './queue.ts';

/** The shorter of the queue's TTL and the message's own. */
export const timeToLive = (queue: Queue, message: Message): number =>
  Math.min(queue.settings.messageTtlMs ?? NEVER, message.ttlMs ?? NEVER);

export function exceedsLimits({ settings }: Queue, length: number, bytes: number): boolean {
  return length > (settings.maxLength ?? NEVER) || bytes > (settings.maxLengthBytes ?? NEVER);
}

export function recordDelivery(delivery: Delivery, autoAck: boolean): void {
  const { queue, copy, client, consumer, redelivered } = delivery;
  const event = queue.core.log.emit?.(
    {
      type: 'delivered',
      copy: copy.id,
      connection: client.session.id,
      consumer: consumer?.id ?? null,
      autoAck,
      redelivered,
    },
    queue.node,
  );
  if (autoAck) queue.recordRemoval(copy, { fate: 'acked', reason: 'auto-ack' }, event);
  else copy.delivery = delivery;
}

export function recordRequeue(
  queue: Queue,
  copy: Copy,
  reason: RequeueReason,
  details?: Pick<EventOf<'requeued'>, 'failed' | 'readyAt'>,
): number | undefined {
  copy.delivery = null;
  copy.returns++;
  const { id, order, rank } = copy;
  return queue.core.log.emit?.({ type: 'requeued', copy: id, reason, order, rank, ...details }, queue.node);
}

function endingOf(queue: Queue, { message }: Copy, reason: DeathReason): Ending {
  if (queue.settings.deadLetterExchange !== undefined) return { fate: 'dead-lettered', reason };
  if (reason !== 'expired') return { fate: 'dropped', reason };
  return { fate: 'expired', reason: timeToLive(queue, message) === message.ttlMs ? 'message-ttl' : 'queue-ttl' };
}

/** Ends a copy. Returns its dead letter, not yet sent, if the queue has a dead-letter exchange. */
export function recordDeath(queue: Queue, copy: Copy, reason: DeathReason): Message | null {
  const { log } = queue.core;
  const { cause } = log;
  const ending = endingOf(queue, copy, reason);
  log.follow(queue.recordRemoval(copy, ending, reason === 'expired' ? copy.event : undefined));
  const letter =
    ending.fate === 'dead-lettered' ? createDeadLetter(queue.core, queue, copy.message, reason, copy.id) : null;
  log.cause = cause;
  return letter;
}
