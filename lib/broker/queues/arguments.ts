/** Checks on the arguments of a declare or a consume. */
import { assertSameArguments } from '../equivalence.ts';
import { erlangField } from '../erlang.ts';
import { precondition } from '../errors.ts';
import type { QueueType } from '../events.ts';
import { type Table, textOf } from '../fields.ts';
import type { ReleaseTraits } from '../releases.ts';
import { isKnownTo, QUEUE_ARGUMENTS, type QueueKey } from './keys.ts';
import type { QueueDefinition } from './queue.ts';
import { QUEUE_TYPES } from './types.ts';
import { integer, isAge } from './value-checks.ts';

type Rule = Pick<QueueKey, 'types' | 'needs' | 'argument'>;
type Rules = ReadonlyMap<string, Rule>;

const CONSUMER_ARGUMENTS: Rules = new Map<string, Rule>([
  ['x-priority', { types: ['classic', 'quorum'], argument: integer() }],
  [
    'x-stream-offset',
    {
      types: ['stream'],
      argument: (field) =>
        field.type !== 'longstr' || ['first', 'last', 'next'].includes(field.value) || isAge(field.value)
          ? undefined
          : `{invalid_stream_offset_arg,{longstr,${erlangField(field)}}}`,
    },
  ],
  ['x-stream-filter', { types: ['stream'] }],
  ['x-stream-match-unfiltered', { types: ['stream'] }],
  ['x-consumer-timeout', { types: ['quorum'], needs: 'queueTimesConsumers' }],
]);

const isListed = (release: ReleaseTraits, rule: Rule) => rule.argument !== 'unlisted' && isKnownTo(release, rule);

function checkValue(release: ReleaseTraits, label: string, args: Table, key: string, rules: Rules): void {
  const [field, check] = [args.get(key), rules.get(key)?.argument];
  const problem = field && typeof check === 'function' && check(field, args, release);
  if (problem) throw precondition(`invalid arg '${key}' for ${label}: ${problem}`);
}

function checkAll(release: ReleaseTraits, label: string, type: QueueType, args: Table, rules: Rules): void {
  if (args.size === 0) return;
  for (const [key, { types }] of rules) if (types.includes(type)) checkValue(release, label, args, key, rules);
  for (const key of args.keys()) {
    const rule = rules.get(key);
    if (!rule || rule.types.includes(type) || !isListed(release, rule)) continue;
    throw precondition(`invalid arg '${key}' for ${label} of queue type ${QUEUE_TYPES[type].module}`);
  }
}

/** Returns the type that the arguments ask for. */
export function checkQueueArguments(release: ReleaseTraits, label: string, args: Table): QueueType {
  checkValue(release, label, args, 'x-queue-type', QUEUE_ARGUMENTS);
  const type = (textOf(args.get('x-queue-type')) ?? 'classic') as QueueType;
  checkAll(release, label, type, args, QUEUE_ARGUMENTS);
  return type;
}

export function checkConsumerArguments(release: ReleaseTraits, label: string, type: QueueType, args: Table): void {
  checkAll(release, label, type, args, CONSUMER_ARGUMENTS);
}

function inComparingOrder(type: QueueType): [string, Rule][] {
  const rules = [...QUEUE_ARGUMENTS].filter(([, { types }]) => types.includes(type));
  const indexOf = (key: string) => rules.findIndex(([name]) => name === `x-${key}`);
  for (const [key, other] of QUEUE_TYPES[type].comparesAfter ?? []) {
    const moved = rules.splice(indexOf(key), 1);
    rules.splice(indexOf(other) + 1, 0, ...moved);
  }
  return rules;
}

const COMPARED = {
  classic: inComparingOrder('classic'),
  quorum: inComparingOrder('quorum'),
  stream: inComparingOrder('stream'),
};

export function checkRedeclaredArguments(
  release: ReleaseTraits,
  label: string,
  current: QueueDefinition,
  args: Table,
): void {
  const keys = COMPARED[current.type]
    .filter(([key, rule]) => (args.has(key) || current.arguments.has(key)) && isListed(release, rule))
    .map(([key]) => key);
  assertSameArguments(label, keys, args, current.arguments);
}
