import { z } from 'zod';
import { EXCHANGE_TYPES, type PlainTable, RESOURCES } from '../../broker/events.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import { isProgramFile } from '../story/plain-stories.ts';

const MOST_COPIES = 1000;
const COPIES = `Publish from 1 to ${MOST_COPIES} copies at a time.`;
const MAX_TEXT_CHARACTERS = 20_000;
const MAX_TABLE_DEPTH = 8;
export const MAX_LINE_CHARACTERS = 2000;

export const isPythonFile = (file: string) => file.endsWith('.py');
export const isStartable = (file: string) => isProgramFile(file) || isPythonFile(file);

const isShort = (text: string) => new TextEncoder().encode(text).length <= 255;
const short = (what: string) => z.string().refine(isShort, `The ${what} may be at most 255 bytes long.`);
const needed = (what: string) => short(what).min(1, `Give the ${what}.`);

/** Whether AMQP can carry this JSON. */
function fitsTable(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'number' || Number.isFinite(value);
  return depth > 0 && Object.entries(value).every(([name, inner]) => isShort(name) && fitsTable(inner, depth - 1));
}

const table = (what: string) =>
  z
    .custom<PlainTable>(
      (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
      `Write the ${what} as a JSON object, with its names in double quotes.`,
    )
    .refine(
      (value) => fitsTable(value, MAX_TABLE_DEPTH) && JSON.stringify(value).length <= MAX_TEXT_CHARACTERS,
      `The ${what} may be at most 20,000 characters long and ${MAX_TABLE_DEPTH} levels deep, with names of at most 255 bytes.`,
    );

const node = z.int().min(1).max(3);
const LONG_ARGUMENTS = 'The arguments may be at most 2,000 characters long.';
const programArguments = z.custom<string[]>(
  (args) =>
    Array.isArray(args) && args.every((arg) => typeof arg === 'string') && args.join(' ').length <= MAX_LINE_CHARACTERS,
  LONG_ARGUMENTS,
);

export const actionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('declare-queue'),
    name: needed('name'),
    type: z.enum(['classic', 'quorum', 'stream']),
    durable: z.boolean(),
    autoDelete: z.boolean(),
    args: table('arguments'),
  }),
  z.object({
    kind: z.literal('declare-exchange'),
    name: needed('name'),
    type: z.enum(EXCHANGE_TYPES),
    args: table('arguments'),
  }),
  z.object({
    kind: z.literal('bind'),
    exchange: needed('exchange'),
    queue: needed('queue'),
    key: short('key'),
    args: table('arguments'),
  }),
  z.object({
    kind: z.literal('publish'),
    exchange: short('exchange'),
    key: short('key'),
    body: z.string().max(MAX_TEXT_CHARACTERS, 'The body may be at most 20,000 characters long.'),
    headers: table('headers'),
    /** Empty for none. */
    expiration: short('expiration'),
    copies: z.int(COPIES).min(1, COPIES).max(MOST_COPIES, COPIES),
    persistent: z.boolean(),
  }),
  z.object({ kind: z.literal('get'), queue: needed('queue'), settle: z.enum(['ack', 'requeue', 'reject']) }),
  /** `line` follows the word `rabbitmqctl`, and `files` are those that it names. */
  z.object({ kind: z.literal('rabbitmqctl'), line: z.string().max(MAX_LINE_CHARACTERS), files: sourceFilesSchema }),
  /** `files` are all of them, as they were at that moment. */
  z
    .object({ kind: z.literal('start'), file: z.string(), args: programArguments, node, files: sourceFilesSchema })
    .refine(({ file, files }) => isStartable(file) && Object.hasOwn(files, file), 'That file is not a program.'),
  /** `name` is the program's in the log, such as `worker#2`. */
  z.object({ kind: z.literal('stop'), name: z.string().max(255) }),
  z.object({ kind: z.enum(['restart', 'crash']) }),
  z.object({ kind: z.enum(['stop-node', 'kill-node', 'start-node']), node }),
  z.object({ kind: z.enum(['raise-alarm', 'clear-alarm']), resource: z.enum(RESOURCES), node }),
]);

/** One thing that a person does to a live broker. It is plain JSON. */
export type LiveAction = z.infer<typeof actionSchema>;
export type ActionOf<Kind> = Extract<LiveAction, { kind: Kind }>;

export const startsPython = (action: LiveAction) => action.kind === 'start' && isPythonFile(action.file);
