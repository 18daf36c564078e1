/** Checks on the arguments of a declare or a consume. Each returns RabbitMQ's words for what is wrong. */
import { erlangField } from '../erlang.ts';
import { internalError, precondition } from '../errors.ts';
import type { QueueType } from '../events.ts';
import { type Field, integerOf, type Table, textOf } from '../fields.ts';
import { expiryProblem } from '../message.ts';
import { QUEUE_TYPES } from './types.ts';

type Check = (field: Field, args: Table) => string | undefined;

const UNIT_MS: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, D: 864e5, M: 30 * 864e5, Y: 365 * 864e5 };
export const LEADER_LOCATORS = ['client-local', 'balanced', 'random', 'least-leaders'];
export const OVERFLOW_MODES = ['drop-head', 'reject-publish', 'reject-publish-dlx'];
export const DEAD_LETTER_STRATEGIES = ['at-most-once', 'at-least-once'];

/** An age such as `7D`, in milliseconds. */
export function parseAge(age: string): number | undefined {
  const [, count, unit = ''] = /^(\d+)([smhDMY])$/.exec(age) ?? [];
  return Number(count) * (UNIT_MS[unit] ?? 0) || undefined;
}

/** RabbitMQ crashes on an age that does not start with a digit. */
function isAge(text: string): boolean {
  if (!/^\d/.test(text)) throw internalError();
  return parseAge(text) !== undefined;
}

const integer =
  (problem: (value: bigint) => string | undefined): Check =>
  (field) =>
    integerOf(field) === undefined ? `"expected integer, got ${field.type}"` : problem(BigInt(erlangField(field)));

const count = (problem: (value: bigint) => string | undefined = () => undefined) =>
  integer((value) => (value < 0 ? `{value_negative,${value}}` : problem(value)));

const text =
  (problem: (value: string, args: Table) => string | undefined): Check =>
  (field, args) =>
    field.type === 'longstr' ? problem(field.value, args) : `{unacceptable_type,${field.type}}`;

const oneOf = (allowed: string[], problem: (value: string) => string) =>
  text((value) => (allowed.includes(value) ? undefined : problem(value)));

const notZero = (value: bigint) => (value === 0n ? '{value_zero,0}' : undefined);
const queueType = oneOf(Object.keys(QUEUE_TYPES), (type) => `"unsupported queue type '${type}'"`);

/** In the order in which they are checked. */
const DECLARE_CHECKS: Record<string, Check> = {
  'x-expires': integer((ms) => notZero(ms) ?? expiryProblem(ms)),
  'x-message-ttl': integer(expiryProblem),
  'x-dead-letter-routing-key': text((_, args) =>
    args.has('x-dead-letter-exchange') ? undefined : 'routing_key_but_no_dlx_defined',
  ),
  'x-dead-letter-strategy': oneOf(DEAD_LETTER_STRATEGIES, () => 'invalid_dlx_strategy'),
  'x-max-length': count(),
  'x-max-length-bytes': count(),
  'x-max-in-memory-length': count(),
  'x-max-in-memory-bytes': count(),
  'x-max-priority': count((value) => (value > 255 ? `{max_value_exceeded,${value}}` : undefined)),
  'x-overflow': oneOf(OVERFLOW_MODES, () => 'invalid_overflow'),
  'x-queue-mode': oneOf(['default', 'lazy'], (mode) => `"unsupported queue mode '${mode}'"`),
  'x-queue-version': count((value) =>
    value === 1n || value === 2n ? undefined : `"unsupported queue version '${value}'"`,
  ),
  'x-single-active-consumer': ({ type }) => (type === 'bool' ? undefined : `{unacceptable_type,${type}}`),
  'x-quorum-initial-group-size': count(notZero),
  'x-max-age': text((age) => (isAge(age) ? undefined : 'invalid_max_age')),
  'x-stream-max-segment-size-bytes': count(),
  'x-initial-cluster-size': count(notZero),
  'x-queue-leader-locator': oneOf(LEADER_LOCATORS, () => 'invalid_queue_locator_arg'),
};

const CONSUME_CHECKS: Record<string, Check> = {
  'x-priority': integer(() => undefined),
  'x-stream-offset': (field) =>
    field.type !== 'longstr' || ['first', 'last', 'next'].includes(field.value) || isAge(field.value)
      ? undefined
      : `{invalid_stream_offset_arg,{longstr,${erlangField(field)}}}`,
};

function checkValue(label: string, args: Table, key: string, check: Check): void {
  const field = args.get(key);
  const problem = field && check(field, args);
  if (problem) throw precondition(`invalid arg '${key}' for ${label}: ${problem}`);
}

function checkAll(label: string, type: QueueType, args: Table, kind: 'arguments' | 'consumerArguments'): void {
  if (args.size === 0) return;
  const { [kind]: accepted, module } = QUEUE_TYPES[type];
  for (const [key, check] of Object.entries(kind === 'arguments' ? DECLARE_CHECKS : CONSUME_CHECKS)) {
    if (accepted.includes(key)) checkValue(label, args, key, check);
  }
  for (const key of args.keys()) {
    if (accepted.includes(key) || !Object.values(QUEUE_TYPES).some((other) => other[kind].includes(key))) continue;
    throw precondition(`invalid arg '${key}' for ${label} of queue type ${module}`);
  }
}

/** Returns the type that the arguments ask for. */
export function checkQueueArguments(label: string, args: Table): QueueType {
  checkValue(label, args, 'x-queue-type', queueType);
  const type = (textOf(args.get('x-queue-type')) ?? 'classic') as QueueType;
  checkAll(label, type, args, 'arguments');
  return type;
}

export function checkConsumerArguments(label: string, type: QueueType, args: Table): void {
  checkAll(label, type, args, 'consumerArguments');
}
