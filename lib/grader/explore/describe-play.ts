// Says how a play departs from the usual one, as a clause that can follow "if".
import type { BrokerEvent } from '../../broker/events.ts';
import { exactDuration } from '../duration.ts';
import { named, queueName } from '../explain/words.ts';
import { preview } from '../goals/preview.ts';
import type { History } from '../history/history.ts';
import type { MessageRecord } from '../history/records.ts';
import { decodeItem } from '../peers/items.ts';
import type { Played } from '../story/play.ts';
import type { Departure, Variation } from './variation.ts';
import type { Range } from './vary.ts';

function nameOf(message: MessageRecord | undefined): string {
  if (!message) return 'a message';
  const id: unknown = Object(decodeItem(message.info.body)).id;
  return typeof id === 'string' && id.length <= 40 ? named(id) : preview(message);
}

function whatHappened(event: BrokerEvent, history: History, eventCount: number): string {
  const who = named(event.actor);
  const copy = 'copy' in event ? nameOf(history.copies.get(event.copy)?.message) : '';
  switch (event.type) {
    case 'published': {
      const message = history.messages.get(event.message.id);
      const isConfirmed = message?.events.some(({ type, id }) => type === 'confirmed' && id < eventCount);
      return `${who} publishes ${nameOf(message)}${event.confirming && !isConfirmed ? ' and before its confirm' : ''}`;
    }
    case 'confirmed':
      return `the broker ${event.outcome === 'nack' ? 'refuses' : 'confirms'} ${nameOf(history.messages.get(event.message))}`;
    case 'enqueued':
      return `${copy} reaches its queue`;
    case 'stored':
      return `the broker stores ${copy}`;
    case 'delivered':
    case 'read':
      return `the broker delivers ${copy}`;
    case 'requeued':
      return `${copy} goes back into its queue`;
    case 'removed':
      return event.reason === 'ack' ? `${who} acknowledges ${copy}` : `${copy} leaves its queue`;
    case 'connection-opened':
      return `${who} connects`;
    case 'connection-closed':
      return 'a connection closes';
    case 'channel-opened':
      return `${who} opens a channel`;
    case 'consumer-started':
      return `${who} starts to consume from ${queueName(history, event.consumer.queue)}`;
    case 'queue-declared':
      return `${who} declares ${named(event.queue.name)}`;
    case 'queue-redeclared':
      return `${who} declares ${queueName(history, event.queue)}`;
    case 'bound':
      return `${who} binds ${named(event.binding.destination)}`;
    case 'unbound':
      return `${who} removes a binding`;
    default:
      return `event ${event.id + 1} of the run`;
  }
}

function clauseFor(departure: Departure, variation: Variation, ranges: Range[], played: Played): string {
  const upTo = variation.some(({ kind }) => kind === 'jitter') ? 'up to ' : '';
  switch (departure.kind) {
    case 'value': {
      const range = ranges.find(({ name }) => name === departure.name);
      return departure.name.replace('{}', () => range?.show(departure.value) ?? String(departure.value));
    }
    case 'moment': {
      const { cut } = played.interruptions.get(departure.name) ?? {};
      if (!cut) return `${departure.name} only at the end`;
      const event = played.history.events[cut.event ?? -1];
      if (!event) return `${departure.name} right at the start`;
      return `${departure.name} just after ${whatHappened(event, played.history, cut.eventCount)}`;
    }
    case 'data':
      return 'the data is different';
    case 'network':
      return `the network takes ${upTo}${exactDuration(departure.value)} each way`;
    case 'disk':
      return `a write to disk takes ${upTo}${exactDuration(departure.value)}`;
    case 'jitter':
      return 'the timing is uneven';
    case 'reversed':
      return 'things that are sent at the same moment are handled in another order';
  }
}

export function describePlay(variation: Variation, ranges: Range[], played: Played): string {
  const hasDelay = variation.some(({ kind }) => kind === 'network' || kind === 'disk');
  const told = variation.filter(({ kind }) => kind !== 'jitter' || !hasDelay);
  return new Intl.ListFormat('en').format(told.map((departure) => clauseFor(departure, variation, ranges, played)));
}
