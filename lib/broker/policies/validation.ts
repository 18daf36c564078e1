/** What a policy may say, with RabbitMQ's words for what it may not. */
import { erlangTerm } from '../erlang.ts';
import type { PlainTable, PlainValue } from '../events.ts';
import { byKey } from '../fields.ts';
import { DEAD_LETTER_STRATEGIES, LEADER_LOCATORS, OVERFLOW_MODES, parseAge } from '../queues/arguments.ts';
import { MAX_SEGMENT_BYTES } from '../queues/stream/stream-queue.ts';
import { QUEUE_TYPES } from '../queues/types.ts';
import type { ReleaseTraits } from '../releases.ts';
import { compilePattern, type Policy } from './policies.ts';

type Test = (value: PlainValue) => boolean;

const text: Test = (value) => typeof value === 'string';
const whole =
  (min: number, max = Number.POSITIVE_INFINITY): Test =>
  (value) =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
const oneOf =
  (...allowed: PlainValue[]): Test =>
  (value) =>
    allowed.includes(value);

/** Each key's test, and what a value that fails it is "not a valid" one of. */
const KEYS: Record<string, [Test, string]> = {
  'alternate-exchange': [text, 'alternate exchange name'],
  'consumer-timeout': [whole(0), 'consumer timeout'],
  'dead-letter-exchange': [text, 'dead letter exchange name'],
  'dead-letter-routing-key': [text, 'dead letter routing key'],
  'dead-letter-strategy': [oneOf(...DEAD_LETTER_STRATEGIES), 'dead letter strategy'],
  'message-ttl': [whole(0), 'message TTL'],
  expires: [whole(1), 'queue expiry'],
  'max-length': [whole(0), 'maximum length'],
  'max-length-bytes': [whole(0), 'maximum length in bytes'],
  'max-in-memory-length': [whole(0), 'maximum memory in bytes'],
  'max-in-memory-bytes': [whole(0), 'maximum memory in bytes'],
  'queue-mode': [oneOf('default', 'lazy'), 'queue-mode value'],
  'queue-version': [oneOf(1, 2), 'queue-version value'],
  overflow: [oneOf(...OVERFLOW_MODES), 'overflow value'],
  'delivery-limit': [whole(Number.NEGATIVE_INFINITY), 'delivery limit'],
  'max-age': [(age) => typeof age === 'string' && parseAge(age) !== undefined, 'max age'],
  'stream-max-segment-size-bytes': [whole(0, MAX_SEGMENT_BYTES), 'segment size'],
  'stream-filter-size-bytes': [whole(16, 255), 'filter size. Valid range is 16-255'],
  'queue-leader-locator': [oneOf(...LEADER_LOCATORS), 'queue leader locator value'],
  'queue-master-locator': [oneOf('min-masters', 'client-local', 'random'), 'queue master locator value'],
  'initial-cluster-size': [whole(0), 'cluster size'],
  'target-group-size': [whole(0), 'qq target count value'],
};

const OPERATOR_KEYS = `expires message-ttl max-length max-length-bytes max-in-memory-length max-in-memory-bytes
  delivery-limit queue-version overflow target-group-size ha-mode ha-params ha-sync-mode`.split(/\s+/);

const MIRRORING_CHOICES: Record<string, [string, string]> = {
  'ha-sync-mode': ['manual', 'automatic'],
  'ha-promote-on-shutdown': ['always', 'when-synced'],
  'ha-promote-on-failure': ['always', 'when-synced'],
};
const MIRRORING_KEYS = ['ha-mode', 'ha-params', 'ha-sync-batch-size', ...Object.keys(MIRRORING_CHOICES)];

function modeProblem(mode: PlainValue, params: PlainValue | undefined): string | undefined {
  const given = `${params === undefined ? 'none' : erlangTerm(params)} given`;
  if (mode === 'all') return params === undefined ? undefined : 'ha-mode="all" does not take parameters';
  if (mode === 'exactly') return whole(1)(params ?? null) ? undefined : `ha-mode="exactly" takes an integer, ${given}`;
  if (mode !== 'nodes') return `${erlangTerm(mode)} is not a valid ha-mode value`;
  if (!Array.isArray(params) || !params.every(text)) return `ha-mode="nodes" takes a list, ${given}`;
  return params.length > 0 ? undefined : 'ha-mode="nodes" list must be non-empty';
}

function mirroringProblem(definition: PlainTable): string | undefined {
  const { 'ha-mode': mode, 'ha-params': params, 'ha-sync-batch-size': batch = 1 } = definition;
  if (!MIRRORING_KEYS.some((key) => key in definition)) return undefined;
  if (mode === undefined)
    return 'ha-mode must be specified to specify ha-params, ha-sync-mode or ha-promote-on-shutdown';
  if (!whole(1)(batch)) return `ha-sync-batch-size takes an integer greater than 0, ${erlangTerm(batch)} given`;
  for (const [key, [one, other]] of Object.entries(MIRRORING_CHOICES)) {
    const value = definition[key] ?? one;
    if (value !== one && value !== other) return `${key} must be "${one}" or "${other}", got ${erlangTerm(value)}`;
  }
  return modeProblem(mode, params);
}

function definitionProblem(release: ReleaseTraits, { definition, operator }: Policy): string | undefined {
  const entries = Object.entries(definition).sort(byKey);
  if (entries.length === 0) return 'no policy provided';
  const isKnown = (key: string) =>
    (Object.hasOwn(KEYS, key) || (release.mirroring && MIRRORING_KEYS.includes(key))) &&
    !release.unknownKeys.includes(key) &&
    (!operator || OPERATOR_KEYS.includes(key));
  for (const [key, value] of entries) {
    const [test, what] = (isKnown(key) && KEYS[key]) || [];
    if (test && !test(value)) return `${erlangTerm(value)} is not a valid ${what}`;
  }
  const unknown = entries.filter(([key]) => !isKnown(key)).map((pair) => `{${pair.map(erlangTerm).join(',')}}`);
  return unknown.length > 0
    ? `[${unknown.join(',')}] are not recognised policy settings`
    : mirroringProblem(definition);
}

export function policyProblem(release: ReleaseTraits, policy: Policy): string | undefined {
  try {
    const pattern = compilePattern(policy.pattern);
    // JavaScript finds a pattern too large only when it is used, and compiles it apart for wide characters.
    for (const name of ['a', 'a', '€']) pattern.test(name);
  } catch {
    return `pattern should be regular expression but is invalid: ${policy.pattern}`;
  }
  const targets = ['all', 'exchanges', 'queues', ...Object.values(QUEUE_TYPES).map((type) => type.policyTarget)];
  if (targets.includes(policy.applyTo)) return definitionProblem(release, policy);
  const expected = "'queues', 'classic_queues',  'quorum_queues', 'streams', 'exchanges', or 'all'";
  return `apply-to '${policy.applyTo}' unrecognised; should be one of: ${expected}`;
}
