/** What a queue really does, from its arguments and its policies. */
import type { PlainValue, QueueSettings, QueueType } from '../events.ts';
import { type Table, toPlainValue } from '../fields.ts';
import { type AppliedPolicies, stricter } from '../policies/policies.ts';
import type { ReleaseTraits } from '../releases.ts';
import { QUEUE_KEYS } from './keys.ts';
import { parseAge } from './value-checks.ts';

export const DEFAULT_ACK_TIMEOUT_MS = 1_800_000;

/** Looks a key up in both places, by its policy name. */
export class Configuration {
  constructor(
    private readonly type: QueueType,
    private readonly args: Table,
    readonly applied: AppliedPolicies,
  ) {}

  value(key: string): PlainValue | undefined {
    const field = this.args.get(`x-${key}`);
    const [argument, policy] = [field && toPlainValue(field), this.applied.definition[key]];
    if (argument === undefined || policy === undefined) return argument ?? policy;
    if (QUEUE_KEYS.get(key)?.policy?.winsOn?.includes(this.type)) return policy;
    const areLimits = key !== 'queue-version' && typeof argument === 'number' && typeof policy === 'number';
    return areLimits ? stricter(argument, policy) : argument;
  }

  number(key: string): number | undefined {
    const value = this.value(key);
    return Number.isInteger(value) ? (value as number) : undefined;
  }

  text(key: string): string | undefined {
    const value = this.value(key);
    return typeof value === 'string' ? value : undefined;
  }
}

const sharedSettings = (config: Configuration): QueueSettings => ({
  messageTtlMs: config.number('message-ttl'),
  expiresMs: config.number('expires'),
  maxLength: config.number('max-length'),
  maxLengthBytes: config.number('max-length-bytes'),
  overflow: config.text('overflow') as QueueSettings['overflow'],
  deadLetterExchange: config.text('dead-letter-exchange'),
  deadLetterRoutingKey: config.text('dead-letter-routing-key'),
  singleActiveConsumer: config.value('single-active-consumer') === true || undefined,
});

function delayedRetryOf(config: Configuration, release: ReleaseTraits): QueueSettings['delayedRetry'] {
  const type = (['all', 'failed', 'returned'] as const).find((known) => known === config.text('delayed-retry-type'));
  const [minMs = 0, maxMs = 0] = [config.number('delayed-retry-min'), config.number('delayed-retry-max')];
  return type && minMs > 0 && release.delayedRetry ? { type, minMs, maxMs: maxMs > 0 ? maxMs : minMs } : undefined;
}

const BY_TYPE: Record<QueueType, (config: Configuration, release: ReleaseTraits) => QueueSettings> = {
  classic(config, { classicVersions, keepsMessagesInMemory }) {
    const maxPriority = config.number('max-priority');
    return {
      ...sharedSettings(config),
      maxPriority: maxPriority === undefined ? undefined : Math.max(1, maxPriority),
      lazy: (keepsMessagesInMemory && config.text('queue-mode') === 'lazy') || undefined,
      queueVersion: classicVersions.find((version) => version === config.number('queue-version')) ?? classicVersions[0],
    };
  },
  quorum(config, release) {
    const shared = sharedSettings(config);
    const limit = config.number('delivery-limit') ?? release.defaultDeliveryLimit ?? -1;
    const strategy = config.text('dead-letter-strategy') as QueueSettings['deadLetterStrategy'];
    const canHoldLetters = shared.overflow === 'reject-publish' && shared.deadLetterExchange !== undefined;
    return {
      ...shared,
      overflow: shared.overflow === 'reject-publish-dlx' ? 'drop-head' : shared.overflow,
      deliveryLimit: limit < 0 ? undefined : limit,
      delayedRetry: delayedRetryOf(config, release),
      deadLetterStrategy: strategy && (canHoldLetters ? strategy : 'at-most-once'),
    };
  },
  stream: (config) => ({
    maxLengthBytes: config.number('max-length-bytes'),
    maxAgeMs: parseAge(config.text('max-age') ?? ''),
    maxSegmentBytes: config.number('stream-max-segment-size-bytes'),
  }),
};

export function resolveSettings(type: QueueType, config: Configuration, release: ReleaseTraits): QueueSettings {
  const { policy, operatorPolicy } = config.applied;
  return { ...BY_TYPE[type](config, release), policy, operatorPolicy };
}

/** For events, which list only what is set. */
export const describeSettings = (settings: QueueSettings): QueueSettings =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
