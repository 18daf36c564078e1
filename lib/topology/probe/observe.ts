/** Reads from a play's events what became of the messages that were sent to one queue. */
import type { EventOf } from '../../broker/events.ts';
import { exchangeName, formatBytes, formatDuration, named } from '../../grader/explain/words.ts';
import type { History } from '../../grader/history/history.ts';
import { type CopyRecord, type MessageRecord, originalOf, type QueueRecord } from '../../grader/history/records.ts';
import { counted } from '../../words/counted.ts';
import type { QueueFacts } from '../topology.ts';
import type { KindId, Observation } from './kinds.ts';
import { deliveriesIn, ENDLESS_DELIVERIES, ENDLESS_ROUNDS } from './scenarios.ts';

export interface Subject {
  queue: QueueFacts;
  /** See `Slice.followed`. */
  followed: ReadonlySet<string>;
  /** See `Address.isGuess`. */
  takesAnyKey: boolean;
  /** Whether a dead letter may go on through something that was left out. */
  isCutOff(exchange: string, key: string): boolean;
}

const confirmOf = ({ events }: MessageRecord) =>
  events.find((event): event is EventOf<'confirmed'> => event.type === 'confirmed')?.outcome;
const has = ({ events }: MessageRecord, reason: string) =>
  events.some((event) => 'reason' in event && event.reason === reason);
const seen = (kind: KindId, detail?: string): Observation[] => [{ kind, detail }];

/** The details give the settings as they really are, and not as a play lowered them. */
function limitOf({ settings: { maxLength, maxLengthBytes, maxAgeMs } }: QueueFacts): string {
  const limits = [
    maxLength !== undefined && counted(maxLength, 'message'),
    maxLengthBytes !== undefined && formatBytes(maxLengthBytes),
    maxAgeMs !== undefined && formatDuration(maxAgeMs),
  ];
  return `Its limit is ${limits.filter(Boolean).join(' or ')}.`;
}

class Observer {
  constructor(
    private readonly history: History,
    private readonly subject: Subject,
    private readonly record: QueueRecord,
  ) {}

  all(): Observation[] {
    const sent = [...this.history.messages.values()].filter(({ death }) => !death);
    const own = (message: MessageRecord) => message.copies.find(({ queue }) => queue === this.record);
    const gone = this.history.exchanges.find(({ ended }) => ended)?.info.name;
    const keptAll = sent.every((message) => own(message) && !own(message)?.ended);
    return [
      ...sent.flatMap((message) => {
        const copy = own(message);
        return copy ? this.ofCopy(copy) : this.ofMissing(message);
      }),
      ...(gone === undefined ? [] : seen('exchange-gone', `The ${exchangeName(gone)} is gone.`)),
      ...(keptAll ? seen('unbounded') : []),
    ];
  }

  private deletion(): Observation[] {
    const { expiresMs = 0 } = this.subject.queue.settings;
    const { reason } = this.record.ended ?? {};
    if (reason === 'unused') return seen('queue-expires', `It is deleted after ${formatDuration(expiresMs)} unused.`);
    return reason === 'last-consumer-left' ? seen('auto-delete') : [];
  }

  /** A message that never got into the queue. */
  private ofMissing(message: MessageRecord): Observation[] {
    const isFull = message.events.some(
      (e) => e.type === 'refused' && e.queue === this.record.info.id && e.reason === 'queue-full',
    );
    if (isFull) return seen('overflow-refuses', limitOf(this.subject.queue));
    const isAfterKill = this.history.nodeEvents.some(({ id }) => id < message.published.id);
    if (confirmOf(message) === 'ack') return isAfterKill ? seen('node-down-drops') : this.deletion();
    return isAfterKill ? seen('node-down') : [];
  }

