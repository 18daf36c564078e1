/** What RabbitMQ 4.3 refuses or changes. A run on an earlier release that relies on one of these is told so, once. */
import type { Core } from './core.ts';

const CHANGES_IN_4_3 = {
  'transient-queue':
    'RabbitMQ 4.3 refuses, by default, a queue that is neither durable nor exclusive, and closes the connection with 541.',
  'quorum-priority':
    'RabbitMQ 4.3 gives quorum queues 32 strict priorities in place of two that share, so low ones can starve.',
  'quorum-nack':
    'On RabbitMQ 4.3, basic.nack no longer counts towards the delivery limit of a quorum queue; basic.reject still does.',
  'queue-version': 'RabbitMQ 4.3 refuses a declare with x-queue-version 1.',
  'master-locator': 'RabbitMQ 4.3 refuses x-queue-master-locator by default. Use x-queue-leader-locator.',
  'global-qos':
    'RabbitMQ 4.3 accepts a global prefetch, but applies it to each consumer, and not to the whole channel.',
  'consumer-timeout':
    'RabbitMQ 4.3 has no acknowledgement timeout for classic queues and streams, and on a quorum queue cancels only the consumer.',
  'lost-node':
    'On RabbitMQ 4.3, a quorum queue keeps the messages of a consumer on a crashed node until the node is back, or for 60 s.',
  mirroring: 'Classic queue mirroring was removed in RabbitMQ 4.0, so 4.3 refuses this policy. Use a quorum queue.',
};

export function noteChange(core: Core, change: keyof typeof CHANGES_IN_4_3): void {
  if (!core.log.emit || core.release.name === '4.3' || core.notesGiven.has(change)) return;
  core.notesGiven.add(change);
  core.log.emit({ type: 'note', topic: `4.3/${change}`, text: CHANGES_IN_4_3[change] });
}
