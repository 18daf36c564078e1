/** What a policy may say, with RabbitMQ's words for what it may not. */
import { erlangTerm } from '../erlang.ts';
import type { PlainTable, PlainValue } from '../events.ts';
import { byKey } from '../fields.ts';
import { isKnownTo, QUEUE_KEYS, type QueueKey } from '../queues/keys.ts';
import { QUEUE_TYPES } from '../queues/types.ts';
import { isText, isWhole } from '../queues/value-checks.ts';
import type { ReleaseTraits } from '../releases.ts';
import { compilePattern, type Policy } from './policies.ts';

const EXCHANGE_KEYS = new Map<string, Pick<QueueKey, 'needs' | 'policy'>>([
  ['alternate-exchange', { policy: { test: isText, what: 'alternate exchange name' } }],
]);

const MIRRORING_OPERATOR_KEYS = ['ha-mode', 'ha-params', 'ha-sync-mode'];
const MIRRORING_CHOICES: Record<string, [string, string]> = {
  'ha-sync-mode': ['manual', 'automatic'],
  'ha-promote-on-shutdown': ['always', 'when-synced'],
  'ha-promote-on-failure': ['always', 'when-synced'],
};
const MIRRORING_KEYS = ['ha-mode', 'ha-params', 'ha-sync-batch-size', ...Object.keys(MIRRORING_CHOICES)];

function modeProblem(mode: PlainValue, params: PlainValue | undefined): string | undefined {
  const given = `${params === undefined ? 'none' : erlangTerm(params)} given`;
  if (mode === 'all') return params === undefined ? undefined : 'ha-mode="all" does not take parameters';
  if (mode === 'exactly')
    return isWhole(1)(params ?? null) ? undefined : `ha-mode="exactly" takes an integer, ${given}`;
  if (mode !== 'nodes') return `${erlangTerm(mode)} is not a valid ha-mode value`;
  if (!Array.isArray(params) || !params.every(isText)) return `ha-mode="nodes" takes a list, ${given}`;
  return params.length > 0 ? undefined : 'ha-mode="nodes" list must be non-empty';
}

function mirroringProblem(definition: PlainTable): string | undefined {
  const { 'ha-mode': mode, 'ha-params': params, 'ha-sync-batch-size': batch = 1 } = definition;
  if (!MIRRORING_KEYS.some((key) => key in definition)) return undefined;
  if (mode === undefined)
    return 'ha-mode must be specified to specify ha-params, ha-sync-mode or ha-promote-on-shutdown';
  if (!isWhole(1)(batch)) return `ha-sync-batch-size takes an integer greater than 0, ${erlangTerm(batch)} given`;
  for (const [key, [one, other]] of Object.entries(MIRRORING_CHOICES)) {
    const value = definition[key] ?? one;
    if (value !== one && value !== other) return `${key} must be "${one}" or "${other}", got ${erlangTerm(value)}`;
  }
  return modeProblem(mode, params);
}

function delayedRetryProblem(definition: PlainTable): string | undefined {
  const { 'delayed-retry-type': type = 'disabled', 'delayed-retry-min': min, 'delayed-retry-max': max } = definition;
  if (type !== 'disabled' && min === undefined)
    return `delayed-retry-min is required when delayed-retry-type is ${type}`;
  if (Number(max) < Number(min))
    return `delayed-retry-max (${max}) must not be smaller than delayed-retry-min (${min})`;
}

function definitionProblem(release: ReleaseTraits, { definition, operator }: Policy): string | undefined {
  const entries = Object.entries(definition).sort(byKey);
  if (entries.length === 0) return 'no policy provided';
  const ruleOf = (name: string) => {
    const key = QUEUE_KEYS.get(name) ?? EXCHANGE_KEYS.get(name);
    const isOffered = key && isKnownTo(release, key) && !release.unknownKeys.includes(name);
    return isOffered && (!operator || key.policy?.operator) ? key.policy : undefined;
  };
  const isKnown = (key: string) =>
    ruleOf(key) || (release.mirroring && (operator ? MIRRORING_OPERATOR_KEYS : MIRRORING_KEYS).includes(key));
  for (const [key, value] of entries) {
    const rule = ruleOf(key);
    if (rule && !rule.test(value)) return `${erlangTerm(value)} is not a valid ${rule.what}`;
  }
  if ('queue-master-locator' in definition && !operator && !release.allowsMasterLocator) {
    return 'use of deprecated queue-master-locator argument is not permitted';
  }
  const unknown = entries.filter(([key]) => !isKnown(key)).map((pair) => `{${pair.map(erlangTerm).join(',')}}`);
  return unknown.length > 0
    ? `[${unknown.join(',')}] are not recognised policy settings`
    : (mirroringProblem(definition) ?? delayedRetryProblem(definition));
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
