// The kinds of field that lab.yaml is made of. Nothing here transforms or has a default, so a form holds what the file does.
import { z } from 'zod';
import { LIMITS } from '../limits.ts';

/**
 * How a field is written, and so edited. `plain` and `prose` are taken as they are. `text`, `lines`, `value`, `table`
 * and `items` may hold `$name` and `$(formula)`. `number`, `duration` and `condition` are formulas.
 */
export type Widget =
  'plain' | 'prose' | 'text' | 'lines' | 'value' | 'table' | 'items' | 'number' | 'duration' | 'condition';

export interface FieldMeta {
  title: string;
  description: string;
  widget?: Widget;
  /** The names that it may use besides the lab's data. */
  locals?: string[];
  /** What kind of thing it names, for a form's suggestions. */
  names?: 'queue' | 'exchange' | 'program' | 'file' | 'checkpoint';
}

type More = Pick<FieldMeta, 'locals' | 'names'>;

export const metaOf = (schema: z.core.$ZodType) => z.globalRegistry.get(schema) as FieldMeta | undefined;

export const PER_ITEM: More = { locals: ['item', 'index'] };

export const described = <Schema extends z.ZodType>(schema: Schema, title: string, description: string) =>
  schema.meta({ title, description });

const field =
  <Schema extends z.ZodType>(schema: Schema, widget?: Widget) =>
  (title: string, description: string, more: More = {}) =>
    schema.meta({ title, description, ...(widget && { widget }), ...more });

const upTo = (most: number) => z.string().max(most, `may be at most ${most.toLocaleString('en-US')} characters long`);
const filled = (most: number) => upTo(most).regex(/\S/, 'must not be empty');
const formula = filled(LIMITS.formula);

export const plain = field(filled(LIMITS.line), 'plain');
export const prose = field(filled(LIMITS.text), 'prose');
export const text = field(filled(LIMITS.line), 'text');
export const textOrEmpty = field(upTo(LIMITS.line), 'text');
export const lines = field(filled(LIMITS.text), 'lines');
export const flag = field(z.boolean());
export const number = field(
  z.union([z.number(), formula], 'must be a number, or a formula such as 5 + $more'),
  'number',
);
export const duration = field(
  z.union([z.number(), formula], 'must be a time such as 500 ms or 2 minutes, or a formula'),
  'duration',
);
export const condition = field(formula, 'condition');
const anything = () => z.unknown().refine((given): boolean => given !== undefined, 'is missing');
export const value = field(anything(), 'value');
export const table = field(z.record(upTo(255), anything()), 'table');
export const items = field(
  z.union([filled(LIMITS.line), z.array(z.unknown())], 'must be a list, or the name of one such as $orders'),
  'items',
);
export const slug = field(
  upTo(64).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case words joined by hyphens'),
  'plain',
);
export const identifier = field(
  upTo(64).regex(/^[a-zA-Z]\w*$/, 'must be a letter followed by letters and digits, such as lateOrders'),
  'plain',
);

export const choice = <const Values extends readonly string[]>(values: Values, title: string, description: string) =>
  described(z.enum(values), title, description);

export const listOf = <Item extends z.ZodType>(item: Item, least: number, most: number) =>
  z.array(item).min(least, 'must not be empty').max(most, `may have at most ${most} entries`);

/** Makes the members of a union that are told apart by `key`, and that end with the `shared` fields. */
export const variants =
  <Key extends string, Shared extends z.ZodRawShape>(key: Key, shared: Shared) =>
  <const Kind extends string, Shape extends z.ZodRawShape>(
    kind: Kind,
    title: string,
    description: string,
    shape: Shape,
  ) => {
    const tag = { [key]: described(z.literal(kind), title, description) } as Record<Key, z.ZodLiteral<Kind>>;
    return described(z.strictObject({ ...tag, ...shape, ...shared }), title, description);
  };

/** What every step, action and check may have. */
export const repeatable = {
  forEach: items('For each', 'Repeats this for each entry of a list, which it can name as $each.').optional(),
  if: condition('Only if', 'Leaves this out unless the condition holds, such as $wasRestarted.').optional(),
};

export const queueName = text('Queue', 'The name of the queue.', { names: 'queue' });

const optionalText = (title: string, description: string) => textOrEmpty(title, description, PER_ITEM).optional();
const optionalNumber = (title: string, description: string) => number(title, description, PER_ITEM).optional();

export const propertiesSchema = z.strictObject({
  contentType: optionalText('Content type', 'Such as application/json.'),
  contentEncoding: optionalText('Content encoding', 'Such as gzip.'),
  headers: table('Headers', 'Names and their values.', PER_ITEM).optional(),
  deliveryMode: optionalNumber('Delivery mode', '2 is persistent, and 1 is transient.'),
  priority: optionalNumber('Priority', 'From 0 to 255.'),
  correlationId: optionalText('Correlation id', 'Says which request an answer belongs to.'),
  replyTo: optionalText('Reply to', 'The queue that an answer should go to.'),
  expiration: optionalText('Expiration', 'How long the message may wait, in milliseconds.'),
  messageId: optionalText('Message id', 'Such as $item.id.'),
  timestamp: optionalNumber('Timestamp', 'In seconds since 1970.'),
  type: optionalText('Type', 'What kind of message it is.'),
  appId: optionalText('App id', 'The application that sent it.'),
});

export type PropertiesEntry = z.infer<typeof propertiesSchema>;
