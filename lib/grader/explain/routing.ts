import type { BindingInfo, EventOf, PlainTable } from '../../broker/events.ts';
import { capitalised } from '../../words/capitalised.ts';
import type { History } from '../history/history.ts';
import { type CopyRecord, isAlive, type MessageRecord } from '../history/records.ts';
import type { Explanation } from './explanation.ts';
import { exchangeName, formatValue, named, queueName } from './words.ts';

const BINDINGS_LISTED = 4;

const declaredAt = (history: History, name: string, eventCount: number) =>
  history.exchanges.findLast((record) => record.info.name === name && record.began.id < eventCount);

/** The type of an exchange at a moment. The `amq.*` ones are never declared, but are named after theirs. */
export function exchangeTypeAt(history: History, name: string, eventCount: number): string {
  const declared = declaredAt(history, name, eventCount);
  if (declared) return declared.info.type;
  return /^amq\.(fanout|topic|headers)$/.exec(name)?.[1] ?? (name === 'amq.match' ? 'headers' : 'direct');
}

function hashedPart({ 'hash-header': header, 'hash-property': property }: PlainTable): string {
  if (header !== undefined) return `${named(String(header))} header`;
  return property === undefined ? 'routing key' : named(String(property));
}

function whyBindingMatched(history: History, binding: BindingInfo, eventCount: number): string {
  const type = exchangeTypeAt(history, binding.source, eventCount);
  const source = named(binding.source);
  if (type === 'fanout') return `${source} is a fanout exchange, which copies to everything bound to it.`;
  if (type === 'x-consistent-hash') {
    const part = hashedPart(declaredAt(history, binding.source, eventCount)?.info.arguments ?? {});
    return `${source} hashes each message’s ${part}, and this one fell to ${named(binding.destination)}, whose weight is ${binding.routingKey}. The same value goes the same way until the bindings change.`;
  }
  if (type === 'headers')
    return `Its headers matched the binding ${named(formatValue(binding.arguments))} on ${source}.`;
  return `Its routing key matched the binding ${named(binding.routingKey)} on ${source}.`;
}

export function explainRoute(history: History, { began }: CopyRecord): Explanation {
  const bindings = began.route.flatMap((id) => history.bindings.get(id)?.info ?? []);
  const text = bindings.map((binding) => whyBindingMatched(history, binding, began.id)).join(' ');
  return { text: text || 'The default exchange routes to the queue that the routing key names.' };
}

function whyNoBindingMatched(history: History, { info }: MessageRecord, eventCount: number): string {
  const key = named(info.routingKey);
  if (info.exchange === '') return `The default exchange routes by queue name, and no queue was called ${key} then.`;
  const bindings = [...history.bindings.values()]
    .filter((binding) => binding.info.source === info.exchange && isAlive(binding, eventCount))
    .map((binding) => binding.info);
  const exchange = exchangeName(info.exchange);
  if (bindings.length === 0) return `Nothing was bound to ${exchange} then, and an exchange stores nothing.`;
  if (exchangeTypeAt(history, info.exchange, eventCount) === 'headers') {
    return `Its headers matched no binding of ${exchange}.`;
  }
  const keys = [...new Set(bindings.map((binding) => named(binding.routingKey)))];
  const listed = keys.slice(0, BINDINGS_LISTED).join(', ') + (keys.length > BINDINGS_LISTED ? ' and more' : '');
  return `Its routing key ${key} led to no queue. ${capitalised(exchange)} had bindings for ${listed}.`;
}

export function explainUnroutable(history: History, message: MessageRecord, event: EventOf<'unroutable'>): Explanation {
  const topic = message.death ? 'dead-lettering' : 'routing';
  if (event.reason === 'dead-letter-cycle') {
    return {
      text: 'It would have gone back to a queue in which it had already died, with no rejection in between. The broker drops such a message to break the cycle.',
      topic,
    };
  }
  if (event.reason === 'no-exchange') return { text: `There was no ${exchangeName(message.info.exchange)}.`, topic };
  const silence = message.death ? 'Nobody is told.' : 'The publisher is not told unless it sets `mandatory`.';
  const outcome = event.returned ? 'It was `mandatory`, so the broker sent it back to the publisher.' : silence;
  return { text: `${whyNoBindingMatched(history, message, event.id)} ${outcome}`, topic };
}

export function explainRefusal(history: History, event: EventOf<'refused'>): Explanation {
  const queue = queueName(history, event.queue);
  const notice = 'Only a publisher that uses confirms hears of this.';
  return event.reason === 'queue-full'
    ? { text: `${queue} was full, and is set to refuse new messages. ${notice}`, topic: 'length-limits' }
    : { text: `${queue} was unavailable, because a node that it needs was down. ${notice}`, topic: 'replication' };
}
