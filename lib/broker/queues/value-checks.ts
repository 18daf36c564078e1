/** Building blocks for checking the values of arguments and policy keys, with RabbitMQ's words for what is wrong. */
import { erlangField } from '../erlang.ts';
import { internalError } from '../errors.ts';
import type { PlainValue } from '../events.ts';
import { type Field, integerOf, type Table } from '../fields.ts';
import type { ReleaseTraits } from '../releases.ts';

export type ArgumentCheck = (field: Field, args: Table, release: ReleaseTraits) => string | undefined;
export type PolicyTest = (value: PlainValue) => boolean;

const UNIT_MS: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, D: 864e5, M: 30 * 864e5, Y: 365 * 864e5 };

/** An age such as `7D`, in milliseconds. */
export function parseAge(age: string): number | undefined {
  const [, count, unit = ''] = /^(\d+)([smhDMY])$/.exec(age) ?? [];
  return Number(count) * (UNIT_MS[unit] ?? 0) || undefined;
}

/** RabbitMQ crashes on an age that does not start with a digit. */
export function isAge(text: string): boolean {
  if (!/^\d/.test(text)) throw internalError();
  return parseAge(text) !== undefined;
}

type IntegerCheck = (value: bigint, release: ReleaseTraits) => string | undefined;

export const integer =
  (problem?: IntegerCheck): ArgumentCheck =>
  (field, _, release) =>
    integerOf(field) === undefined
      ? `"expected integer, got ${field.type}"`
      : problem?.(BigInt(erlangField(field)), release);

export const count = (problem?: IntegerCheck) =>
  integer((value, release) => (value < 0 ? `{value_negative,${value}}` : problem?.(value, release)));

export const notZero = (value: bigint) => (value === 0n ? '{value_zero,0}' : undefined);

export const text =
  (problem: (value: string, args: Table) => string | undefined): ArgumentCheck =>
  (field, args) =>
    field.type === 'longstr' ? problem(field.value, args) : `{unacceptable_type,${field.type}}`;

export const oneOf = (allowed: readonly string[], problem: (value: string) => string) =>
  text((value) => (allowed.includes(value) ? undefined : problem(value)));

export const isText: PolicyTest = (value) => typeof value === 'string';

export const isWhole =
  (min: number, max = Number.POSITIVE_INFINITY): PolicyTest =>
  (value) =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

export const isOneOf =
  (allowed: readonly PlainValue[]): PolicyTest =>
  (value) =>
    allowed.includes(value);
