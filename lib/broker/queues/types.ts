/** What each queue type accepts. How each behaves is in its own folder. */
import type { QueueType } from '../events.ts';

export interface QueueTypeTraits {
  /** RabbitMQ's name for the type in error texts. */
  module: string;
  /** In the order in which a redeclare compares them. */
  arguments: readonly string[];
  consumerArguments: readonly string[];
  replicated: boolean;
  policyTarget: string;
  unsupportedPolicyKeys: readonly string[];
  /** Keys for which a policy overrules an argument. Otherwise the lower number wins, or else the argument. */
  policyWins: readonly string[];
}

const words = (text: string) => text.trim().split(/\s+/);
const prefixed = (text: string) => words(text).map((key) => `x-${key}`);

const CLASSIC_ONLY = `max-priority queue-mode queue-master-locator
  ha-mode ha-params ha-sync-mode ha-promote-on-shutdown ha-promote-on-failure`;
const QUORUM_ONLY = 'delivery-limit dead-letter-strategy max-in-memory-length max-in-memory-bytes target-group-size';
const STREAM_ONLY = 'max-age stream-max-segment-size-bytes initial-cluster-size';

export const QUEUE_TYPES: Record<QueueType, QueueTypeTraits> = {
  classic: {
    module: 'rabbit_classic_queue',
    arguments: prefixed(`expires message-ttl dead-letter-exchange dead-letter-routing-key max-length max-length-bytes
      max-priority overflow queue-mode queue-version single-active-consumer queue-type queue-master-locator
      queue-leader-locator`),
    consumerArguments: prefixed('priority'),
    replicated: false,
    policyTarget: 'classic_queues',
    unsupportedPolicyKeys: words(`${QUORUM_ONLY} ${STREAM_ONLY}`),
    policyWins: words('queue-leader-locator queue-master-locator'),
  },
  quorum: {
    module: 'rabbit_quorum_queue',
    arguments: prefixed(`dead-letter-exchange dead-letter-routing-key dead-letter-strategy expires max-length
      max-length-bytes max-in-memory-length max-in-memory-bytes overflow single-active-consumer queue-type
      quorum-initial-group-size delivery-limit message-ttl queue-leader-locator`),
    consumerArguments: prefixed('priority'),
    replicated: true,
    policyTarget: 'quorum_queues',
    unsupportedPolicyKeys: words(`${CLASSIC_ONLY} ${STREAM_ONLY}`),
    policyWins: words('overflow queue-leader-locator'),
  },
  stream: {
    module: 'rabbit_stream_queue',
    arguments: prefixed(`max-length-bytes queue-type max-age stream-max-segment-size-bytes initial-cluster-size
      queue-leader-locator`),
    consumerArguments: prefixed('stream-offset stream-filter stream-match-unfiltered'),
    replicated: true,
    policyTarget: 'streams',
    unsupportedPolicyKeys: words(`${CLASSIC_ONLY} ${QUORUM_ONLY}
      expires message-ttl dead-letter-exchange dead-letter-routing-key max-length overflow`),
    policyWins: words(`${STREAM_ONLY} max-length-bytes queue-leader-locator`),
  },
};
