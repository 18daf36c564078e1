/** The `x-consistent-hash` exchange: a binding's key is its number of buckets, and a message's hash picks one bucket. */

import { erlangBinary } from '../erlang.ts';
import { internalError, precondition } from '../errors.ts';
import { byKey, type Field, integerOf, type Table, textOf } from '../fields.ts';
import { type Message, routingKeyOf } from '../message.ts';
import type { ReleaseTraits } from '../releases.ts';
import { encodeText } from '../text.ts';
import type { Binding } from './exchanges.ts';
import { jumpHash } from './jump-hash.ts';
import type { Matcher } from './matchers.ts';
import { phash2, type Term } from './phash2.ts';

const HASHED_PROPERTIES = {
  correlation_id: 'correlationId',
  message_id: 'messageId',
  timestamp: 'timestamp',
} as const;
/** Up to this weight the releases agree, so the play does not depend on which it is. */
const ALWAYS_ALLOWED_WEIGHT = 10_000;
const UNDEFINED: Term = { atom: 'undefined' };

export function checkHashArguments(args: Table): void {
  const [header, property] = [args.get('hash-header'), args.get('hash-property')];
  if ([header, property].some((field) => field && field.type !== 'longstr')) throw internalError();
  if (header && property) throw precondition('hash-header and hash-property are mutually exclusive');
  const name = textOf(property);
  if (name !== undefined && !Object.hasOwn(HASHED_PROPERTIES, name))
    throw precondition(`Unsupported property: ${name}`);
}

export function checkWeight(release: ReleaseTraits, key: string): void {
  if (!/^[+-]?\d+$/.test(key)) throw precondition(`The binding key must be an integer: ${erlangBinary(key)}`);
  if (Number(key) < 1) throw precondition('The binding key must be greater than 0');
  if (Number(key) > ALWAYS_ALLOWED_WEIGHT && Number(key) > release.maxBindingWeight)
    throw precondition(`The binding key must not exceed ${release.maxBindingWeight}`);
}

const typedTerms = (field: Field): Term[] => [{ atom: field.type }, termOf(field)];

function termOf(field: Field): Term {
  switch (field.type) {
    case 'longstr':
      return encodeText(field.value);
    case 'bool':
      return { atom: String(field.value) };
    case 'void':
      return UNDEFINED;
    case 'decimal':
      return { tuple: [BigInt(field.value.places), BigInt(field.value.digits)] };
    case 'array':
      return field.value.map((item) => ({ tuple: typedTerms(item) }));
    case 'table':
      return Array.from(field.value, ([key, item]) => ({ tuple: [encodeText(key), ...typedTerms(item)] }));
    default:
      return typeof field.value === 'number' && integerOf(field) !== undefined ? BigInt(field.value) : field.value;
  }
}

function headerTerm(release: ReleaseTraits, field: Field | undefined): Term {
  if (!field) return UNDEFINED;
  if (release.hashesHeaderType) return { tuple: typedTerms(field) };
  const term = field.type === 'timestamp' ? field.value * 1000n : termOf(field);
  if (!Array.isArray(term)) return term;
  // Only the first item counts, and RabbitMQ's channel crashes if there is none.
  if (term[0] === undefined) throw internalError();
  return term[0];
}

function hashedTerm(release: ReleaseTraits, args: Table, message: Message): Term {
  const header = textOf(args.get('hash-header'));
  if (header !== undefined) return headerTerm(release, message.properties.headers?.get(header));
  const property = textOf(args.get('hash-property')) as keyof typeof HASHED_PROPERTIES | undefined;
  const value = property ? message.properties[HASHED_PROPERTIES[property]] : routingKeyOf(message);
  return value === undefined ? UNDEFINED : encodeText(String(value));
}

export class HashRing implements Matcher {
  /** In the order of binding. A destination has buckets once, by the first binding that led to it. */
  private readonly owners = new Map<Binding['destination'], Binding>();
  /** Each owner with the number of the first bucket after its own. Worked out again after a change. */
  private ranges: { binding: Binding; end: number }[] | undefined;

  constructor(
    private readonly args: Table,
    private readonly release: ReleaseTraits,
  ) {}

  add(binding: Binding): void {
    if (this.owners.has(binding.destination)) return;
    this.owners.set(binding.destination, binding);
    this.ranges = undefined;
  }

  /** The destination loses its buckets even if another binding still leads to it. */
  remove({ destination }: Binding): void {
    this.owners.delete(destination);
    this.ranges = undefined;
  }

  /** What the ring lacks is added in the order of keys, so one that was lost may come back different. */
  recover(bindings: Binding[], isLost: boolean): void {
    if (isLost) this.owners.clear();
    const keyed = bindings.map(
      (one) => [[one.routingKey, one.destination.kind, one.destination.name].join('\0'), one] as const,
    );
    for (const [, binding] of keyed.sort(byKey)) this.add(binding);
  }

  match(message: Message): Binding[] {
    let total = 0;
    this.ranges ??= Array.from(this.owners.values(), (binding) => {
      total += Number(binding.routingKey);
      return { binding, end: total };
    });
    // A weight too large for a number would never end the search for a bucket.
    const buckets = Math.min(this.ranges.at(-1)?.end ?? 0, Number.MAX_SAFE_INTEGER);
    const bucket = buckets > 1 ? this.bucketOf(message, buckets) : 0;
    const range = this.ranges.find(({ end }) => bucket < end);
    return range ? [range.binding] : [];
  }

  private bucketOf(message: Message, buckets: number): number {
    const term = hashedTerm(this.release, this.args, message);
    return jumpHash(typeof term === 'bigint' ? term : BigInt(phash2(term)), buckets);
  }
}
