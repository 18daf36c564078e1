/** How RabbitMQ names and treats each queue type. How each behaves is in its own folder. */
import type { QueueType } from '../events.ts';
import type { QueueKeyName } from './keys.ts';

export interface QueueTypeTraits {
  /** RabbitMQ's name for the type in error texts. */
  module: string;
  replicated: boolean;
  policyTarget: string;
  /** A redeclare compares arguments in the order of their table, but each of these straight after the other. */
  comparesAfter?: [QueueKeyName, QueueKeyName][];
}

export const QUEUE_TYPES: Record<QueueType, QueueTypeTraits> = {
  classic: { module: 'rabbit_classic_queue', replicated: false, policyTarget: 'classic_queues' },
  quorum: {
    module: 'rabbit_quorum_queue',
    replicated: true,
    policyTarget: 'quorum_queues',
    comparesAfter: [
      ['expires', 'dead-letter-strategy'],
      ['message-ttl', 'delivery-limit'],
    ],
  },
  stream: { module: 'rabbit_stream_queue', replicated: true, policyTarget: 'streams' },
};
