/** A message as the broker holds it, and the checks that a publish must pass. */
import { erlangString, withWrappedTuple } from './erlang.ts';
import { precondition } from './errors.ts';
import type { DeathReason, MessageInfo } from './events.ts';
import { type Field, type Properties, sortedTable, type Table, toPlainProperties } from './fields.ts';
import { USER } from './names.ts';

export interface Death {
  queue: string;
  reason: DeathReason;
  count: number;
  exchange: string;
  routingKeys: readonly string[];
  firstAtSeconds: number;
  ttlMs: number | undefined;
}

export interface Message {
  id: number;
  /** The event that published it. */
  event: number | undefined;
  readonly exchange: string;
  /** The routing key, then those of the CC and BCC headers. */
  readonly routingKeys: readonly string[];
  readonly hiddenKeys: readonly string[];
  readonly properties: Properties;
  readonly propertyBytes: number;
  readonly body: Uint8Array;
  readonly ttlMs: number | undefined;
  /** The latest first. */
  readonly deaths: readonly Death[];
  /** Counted by quorum queues, and handed from one to the next. */
  readonly failedDeliveries: number | undefined;
}

const MAX_EXPIRY_MS = 315_360_000_000;
const NONE: readonly never[] = [];

/** Why a TTL is out of range, if it is. */
export function expiryProblem(ms: number | bigint): string | undefined {
  if (ms < 0) return `{value_negative,${ms}}`;
  return ms > MAX_EXPIRY_MS ? `{value_too_large,${ms}}` : undefined;
}

function parseExpiration(expiration: string): number {
  const digits = /^[+-]?\d+/.exec(expiration)?.[0];
  const invalid = (problem: string) => precondition(withWrappedTuple(`invalid expiration '${expiration}': `, problem));
  if (digits === undefined) throw invalid('no_integer');
  if (digits !== expiration) throw invalid(`{leftover_string,${erlangString(expiration.slice(digits.length))}}`);
  const ms = BigInt(digits.replace('+', ''));
  const problem = expiryProblem(ms);
  if (problem) throw invalid(problem);
  return Number(ms);
}

function keysIn(headers: Table | undefined, name: string): readonly string[] {
  const field = headers?.get(name);
  if (!field) return NONE;
  if (field.type !== 'array') {
    throw precondition(`invalid message: {unacceptable_type_in_header,"${name}",${field.type}}`);
  }
  return field.value.flatMap((item) => (item.type === 'longstr' ? [item.value] : []));
}

export interface Content {
  properties: Properties;
  propertyBytes: number;
  body: Uint8Array;
}

/** Leaves `content` as it is, since a publish that has to wait comes here again. The id is given on publishing. */
export function createMessage(exchange: string, routingKey: string, content: Content): Message {
  const { propertyBytes, body } = content;
  let { properties } = content;
  const { headers, expiration, userId } = properties;
  const ttlMs = expiration === undefined ? undefined : parseExpiration(expiration);
  const copiedKeys = keysIn(headers, 'CC');
  const hiddenKeys = keysIn(headers, 'BCC');
  if (userId !== undefined && userId !== USER) {
    throw precondition(`user_id property set to '${userId}' but authenticated user was '${USER}'`);
  }
  if (ttlMs !== undefined) properties = { ...properties, expiration: String(ttlMs) };
  if (headers && (headers.size > 1 || hiddenKeys !== NONE)) {
    properties = { ...properties, headers: sortedTable([...headers].filter(([name]) => name !== 'BCC')) };
  }
  return {
    id: 0,
    event: undefined,
    exchange,
    routingKeys: copiedKeys === hiddenKeys ? [routingKey] : [routingKey, ...copiedKeys, ...hiddenKeys],
    hiddenKeys,
    properties,
    propertyBytes,
    body,
    ttlMs,
    deaths: NONE,
    failedDeliveries: undefined,
  };
}

export function withHeader(message: Message, name: string, field: Field): Message {
  const headers = sortedTable([...(message.properties.headers ?? []), [name, field]]);
  return { ...message, properties: { ...message.properties, headers } };
}

export const routingKeyOf = (message: Message): string => message.routingKeys[0] ?? '';

export const describeMessage = (message: Message): MessageInfo => ({
  id: message.id,
  exchange: message.exchange,
  routingKey: routingKeyOf(message),
  properties: toPlainProperties(message.properties),
  body: message.body,
});
