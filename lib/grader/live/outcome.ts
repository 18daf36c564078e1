import type { BrokerEvent, EventOf } from '../../broker/events.ts';
import { counted, formatCount } from '../../words/counted.ts';
import { explainBlock } from '../explain/alarms.ts';
import { explainEnding } from '../explain/endings.ts';
import { explainRefusal, explainUnroutable } from '../explain/routing.ts';
import { named } from '../explain/words.ts';
import type { History } from '../history/history.ts';
import type { CopyRecord, MessageRecord } from '../history/records.ts';
import type { ProgramRun, RunLog } from '../report.ts';
import type { ActionOf, LiveAction } from './actions.ts';

export interface Outcome {
  /** `warn` was allowed, but is unlikely to be what was wanted. */
  tone: 'good' | 'warn' | 'bad';
  /** Names are in `backticks`. */
  text: string;
  /** What was printed or got, or the broker's own words. It is not markup. */
  quote?: string;
}

const MOST_QUEUES_NAMED = 6;
const NO_ANSWER = 'The broker did not answer. A queue cannot while too many of its nodes are down.';

const good = (text: string): Outcome => ({ tone: 'good', text });
const list = new Intl.ListFormat('en-GB');

function groupedBy<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

function arrivals(messages: MessageRecord[], total: number): string {
  const arrived = messages.filter(({ copies }) => copies.length > 0).length;
  if (arrived === 0) return total === 1 ? 'The message reached no queue.' : 'None of the messages reached a queue.';
  const queues = groupedBy(
    messages.flatMap(({ copies }) => copies),
    ({ queue }) => queue,
  ).map(({ 0: first, length }) => `${named(first.queue.info.name)}${length < arrived ? ` (${length} of them)` : ''}`);
  const rest = queues.splice(MOST_QUEUES_NAMED);
  const where = list.format(rest.length > 0 ? [...queues, counted(rest.length, 'more queue')] : queues);
  return `${arrived < total ? `${formatCount(arrived)} of ` : ''}${counted(total, 'message')} reached ${where}.`;
}

/** The copies that a publish pushed out of a full queue, and its own that ended without being handled. */
function departures(messages: MessageRecord[], events: BrokerEvent[], history: History): string[] {
  const own = new Set(messages.flatMap(({ copies }) => copies));
  const queues = new Set([...own].map(({ queue }) => queue));
  const gone = events.flatMap((event) => {
    const copy = event.type === 'removed' && history.copies.get(event.copy);
    if (!copy || !['expired', 'dropped', 'dead-lettered'].includes(event.fate)) return [];
    return own.has(copy) || (event.reason === 'maxlen' && queues.has(copy.queue)) ? [{ copy, event }] : [];
  });
  return groupedBy(gone, ({ copy, event }) => `${copy.queue.info.id} ${event.reason}`).map(
    ({ 0: { copy, event }, length }) =>
      `${counted(length, 'message')} left ${named(copy.queue.info.name)} at once${event.fate === 'dead-lettered' ? ' to be dead-lettered' : ''}. ${explainEnding(copy, event).text}`,
  );
}

function published(action: ActionOf<'publish'>, run: ProgramRun, events: BrokerEvent[], history: History): Outcome {
  const messages = events.flatMap((event) =>
    event.type === 'published' && event.actor === run.name ? (history.messages.get(event.message.id) ?? []) : [],
  );
  const mishaps = messages.flatMap((message) =>
    message.events.flatMap((event) => {
      if (event.type === 'unroutable') return explainUnroutable(history, message, event).text;
      return event.type === 'refused' ? explainRefusal(history, event).text : [];
    }),
  );
  const isAcked = ({ events }: MessageRecord) => events.some((e) => e.type === 'confirmed' && e.outcome === 'ack');
  const unconfirmed = action.copies - messages.filter(isAcked).length;
  const notes = [...new Set(mishaps), ...departures(messages, events, history)];
  const block = history.blocks.findLast(({ began, ended }) => began.actor === run.name && !ended);
  if (block) {
    const held = `${counted(action.copies - messages.length, 'message is', 'messages are')} held.`;
    const before = messages.length > 0 ? [arrivals(messages, action.copies), ...notes] : [];
    return { tone: 'warn', text: [...before, held, explainBlock(history, block).text].join(' ') };
  }
  if (run.outcome !== 'exited') notes.push(NO_ANSWER);
  if (unconfirmed > 0) notes.push(`The broker did not confirm ${counted(unconfirmed, 'message')}.`);
  const hasArrived = messages.some(({ copies }) => copies.length > 0);
  return {
    tone: hasArrived ? (notes.length > 0 ? 'warn' : 'good') : 'bad',
    text: [arrivals(messages, action.copies), ...notes].join(' '),
  };
}

