import { z } from 'zod';
import { type Action, bindQueue, declareExchange, declareQueue, get, publish } from '../../grader/peers/actions.ts';

export interface Field {
  name: string;
  label: string;
  kind?: 'flag' | 'queue' | 'exchange' | 'wide';
  options?: [value: string, label: string][];
  initial?: string | boolean;
  placeholder?: string;
}

/** One thing to do by hand: a form, and the schema that turns its values into a peer's action. */
export interface HandAction {
  tab: string;
  button: string;
  fields: Field[];
  schema: z.ZodType<{ label: string; action: Action }>;
}

const short = (what: string) =>
  z
    .string()
    .trim()
    .refine((text) => new TextEncoder().encode(text).length <= 255, `The ${what} may be at most 255 bytes long.`);
const needed = (what: string) => short(what).refine((text) => text !== '', `Give the ${what}.`);
const flag = z.string().optional().transform(Boolean);
const choices = (...values: string[]) => values.map((value): [string, string] => [value, value]);

const table = (what: string) =>
  z.string().transform((text, context) => {
    try {
      return z.record(z.string().max(63), z.json()).parse(JSON.parse(text.trim() || '{}'));
    } catch {
      context.addIssue({
        code: 'custom',
        message: `Write the ${what} as a JSON object, with its names in double quotes.`,
      });
      return z.NEVER;
    }
  });

const MOST_COPIES = 1000;
const COPIES = `Publish from 1 to ${MOST_COPIES} copies at a time.`;

export const HAND_ACTIONS = {
  queue: {
    tab: 'Queue',
    button: 'Declare queue',
    fields: [
      { name: 'name', label: 'Name', initial: 'orders' },
      { name: 'type', label: 'Type', options: choices('classic', 'quorum', 'stream') },
      { name: 'args', label: 'Arguments', kind: 'wide', placeholder: '{"x-message-ttl": 60000}' },
      { name: 'durable', label: 'Durable', kind: 'flag', initial: true },
      { name: 'autoDelete', label: 'Auto-delete', kind: 'flag' },
    ],
    schema: z
      .object({
        name: needed('name'),
        type: z.enum(['classic', 'quorum', 'stream']),
        args: table('arguments'),
        durable: flag,
        autoDelete: flag,
      })
      .transform(({ name, args, ...options }) => ({
        label: `Declare \`${name}\``,
        action: declareQueue(name, { ...options, arguments: args }),
      })),
  },
  exchange: {
    tab: 'Exchange',
    button: 'Declare exchange',
    fields: [
      { name: 'name', label: 'Name', initial: 'events' },
      { name: 'type', label: 'Type', options: choices('direct', 'fanout', 'topic', 'headers') },
      { name: 'args', label: 'Arguments', kind: 'wide', placeholder: '{"alternate-exchange": "unrouted"}' },
    ],
    schema: z
      .object({
        name: needed('name'),
        type: z.enum(['direct', 'fanout', 'topic', 'headers']),
        args: table('arguments'),
      })
      .transform(({ name, type, args }) => ({
        label: `Declare \`${name}\``,
        action: declareExchange(name, type, args),
      })),
  },
  bind: {
    tab: 'Bind',
    button: 'Bind',
    fields: [
      { name: 'exchange', label: 'From exchange', kind: 'exchange' },
      { name: 'queue', label: 'To queue', kind: 'queue' },
      { name: 'key', label: 'Binding key' },
      { name: 'args', label: 'Arguments', placeholder: '{"x-match": "any"}' },
    ],
    schema: z
      .object({ exchange: needed('exchange'), queue: needed('queue'), key: short('key'), args: table('arguments') })
      .transform(({ exchange, queue, key, args }) => ({
        label: `Bind \`${queue}\` to \`${exchange}\``,
        action: bindQueue(queue, exchange, key, args),
      })),
  },
  publish: {
    tab: 'Publish',
    button: 'Publish',
    fields: [
      { name: 'exchange', label: 'Exchange', kind: 'exchange', placeholder: 'the default one' },
      { name: 'key', label: 'Routing key', kind: 'queue' },
      { name: 'body', label: 'Body', initial: 'hello' },
      { name: 'headers', label: 'Headers', placeholder: '{"region": "eu"}' },
      { name: 'expiration', label: 'Expiration in ms', placeholder: 'never' },
      { name: 'copies', label: 'Copies', initial: '1' },
      { name: 'persistent', label: 'Persistent', kind: 'flag' },
    ],
    schema: z
      .object({
        exchange: short('exchange'),
        key: short('key'),
        body: z.string().max(20_000, 'The body may be at most 20,000 characters long.'),
        headers: table('headers'),
        expiration: short('expiration'),
        copies: z.coerce.number(COPIES).int(COPIES).min(1, COPIES).max(MOST_COPIES, COPIES),
        persistent: flag,
      })
      .transform(({ exchange, key, body, headers, expiration, copies, persistent }) => ({
        label: copies === 1 ? 'Publish a message' : `Publish ${copies} messages`,
        action: publish(Array<string>(copies).fill(body), {
          exchange,
          key,
          properties: { headers, deliveryMode: persistent ? 2 : 1, ...(expiration && { expiration }) },
        }),
      })),
  },
  get: {
    tab: 'Get',
    button: 'Get a message',
    fields: [
      { name: 'queue', label: 'Queue', kind: 'queue' },
      {
        name: 'settle',
        label: 'Then',
        options: [
          ['ack', 'acknowledge it'],
          ['requeue', 'put it back'],
          ['reject', 'reject it'],
        ],
      },
    ],
    schema: z
      .object({ queue: needed('queue'), settle: z.enum(['ack', 'requeue', 'reject']) })
      .transform(({ queue, settle }) => ({ label: `Get from \`${queue}\``, action: get(queue, settle) })),
  },
} satisfies Record<string, HandAction>;
