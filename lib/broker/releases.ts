/**
 * Everything in which the modelled releases differ. Read a trait in which 4.2 and 4.3 differ only when it decides
 * something: a run that reads none is the same on both, so it need not be played twice.
 */
import type { Release } from './release-names.ts';

export interface ReleaseTraits {
  name: Release;
  version: string;
  mechanisms: readonly string[];
  /** Warren does not, but such a release offers it to a client whose protocol it does not know. */
  speaksAmqp1: boolean;
  minFrameBytes: number;
  maxMessageBytes: number;
  /** Khepri needs a majority for any change, and keeps transient entities. Mnesia does neither. */
  metadataStore: 'khepri' | 'mnesia';
  /** Whether an untyped declare is given `x-queue-type: classic`. */
  recordsQueueType: boolean;
  unknownExchangeType: 'PRECONDITION_FAILED' | 'COMMAND_INVALID';
  mirroring: boolean;
  /** The first is the default. */
  classicVersions: readonly (1 | 2)[];
  /** Whether a classic queue keeps every message in memory unless it is lazy. */
  keepsMessagesInMemory: boolean;
  /** The share of memory at which the alarm is raised, unless another is set. */
  memoryWatermark: number;
  defaultDeliveryLimit: number | undefined;
  /** `shared` is two levels that take turns, and `strict` is 32 levels. */
  quorumPriorities: 'none' | 'shared' | 'strict';
  /** Whether a quorum queue hands its count of failed deliveries on with a dead letter. */
  carriesDeliveryCount: boolean;
  /** Whether a first delivery from a quorum queue has `x-delivery-count: 0` when it comes from basic.get. */
  countsFirstGet: boolean;
  lastDeathHeaders: boolean;
  /** Whether an `x-death` header that a client publishes is counted on. */
  continuesClientDeaths: boolean;
  /** Policy keys and exchange types that this release does not know yet. */
  unknownKeys: readonly string[];
  allowsSharedTransientQueues: boolean;
  allowsMasterLocator: boolean;
  /** Otherwise a global prefetch is taken as one for each consumer. */
  allowsGlobalPrefetch: boolean;
  allowsBindingReplyAddress: boolean;
  /** Whether a delivery fails only by `basic.reject` or a closed channel, and only failures count towards a limit. */
  countsOnlyFailures: boolean;
  /** Whether classic queues count failed deliveries too, and flag a dead letter that has any as redelivered. */
  classicCountsFailures: boolean;
  /** Whether a quorum queue's `max-length-bytes` counts properties as well as bodies. */
  limitCountsProperties: boolean;
  /** Whether a quorum queue expires messages at the front of every priority, and not only at its head. */
  expiresEveryPriority: boolean;
  purgesHeldDeadLetters: boolean;
  /** Whether a node that stops cleanly still has time to delete the auto-delete queues that lose their consumers. */
  stopDeletesAutoDeleteQueues: boolean;
  checksQueueMode: boolean;
  acceptsQueueVersion1: boolean;
  /** Whether a quorum queue can make a requeued message wait. */
  delayedRetry: boolean;
  /** Whether a quorum queue times its consumers' acknowledgements. Otherwise every channel times its own. */
  queueTimesConsumers: boolean;
  /** Whether the exchange type `x-modulus-hash` is built in. */
  modulusHash: boolean;
  /** The highest weight of a binding to a consistent-hash exchange. */
  maxBindingWeight: number;
  /** Whether a consistent-hash exchange hashes a header's wire type with its value. */
  hashesHeaderType: boolean;
}

export type Feature = {
  [Key in keyof ReleaseTraits]: ReleaseTraits[Key] extends boolean ? Key : never;
}[keyof ReleaseTraits];

