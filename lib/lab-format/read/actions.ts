import type { PlainTable, QueueType } from '../../broker/events.ts';
import {
  type Action,
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  deleteQueue,
  get,
  type Incoming,
  pause,
  publish,
} from '../../grader/peers/actions.ts';
import { formatCount } from '../../words/counted.ts';
import { sizeOf } from '../formula/scope.ts';
import { LIMITS } from '../limits.ts';
import { LabMistake } from '../mistake.ts';
import type { ActionEntry } from '../schema/actions.ts';
import type { Fields, Readers } from './fields.ts';
import { asItem, MESSAGE_SIZE, readProperties } from './messages.ts';

type Of<Kind> = Fields<Extract<ActionEntry, { do: Kind }>>;

const QUEUE_TYPES: (string | undefined)[] = ['classic', 'quorum', 'stream', undefined] satisfies (
  | QueueType
  | undefined
)[];

const argumentsOf = (f: Fields<{ arguments?: object }>) => f.value('arguments') as PlainTable | undefined;

function publishing(f: Of<'publish'>): Action {
  const [once, copies] = [f.list('items'), f.integer('copies', 0, LIMITS.items) ?? 1];
  if (once.length * copies > LIMITS.items)
    throw f.mistake('copies', `may make at most ${formatCount(LIMITS.items)} messages`);
  f.scope.spend((sizeOf(once) + MESSAGE_SIZE * once.length) * copies);
  const items = Array.from({ length: copies }, () => once).flat();
  const about = (index: number) => f.with({ item: items[index], index });
  const bodies = f.plain('body') === undefined ? items : items.map((_, index) => about(index).value('body'));
  return publish(bodies.map(asItem), {
    exchange: f.name('exchange'),
    key: (_, index) => about(index).name('key') ?? '',
    properties: f.plain('properties') && ((_, index) => readProperties(about(index).inner('properties'))),
    everyMs: f.duration('every'),
  });
}

function consuming(f: Of<'consume'>): Action {
  /** The message may be a student's, and hold anything. That must never be a fault in the lab. */
  function about<Value>(message: Incoming, read: (fields: typeof f) => Value): Value | undefined {
    const earlier = message.properties.headers?.['x-delivery-count'];
    try {
      return read(f.with({ ...message, tries: (typeof earlier === 'number' ? earlier : 0) + 1 }, f.scope.renewed()));
    } catch (error) {
      if (error instanceof LabMistake) return undefined;
      throw error;
    }
  }
  // A time that is the same for every message is worked out now, so that a mistake in it shows.
  const isFixed = !/\b(item|properties|redelivered|tries)\b/.test(String(f.plain('work')));
  return consume(f.name('queue'), {
    prefetch: f.integer('prefetch', 0, 65_535),
    count: f.integer('count'),
    offset: f.plain('offset'),
    workMs: isFixed ? f.duration('work') : (message) => about(message, (it) => it.duration('work')) ?? 0,
    settle(message) {
      if (about(message, (it) => it.holds('rejectIf'))) return 'reject';
      return about(message, (it) => it.holds('requeueIf')) ? 'requeue' : (f.plain('settle') ?? 'ack');
    },
    reply: f.plain('reply') === undefined ? undefined : (message) => about(message, (it) => asItem(it.value('reply'))),
  });
}

const ACTIONS: Readers<ActionEntry, 'do', Action> = {
  declareQueue(f) {
    const type = f.text('type');
    if (!QUEUE_TYPES.includes(type)) throw f.mistake('type', `must be classic, quorum or stream, and is "${type}"`);
    const { durable, exclusive, autoDelete } = f.entry;
    return declareQueue(f.name('queue'), {
      type: type as QueueType,
      durable,
      exclusive,
      autoDelete,
      arguments: argumentsOf(f),
    });
  },
  declareExchange: (f) => declareExchange(f.name('exchange'), f.plain('type'), argumentsOf(f)),
  bindQueue: (f) => bindQueue(f.name('queue'), f.name('exchange'), f.name('key'), argumentsOf(f)),
  deleteQueue: (f) => deleteQueue(f.name('queue')),
  publish: publishing,
  consume: consuming,
  get: (f) => get(f.name('queue'), f.plain('settle')),
  pause: (f) => pause(f.duration('for')),
};

export const readActions = (f: Fields<{ actions: ActionEntry[] }>) =>
  f.repeated('actions').map((action) => action.readBy('do', ACTIONS));