function afterGetting({ settle }: ActionOf<'get'>, copy: CopyRecord): string {
  const done = { ack: 'acknowledged it', requeue: 'put it back', reject: 'rejected it' }[settle];
  const { ended, deadLetter } = copy;
  if (!ended || ended.fate === 'acked') return `${done}.`;
  const queues = deadLetter?.copies.map(({ queue }) => named(queue.info.name)) ?? [];
  const deadLettered = deadLetter
    ? ` It was dead-lettered, and reached ${queues.length > 0 ? list.format(queues) : 'no queue'}.`
    : '';
  const isPlain = ended.reason === 'rejected';
  if (isPlain) return `${done}.${deadLettered || ' It was discarded, since the queue has no dead-letter exchange.'}`;
  return `${done}. ${explainEnding(copy, ended).text}${deadLettered}`;
}

function got(action: ActionOf<'get'>, delivery: EventOf<'delivered'> | undefined, history: History): Outcome {
  const copy = delivery && history.copies.get(delivery.copy);
  if (!copy) return { tone: 'warn', text: `${named(action.queue)} has no message ready.` };
  return {
    ...good(`Got a message from ${named(action.queue)} and ${afterGetting(action, copy)}`),
    quote: new TextDecoder().decode(copy.message.info.body),
  };
}

function failed(action: LiveAction, message: string): Outcome {
  if (action.kind === 'rabbitmqctl') return { tone: 'bad', text: 'It failed.', quote: message };
  if (message === 'The connection was refused') return { tone: 'bad', text: 'No node is up. Start one first.' };
  if (message === 'The connection was lost') return { tone: 'bad', text: 'The connection to the broker was lost.' };
  return { tone: 'bad', text: 'The broker refused it.', quote: message };
}

/** What came of an action by hand, which must be the last thing that was done. */
export function outcomeOf(action: LiveAction, log: RunLog, history: History): Outcome {
  const run = log.programs.at(-1);
  if (!run) return good('');
  if (run.error) return failed(action, run.error.message);
  const events = log.events.slice(run.started.eventCount);
  const own = <Type extends BrokerEvent['type']>(type: Type) =>
    events.find((event): event is EventOf<Type> => event.type === type && event.actor === run.name);
  if (action.kind === 'publish') return published(action, run, events, history);
  if (run.outcome !== 'exited') return { tone: 'bad', text: NO_ANSWER };
  switch (action.kind) {
    case 'declare-queue':
    case 'declare-exchange': {
      const isQueue = action.kind === 'declare-queue';
      const type = own('queue-declared')?.queue.type ?? own('exchange-declared')?.exchange.type;
      const name = `${isQueue ? 'queue' : 'exchange'} ${named(action.name)}`;
      return good(type ? `Declared the ${type} ${name}.` : `The ${name} was already there, so nothing changed.`);
    }
    case 'bind': {
      const [queue, exchange] = [named(action.queue), named(action.exchange)];
      return good(own('bound') ? `Bound ${queue} to ${exchange}.` : 'That binding was already there.');
    }
    case 'get':
      return got(action, own('delivered'), history);
    default: {
      const printed = log.output.flatMap(({ program, text }) => (program === run.name ? text : []));
      return { ...good('It printed nothing.'), quote: printed.join('').trimEnd() || undefined };
    }
  }
}
