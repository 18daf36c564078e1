/** The one table of what configures a queue. A key is an argument with `x-` before it, and a policy key without. */
import type { QueueType } from '../events.ts';
import { expiryProblem } from '../message.ts';
import type { Feature, ReleaseTraits } from '../releases.ts';
import {
  type ArgumentCheck,
  count,
  integer,
  isAge,
  isOneOf,
  isText,
  isWhole,
  notZero,
  oneOf,
  type PolicyTest,
  parseAge,
  text,
} from './value-checks.ts';

export interface QueueKey {
  /** What it does, for an editor's help. Rare and obsolete keys have none, and are never suggested. */
  summary?: string;
  value: 'number' | 'string' | 'boolean' | readonly string[];
  /** The types of queue that it configures. */
  types: readonly QueueType[];
  /** A release without this feature does not know the key. */
  needs?: Feature;
  /** How a declare checks it. An `unlisted` one is accepted by every type, and a redeclare does not compare it. */
  argument?: ArgumentCheck | 'unchecked' | 'unlisted';
  policy?: {
    test: PolicyTest;
    /** What a value that fails the test is "not a valid" one of. */
    what: string;
    /** Whether an operator policy may have it, and then which of the two policies' values counts. */
    operator?: 'stricter' | 'higher' | 'imposed';
    /** The types on which a policy overrules the argument. Otherwise the lower number wins, or else the argument. */
    winsOn?: readonly QueueType[];
    /** A policy with this key passes by the queues of other types, unless this is set. */
    fitsEveryType?: true;
  };
}

export const MAX_SEGMENT_BYTES = 3_000_000_000;
export const QUEUE_TYPE_NAMES = ['classic', 'quorum', 'stream'] as const;
const [CLASSIC, QUORUM, STREAM] = [['classic'], ['quorum'], ['stream']] as const;
const NOT_STREAM = [...CLASSIC, ...QUORUM];

const LOCATORS = ['client-local', 'balanced', 'random', 'least-leaders'];
const MASTER_LOCATORS = ['min-masters', 'client-local', 'random'];
const OVERFLOW_MODES = ['drop-head', 'reject-publish', 'reject-publish-dlx'];
const STRATEGIES = ['at-most-once', 'at-least-once'];
const QUEUE_MODES = ['default', 'lazy'];
const RETRY_TYPES = ['all', 'failed', 'returned', 'disabled'];

const checkMode = oneOf(QUEUE_MODES, (mode) => `"unsupported queue mode '${mode}'"`);
const IN_MEMORY_LIMIT: QueueKey = {
  value: 'number',
  types: QUORUM,
  argument: count(),
  policy: { test: isWhole(0), what: 'maximum memory in bytes', operator: 'stricter' },
};

