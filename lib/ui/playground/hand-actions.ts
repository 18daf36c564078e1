import { EXCHANGE_TYPES } from '../../broker/events.ts';
import { actionSchema, type LiveAction } from '../../grader/live/actions.ts';

export interface Field {
  name: string;
  label: string;
  kind?: 'flag' | 'queue' | 'exchange' | 'wide';
  options?: [value: string, label: string][];
  initial?: string | boolean;
  placeholder?: string;
}

/** One thing to do by hand: a form whose fields are named after those of its action. */
export interface HandAction {
  tab: string;
  button: string;
  fields: Field[];
}

const choices = (...values: string[]) => values.map((value): [string, string] => [value, value]);

export const HAND_ACTIONS = {
  'declare-queue': {
    tab: 'Queue',
    button: 'Declare queue',
    fields: [
      { name: 'name', label: 'Name', initial: 'orders' },
      { name: 'type', label: 'Type', options: choices('classic', 'quorum', 'stream') },
      { name: 'args', label: 'Arguments', kind: 'wide', placeholder: '{"x-message-ttl": 60000}' },
      { name: 'durable', label: 'Durable', kind: 'flag', initial: true },
      { name: 'autoDelete', label: 'Auto-delete', kind: 'flag' },
    ],
  },
  'declare-exchange': {
    tab: 'Exchange',
    button: 'Declare exchange',
    fields: [
      { name: 'name', label: 'Name', initial: 'events' },
      { name: 'type', label: 'Type', options: choices(...EXCHANGE_TYPES) },
      { name: 'args', label: 'Arguments', kind: 'wide', placeholder: '{"alternate-exchange": "unrouted"}' },
    ],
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
  },
  publish: {
    tab: 'Publish',
    button: 'Publish',
    fields: [
      { name: 'exchange', label: 'Exchange', kind: 'exchange', placeholder: '(default)' },
      { name: 'key', label: 'Routing key', kind: 'queue' },
      { name: 'body', label: 'Body', initial: 'hello' },
      { name: 'headers', label: 'Headers', placeholder: '{"zone": "eu"}' },
      { name: 'expiration', label: 'Expiration in ms', placeholder: 'never' },
      { name: 'copies', label: 'Copies', initial: '1' },
      { name: 'persistent', label: 'Persistent', kind: 'flag' },
    ],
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
  },
} satisfies Partial<Record<LiveAction['kind'], HandAction>>;

function tableIn(text: string): unknown {
  try {
    return JSON.parse(text.trim() || '{}');
  } catch {
    return text;
  }
}

function fieldValue({ name, kind }: Field, form: FormData): unknown {
  const text = String(form.get(name) ?? '');
  if (kind === 'flag') return form.has(name);
  if (name === 'args' || name === 'headers') return tableIn(text);
  if (name === 'copies') return Number(text);
  return name === 'body' ? text : text.trim();
}

/** The action that a form asks for, or what is wrong with it. */
export function actionIn(kind: string, fields: Field[], form: FormData): LiveAction | string {
  const values = Object.fromEntries(fields.map((field) => [field.name, fieldValue(field, form)]));
  const { data, error } = actionSchema.safeParse({ kind, ...values });
  return data ?? error.issues[0]?.message ?? '';
}
