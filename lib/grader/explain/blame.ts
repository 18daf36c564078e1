import type { BrokerEvent, CallSite } from '../../broker/events.ts';
import type { History } from '../history/history.ts';
import { originalOf } from '../history/records.ts';
import { messageOf } from './describe-event.ts';

/** These follow from how the queue was declared, whoever happened to set them off. */
const DUE_TO_THE_QUEUE = new Set([
  'queue-ttl',
  'maxlen',
  'delivery_limit',
  'retention',
  'queue-not-durable',
  'queue-full',
]);

/**
 * The student's line behind an event. What a timer or a restart did has no line of its own,
 * so it is traced to the declaration or the publish that decided it.
 */
export function siteBehind(history: History, event: BrokerEvent): CallSite | undefined {
  if (event.type === 'queue-deleted') {
    return (event.reason === 'requested' ? event : history.queues.get(event.queue)?.began)?.site;
  }
  const message = messageOf(history, event);
  const deadLettering = ['dead-letter-published', 'enqueued', 'unroutable'].includes(event.type) && message?.death;
  if (deadLettering) return deadLettering.queue.began.site ?? event.site;
  if (event.type !== 'removed' && event.type !== 'refused') return event.site;
  const queue = event.type === 'removed' ? history.copies.get(event.copy)?.queue : history.queues.get(event.queue);
  const published = message && originalOf(message).published.site;
  if (DUE_TO_THE_QUEUE.has(event.reason)) return queue?.began.site ?? event.site;
  if (event.reason === 'expired') return message?.info.properties.expiration ? published : queue?.began.site;
  return (
    event.site ??
    (event.reason === 'ack' || event.reason === 'auto-ack' || event.reason === 'rejected' ? undefined : published)
  );
}