  private ofCopy(copy: CopyRecord): Observation[] {
    if (confirmOf(copy.message) !== 'ack' && !copy.ended && deliveriesIn(copy.events) === 0) return [];
    const copies = [...this.history.copies.values()].filter(({ message }) => originalOf(message) === copy.message);
    const firstQueues = new Set(copy.message.copies.map(({ queue }) => queue));
    const twice = copies.find(({ queue, message }) => queue !== this.record && message.death && firstQueues.has(queue));
    const deliveries = deliveriesIn(copy.events);
    const { messageTtlMs } = this.subject.queue.settings;
    const until =
      messageTtlMs === undefined ? undefined : `That ends only when it expires, after ${formatDuration(messageTtlMs)}.`;
    const isLooping = deliveries >= ENDLESS_DELIVERIES;
    return [
      ...(confirmOf(copy.message) === 'ack' ? this.ofEnd(copy) : []),
      ...(deliveries > 1 ? seen('redelivered') : []),
      ...(isLooping ? [...seen('poison-loop', until), ...seen('nack-loop', until)] : []),
      ...(copies.filter(({ queue }) => queue === this.record).length >= ENDLESS_ROUNDS ? seen('retry-loop') : []),
      ...(twice ? seen('retry-fans-out', `${named(twice.queue.info.name)} gets it twice.`) : []),
    ];
  }

  private ofEnd({ ended, deadLetter }: CopyRecord): Observation[] {
    const { queue } = this.subject;
    const { messageTtlMs = 0, deliveryLimit = 0 } = queue.settings;
    if (deadLetter) return this.ofLetter(deadLetter);
    switch (ended?.reason) {
      case 'queue-not-durable':
        return seen('not-durable');
      case 'disk-lost':
      case 'unsynchronised-mirror':
        return seen('node-lost');
      case 'queue-deleted':
        return this.deletion();
      case 'maxlen':
        return seen('overflow-drops', limitOf(queue));
      case 'retention':
        return seen('retention', limitOf(queue));
      case 'queue-ttl':
        return seen('expired', `They expire after ${formatDuration(messageTtlMs)}.`);
      case 'delivery_limit':
        return seen('delivery-limit', `It is discarded after ${counted(deliveryLimit + 1, 'delivery', 'deliveries')}.`);
      case 'rejected':
        return seen('rejected');
      default:
        return [];
    }
  }

  /** Empty if any copy of it is safe. What a later queue then does to that copy is a finding about that queue. */
  private ofLetter(letter: MessageRecord): Observation[] {
    if (letter.copies.length === 0) return this.ofStrayLetter(letter);
    const ends = letter.copies.map(({ queue, ended, deadLetter }) => {
      if (ended?.reason === 'not-yet-written') return seen('dead-letter-in-flight');
      return deadLetter && this.subject.followed.has(queue.info.name) ? this.ofLetter(deadLetter) : [];
    });
    return ends.some(({ length }) => length === 0) ? [] : ends.flat();
  }

  private ofStrayLetter(letter: MessageRecord): Observation[] {
    const { exchange, routingKey } = letter.info;
    const source = letter.death?.queue ?? this.record;
    const from = source === this.record ? 'They go' : `From ${named(source.info.name)} they go`;
    const way = `${from} to ${exchangeName(exchange)} with the key ${named(routingKey)}`;
    const refusal = letter.events.find((event) => event.type === 'refused');
    if (refusal) {
      const target = this.history.queues.get(refusal.queue)?.info.name ?? '';
      if (source.info.settings.deadLetterStrategy === 'at-least-once') return [];
      return refusal.reason === 'queue-full' ? seen('dead-letter-refused', `${named(target)} is full.`) : [];
    }
    if (has(letter, 'dead-letter-cycle')) return seen('dead-letter-cycle', `${way}.`);
    if (this.subject.isCutOff(exchange, routingKey)) return seen('dead-letter-unchecked', `${way}.`);
    const wasThere = this.history.exchanges.some(({ info }) => info.name === exchange);
    if (has(letter, 'no-exchange'))
      return seen(
        'dead-letter-unroutable',
        `${from} to ${exchangeName(exchange)}, which ${wasThere ? 'a restart removes' : 'does not exist'}.`,
      );
    const kind = this.subject.takesAnyKey && source === this.record ? 'dead-letter-key' : 'dead-letter-unroutable';
    if (has(letter, 'no-binding')) return seen(kind, `${way}, which leads to no queue.`);
    const isHeld = this.history.events.some((event) => event.type === 'note' && event.topic === 'dead-letter-held');
    return isHeld ? seen('dead-letters-held', `${way}.`) : [];
  }
}

export function observe(history: History, subject: Subject): Observation[] {
  const [record] = history.queuesNamed(subject.queue.entry.name);
  return record ? new Observer(history, subject, record).all() : [];
}