const V4_2: ReleaseTraits = {
  name: '4.2',
  version: '4.2.5',
  mechanisms: ['PLAIN', 'AMQPLAIN', 'ANONYMOUS'],
  speaksAmqp1: true,
  minFrameBytes: 8192,
  maxMessageBytes: 16 * 2 ** 20,
  metadataStore: 'khepri',
  recordsQueueType: true,
  unknownExchangeType: 'PRECONDITION_FAILED',
  mirroring: false,
  classicVersions: [2],
  keepsMessagesInMemory: false,
  memoryWatermark: 0.6,
  defaultDeliveryLimit: 20,
  quorumPriorities: 'shared',
  carriesDeliveryCount: true,
  countsFirstGet: false,
  lastDeathHeaders: true,
  continuesClientDeaths: false,
  unknownKeys: [],
  allowsSharedTransientQueues: true,
  allowsMasterLocator: true,
  allowsGlobalPrefetch: true,
  allowsBindingReplyAddress: true,
  countsOnlyFailures: false,
  classicCountsFailures: false,
  limitCountsProperties: false,
  expiresEveryPriority: false,
  purgesHeldDeadLetters: false,
  stopDeletesAutoDeleteQueues: false,
  checksQueueMode: true,
  acceptsQueueVersion1: true,
  delayedRetry: false,
  queueTimesConsumers: false,
  modulusHash: false,
  maxBindingWeight: Number.POSITIVE_INFINITY,
  hashesHeaderType: false,
};

const V4_3: ReleaseTraits = {
  ...V4_2,
  name: '4.3',
  version: '4.3.0',
  quorumPriorities: 'strict',
  allowsSharedTransientQueues: false,
  allowsMasterLocator: false,
  allowsGlobalPrefetch: false,
  allowsBindingReplyAddress: false,
  countsOnlyFailures: true,
  classicCountsFailures: true,
  limitCountsProperties: true,
  expiresEveryPriority: true,
  purgesHeldDeadLetters: true,
  stopDeletesAutoDeleteQueues: true,
  checksQueueMode: false,
  acceptsQueueVersion1: false,
  delayedRetry: true,
  queueTimesConsumers: true,
  modulusHash: true,
  maxBindingWeight: 10_000,
};

const V3_13: ReleaseTraits = {
  ...V4_2,
  name: '3.13',
  version: '3.13.7',
  mechanisms: ['PLAIN', 'AMQPLAIN'],
  speaksAmqp1: false,
  minFrameBytes: 4096,
  maxMessageBytes: 128 * 2 ** 20,
  metadataStore: 'mnesia',
  recordsQueueType: false,
  mirroring: true,
  memoryWatermark: 0.4,
  classicVersions: [1, 2],
  defaultDeliveryLimit: undefined,
  quorumPriorities: 'none',
  carriesDeliveryCount: false,
  countsFirstGet: true,
  continuesClientDeaths: true,
  unknownKeys: ['x-local-random'],
};

const V3_10: ReleaseTraits = {
  ...V3_13,
  name: '3.10',
  version: '3.10.8',
  unknownExchangeType: 'COMMAND_INVALID',
  keepsMessagesInMemory: true,
  lastDeathHeaders: false,
  hashesHeaderType: true,
  unknownKeys: [...V3_13.unknownKeys, 'consumer-timeout', 'stream-filter-size-bytes', 'target-group-size'],
};

export const RELEASES: Record<Release, ReleaseTraits> = { '4.3': V4_3, '4.2': V4_2, '3.13': V3_13, '3.10': V3_10 };

/** The traits as one broker sees them. */
export interface WatchedTraits extends Readonly<ReleaseTraits> {
  /** Whether it has read one in which 4.2 and 4.3 differ. */
  mattered: boolean;
}

function watched(traits: ReleaseTraits): WatchedTraits {
  const view = { ...traits, mattered: false };
  for (const key of Object.keys(traits) as (keyof ReleaseTraits)[]) {
    if (V4_2[key] === V4_3[key] || key === 'name' || key === 'version') continue;
    Object.defineProperty(view, key, {
      get(this: WatchedTraits) {
        this.mattered = true;
        return traits[key];
      },
    });
  }
  return view;
}

const WATCHED = new Map(Object.values(RELEASES).map((traits) => [traits.name, watched(traits)]));

export const traitsOf = (release: Release): WatchedTraits => Object.create(WATCHED.get(release) as WatchedTraits);
