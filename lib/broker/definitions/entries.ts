/** The entries of a definitions file, with RabbitMQ's field names and defaults. */
import * as z from 'zod/mini';
import { tableSchema } from '../ctl/json.ts';
import type { PlainTable, PlainValue, QueueType } from '../events.ts';
import { fitsShortString } from '../text.ts';

const hasShortKeys = (value: PlainValue): boolean =>
  value === null ||
  typeof value !== 'object' ||
  Object.entries(value).every(([key, item]) => fitsShortString(key) && hasShortKeys(item));

const isPair = (item: unknown): item is [string, unknown] =>
  Array.isArray(item) && item.length === 2 && typeof item[0] === 'string';

/** Erlang writes some tables, and above all empty ones, as lists of pairs. */
export const table = z.pipe(
  z.transform((value) => (Array.isArray(value) && value.every(isPair) ? Object.fromEntries(value) : (value ?? {}))),
  tableSchema.check(z.refine(hasShortKeys)),
);
const optionalTable = z.prefault(table, {});

const shortText = z.string().check(z.refine(fitsShortString));
const name = shortText.check(z.minLength(1));
const flag = (fallback: boolean) => z._default(z.union([z.boolean(), z.stringbool()]), fallback);
const entity = { name, durable: flag(true), auto_delete: flag(false), arguments: optionalTable };

export const queueSchema = z.object({ ...entity, type: z.optional(z.string()) });
export const exchangeSchema = z.object({ ...entity, name: shortText, type: z.string(), internal: flag(false) });
export const bindingSchema = z.object({
  source: shortText,
  destination: name,
  destination_type: z.enum(['queue', 'exchange']),
  routing_key: z._default(shortText, ''),
  arguments: optionalTable,
});

const policyFields = {
  pattern: z.string(),
  definition: table,
  priority: z._default(z.int(), 0),
  'apply-to': z._default(z.string(), 'all'),
};
export const policySchema = z.object({ name, ...policyFields });
export const policyParameterSchema = z.object({ name, value: z.object(policyFields) });

export type QueueEntry = Omit<z.output<typeof queueSchema>, 'type'>;
export type ExchangeEntry = z.output<typeof exchangeSchema>;
export type BindingEntry = z.output<typeof bindingSchema>;
export type PolicyEntry = z.output<typeof policySchema> & { operator: boolean };

/** What one virtual host holds, apart from its messages. It is plain JSON. */
export interface Definitions {
  vhost: string;
  /** Its description, tags and `default_queue_type`. */
  metadata: PlainTable;
  queues: QueueEntry[];
  exchanges: ExchangeEntry[];
  bindings: BindingEntry[];
  policies: PolicyEntry[];
}

export const emptyDefinitions = (vhost: string, metadata: PlainTable = {}): Definitions => ({
  vhost,
  metadata,
  queues: [],
  exchanges: [],
  bindings: [],
  policies: [],
});

export const defaultQueueTypeOf = ({ metadata }: Definitions): QueueType | undefined =>
  (['quorum', 'stream'] as const).find((type) => type === metadata.default_queue_type);