/** In the order in which a declare checks them. */
const KEYS = {
  expires: {
    summary: 'Deletes the queue after this many milliseconds unused.',
    value: 'number',
    types: NOT_STREAM,
    argument: integer((ms) => notZero(ms) ?? expiryProblem(ms)),
    policy: { test: isWhole(1), what: 'queue expiry', operator: 'stricter' },
  },
  'message-ttl': {
    summary: 'How many milliseconds a message may wait in the queue.',
    value: 'number',
    types: NOT_STREAM,
    argument: integer(expiryProblem),
    policy: { test: isWhole(0), what: 'message TTL', operator: 'stricter' },
  },
  'dead-letter-exchange': {
    summary: 'The exchange that gets expired, rejected and overflowing messages.',
    value: 'string',
    types: NOT_STREAM,
    argument: 'unchecked',
    policy: { test: isText, what: 'dead letter exchange name' },
  },
  'dead-letter-routing-key': {
    summary: 'The routing key for dead letters, in place of their own.',
    value: 'string',
    types: NOT_STREAM,
    argument: text((_, args) => (args.has('x-dead-letter-exchange') ? undefined : 'routing_key_but_no_dlx_defined')),
    policy: { test: isText, what: 'dead letter routing key' },
  },
  'dead-letter-strategy': {
    summary: 'Quorum queues only. at-least-once also needs x-overflow to be reject-publish.',
    value: STRATEGIES,
    types: QUORUM,
    argument: oneOf(STRATEGIES, () => 'invalid_dlx_strategy'),
    policy: { test: isOneOf(STRATEGIES), what: 'dead letter strategy' },
  },
  'max-length': {
    summary: 'The most ready messages that the queue holds.',
    value: 'number',
    types: NOT_STREAM,
    argument: count(),
    policy: { test: isWhole(0), what: 'maximum length', operator: 'stricter' },
  },
  'max-length-bytes': {
    summary: 'The most bytes of ready bodies that the queue holds. In a stream, how much it retains.',
    value: 'number',
    types: QUEUE_TYPE_NAMES,
    argument: count(),
    policy: { test: isWhole(0), what: 'maximum length in bytes', operator: 'stricter', winsOn: STREAM },
  },
  'max-in-memory-length': IN_MEMORY_LIMIT,
  'max-in-memory-bytes': IN_MEMORY_LIMIT,
  'max-priority': {
    summary: 'Classic queues only: the highest priority that counts.',
    value: 'number',
    types: CLASSIC,
    argument: count((value) => (value > 255 ? `{max_value_exceeded,${value}}` : undefined)),
  },
  overflow: {
    summary: 'What a full queue does. The default, drop-head, discards the oldest message.',
    value: OVERFLOW_MODES,
    types: NOT_STREAM,
    argument: oneOf(OVERFLOW_MODES, () => 'invalid_overflow'),
    policy: { test: isOneOf(OVERFLOW_MODES), what: 'overflow value', operator: 'imposed', winsOn: QUORUM },
  },
  'queue-mode': {
    summary: 'Classic queues only. Releases since 3.12 ignore it.',
    value: QUEUE_MODES,
    types: CLASSIC,
    argument(field, args, release) {
      const problem = checkMode(field, args, release);
      return problem && release.checksQueueMode ? problem : undefined;
    },
    policy: { test: isOneOf(QUEUE_MODES), what: 'queue-mode value' },
  },
  'queue-version': {
    summary: 'Classic queues only: the format on disk. 4.2 always uses 2, and 4.3 refuses 1.',
    value: 'number',
    types: CLASSIC,
    argument: count((value, release) =>
      value === 2n || (value === 1n && release.acceptsQueueVersion1)
        ? undefined
        : `"unsupported queue version '${value}'"`,
    ),
    policy: { test: isOneOf([1, 2]), what: 'queue-version value', operator: 'imposed', fitsEveryType: true },
  },
  'single-active-consumer': {
    summary: 'Delivers to one consumer at a time, and keeps the others in reserve.',
    value: 'boolean',
    types: NOT_STREAM,
    argument: ({ type }) => (type === 'bool' ? undefined : `{unacceptable_type,${type}}`),
  },
  'queue-type': {
    summary: 'Classic by default. Quorum queues and streams must be durable, and neither exclusive nor auto-delete.',
    value: QUEUE_TYPE_NAMES,
    types: QUEUE_TYPE_NAMES,
    argument: oneOf(QUEUE_TYPE_NAMES, (type) => `"unsupported queue type '${type}'"`),
  },
  'queue-master-locator': {
    value: MASTER_LOCATORS,
    types: CLASSIC,
    argument: 'unchecked',
    policy: { test: isOneOf(MASTER_LOCATORS), what: 'queue master locator value', winsOn: CLASSIC },
  },
  'quorum-initial-group-size': { value: 'number', types: QUORUM, argument: count(notZero) },
  'target-group-size': {
    value: 'number',
    types: QUORUM,
    policy: { test: isWhole(0), what: 'qq target count value', operator: 'higher' },
  },
  'delivery-limit': {
    summary:
      'Quorum queues only: how often a message may be redelivered. The default is 20. On 4.3, a nack does not count.',
    value: 'number',
    types: QUORUM,
    argument: 'unchecked',
    policy: { test: isWhole(Number.NEGATIVE_INFINITY), what: 'delivery limit', operator: 'stricter' },
  },
  'max-age': {
    summary: "Streams only: how long to retain messages, such as '7D' or '30s'.",
    value: 'string',
    types: STREAM,
    argument: text((age) => (isAge(age) ? undefined : 'invalid_max_age')),
    policy: { test: (age) => typeof age === 'string' && parseAge(age) !== undefined, what: 'max age', winsOn: STREAM },
  },
  'stream-max-segment-size-bytes': {
    summary: 'Streams only: the size of a segment. Retention removes whole segments.',
    value: 'number',
    types: STREAM,
    argument: count(),
    policy: { test: isWhole(0, MAX_SEGMENT_BYTES), what: 'segment size', winsOn: STREAM },
  },
  'stream-filter-size-bytes': {
    value: 'number',
    types: STREAM,
    argument: 'unlisted',
    policy: { test: isWhole(16, 255), what: 'filter size. Valid range is 16-255', fitsEveryType: true },
  },
  'initial-cluster-size': {
    value: 'number',
    types: STREAM,
    argument: count(notZero),
    policy: { test: isWhole(0), what: 'cluster size', winsOn: STREAM },
  },
  'queue-leader-locator': {
    value: LOCATORS,
    types: QUEUE_TYPE_NAMES,
    argument: oneOf(LOCATORS, () => 'invalid_queue_locator_arg'),
    policy: { test: isOneOf(LOCATORS), what: 'queue leader locator value', winsOn: QUEUE_TYPE_NAMES },
  },
  'consumer-timeout': {
    summary: 'How many milliseconds a consumer may hold a message unacknowledged. On 4.3, quorum queues only.',
    value: 'number',
    types: QUEUE_TYPE_NAMES,
    argument: 'unlisted',
    policy: { test: isWhole(0), what: 'consumer timeout' },
  },
  'consumer-disconnected-timeout': {
    value: 'number',
    types: QUORUM,
    needs: 'queueTimesConsumers',
    argument: 'unchecked',
    policy: { test: isWhole(0), what: 'consumer disconnected timeout', fitsEveryType: true },
  },
  'delayed-retry-type': {
    summary:
      'Quorum queues on 4.3: which requeued messages wait. failed is a reject or a closed channel, and returned is a nack.',
    value: RETRY_TYPES,
    types: QUORUM,
    needs: 'delayedRetry',
    argument: 'unchecked',
    policy: {
      test: isOneOf(RETRY_TYPES),
      what: 'delayed retry type. Must be one of: all, failed, returned, disabled',
      operator: 'imposed',
      winsOn: QUORUM,
      fitsEveryType: true,
    },
  },
  'delayed-retry-min': {
    summary: 'Quorum queues on 4.3: how many milliseconds a requeued message waits, for each failed delivery.',
    value: 'number',
    types: QUORUM,
    needs: 'delayedRetry',
    argument: 'unchecked',
    policy: {
      test: isWhole(1),
      what: 'delayed retry minimum delay. Must be a positive integer',
      operator: 'higher',
      fitsEveryType: true,
    },
  },
  'delayed-retry-max': {
    summary: 'Quorum queues on 4.3: the longest wait of a requeued message. The default is x-delayed-retry-min.',
    value: 'number',
    types: QUORUM,
    needs: 'delayedRetry',
    argument: 'unchecked',
    policy: {
      test: isWhole(1),
      what: 'delayed retry maximum delay. Must be a positive integer',
      operator: 'stricter',
      fitsEveryType: true,
    },
  },
} satisfies Record<string, QueueKey>;

export type QueueKeyName = keyof typeof KEYS;
export const QUEUE_KEYS: ReadonlyMap<string, QueueKey> = new Map(Object.entries(KEYS));

/** The same table, by the names of the arguments. */
export const QUEUE_ARGUMENTS: ReadonlyMap<string, QueueKey> = new Map(
  [...QUEUE_KEYS].filter(([, key]) => key.argument).map(([name, key]) => [`x-${name}`, key]),
);

/** The arguments that are worth suggesting. */
export const COMMON_ARGUMENTS = [...QUEUE_ARGUMENTS].filter(([, key]) => key.summary).map(([name]) => name);

export const isKnownTo = (release: ReleaseTraits, { needs }: Pick<QueueKey, 'needs'>) => !needs || release[needs];
