// Why a message is not where a goal expected it. Each cause completes "All 7 …" or "1 of them …".
import type { DeathReason, Ending, EventOf, QueueDeletionReason } from '../../broker/events.ts';
import { nameList } from '../explain/words.ts';
import type { History } from '../history/history.ts';
import { type CopyRecord, isAlive, type MessageRecord } from '../history/records.ts';
import type { Reason } from './finding.ts';
import { describeOutage, isDown } from './outages.ts';

export interface Cause extends Omit<Reason, 'why'> {
  /** `{were}` agrees with the count, and `{keys}` stands for the `key` of every message with this cause. */
  text: string;
  key?: string;
  /** What brought it about. */
  behind?: Reason;
}

export const DELETIONS: Record<QueueDeletionReason, string> = {
  requested: 'a client deleted it',
  'last-consumer-left': 'it was auto-delete, and its last consumer left',
  'owner-disconnected': 'it was exclusive, and the connection that owned it closed',
  unused: 'it stood unused for its `x-expires`',
  'not-durable': 'it was not durable, and the broker restarted',
  'disk-lost': 'its node lost its disk',
};

const DEATHS: Record<DeathReason, string> = {
  rejected: 'a consumer rejected them',
  expired: 'their TTL ran out',
  maxlen: 'the queue was over its length limit',
  delivery_limit: 'they passed the delivery limit',
};

const LOSSES: Record<Extract<Ending, { fate: 'lost' }>['reason'], string> = {
  'transient-message': '{were} transient, and a classic queue discards those at a restart',
  'queue-not-durable': '{were} in {queue}, which is not durable, so the restart took the queue and all that it held',
  'not-yet-written': 'had not reached the disk when the broker crashed. Only a confirm says that a message has',
  'unsynchronised-mirror': '{were} not on the mirror that was promoted',
  'disk-lost': '{were} only on the disk that was lost',
};

function describeEnding(copy: CopyRecord, ended: EventOf<'removed'>): string {
  switch (ended.fate) {
    case 'acked':
      return ended.reason === 'ack'
        ? `{were} taken from {queue} and acknowledged by \`${ended.actor}\``
        : '{were} delivered from {queue} with automatic acknowledgement, which removes a message at once';
    case 'expired':
      return `expired in {queue} under ${ended.reason === 'queue-ttl' ? "the queue's TTL" : 'their own `expiration`'}, with no dead-letter exchange to catch them`;
    case 'dead-lettered':
      return `{were} dead-lettered from {queue} because ${DEATHS[ended.reason]}`;
    case 'lost':
      return LOSSES[ended.reason];
    case 'dropped':
      if (ended.reason === 'purged') return `{were} purged from {queue} by \`${ended.actor}\``;
      if (ended.reason === 'retention') return '{were} in a segment that the retention of {queue} removed';
      if (ended.reason === 'queue-deleted')
        return `went with {queue}: ${DELETIONS[copy.queue.ended?.reason ?? 'requested']}`;
      return `{were} dropped from {queue} because ${DEATHS[ended.reason]}, and it has no dead-letter exchange`;
  }
}

/** For copies that still exist, in queues that cannot serve anyone. */
export function causeOfOutage(copies: CopyRecord[], eventCount: number): Cause | undefined {
  const down = copies.flatMap((copy) =>
    isAlive(copy, eventCount) && isDown(copy.queue, eventCount) ? copy.queue : [],
  );
  const behind = describeOutage(down, eventCount);
  return (
    behind && { text: `{were} out of reach in ${nameList(down.map(({ info }) => info.name))}`, behind, isLate: true }
  );
}

/** Where a copy stood once `eventCount` events had happened. */
export function causeOfCopy(copy: CopyRecord, eventCount: number): Cause {
  const outage = causeOfOutage([copy], eventCount);
  if (outage) return outage;
  const ended = copy.ended && copy.ended.id < eventCount ? copy.ended : undefined;
  const text = ended ? describeEnding(copy, ended) : '{were} still in {queue}';
  const queue = `\`${copy.queue.info.name}\``;
  return { text: text.replace('{queue}', () => queue), event: (ended ?? copy.began).id, isLate: !ended };
}

/** For a message that was refused, or that reached no queue at all. */
export function causeOfDetour(message: MessageRecord, history: History): Cause | undefined {
  const { exchange, routingKey } = message.info;
  const subject = message.death ? '{were} dead-lettered' : '{were} published';
  for (const event of message.events) {
    const because = (text: string) => ({ text, event: event.id });
    if (event.type === 'refused') {
      const queues = message.events.flatMap((other) =>
        other.type === 'refused' && other.reason === event.reason ? (history.queues.get(other.queue)?.info ?? []) : [],
      );
      const down = queues.some(({ type }) => type === 'classic') ? 'whose node was down' : 'which had no majority';
      const state = event.reason === 'queue-full' ? 'which was full' : down;
      return because(`{were} refused by ${nameList(queues.map(({ name }) => name))}, ${state}`);
    }
    if (event.type !== 'unroutable') continue;
    if (event.reason === 'dead-letter-cycle') return because('{were} dropped to break a dead-letter cycle');
    if (event.reason === 'no-exchange')
      return because(`${subject} to the exchange \`${exchange}\`, which does not exist`);
    if (exchange === '') return because(`${subject} to a queue called \`${routingKey}\`, which did not exist then`);
    const fate = event.returned
      ? 'so the broker returned them. No second publish of them reached the broker'
      : 'so the broker dropped them';
    const text = `${subject} to \`${exchange}\` when no binding matched${routingKey && ' {keys}'}, ${fate}`;
    return { ...because(text), key: routingKey };
  }
  return undefined;
}

const SINGULAR: Record<string, string> = { them: 'it', their: 'its', they: 'it' };

function sentence(text: string, count: number, total: number): string {
  const whole = total === 1 ? 'It' : total === 2 ? 'Both' : `All ${total}`;
  // Names in backticks are the student's own text, and stay as they are.
  const agreed = text.replace(/`[^`]*`|\{were\}|\b(?:them|their|they)\b/g, (word) => {
    if (word === '{were}') return count === 1 ? 'was' : 'were';
    return count === 1 ? (SINGULAR[word] ?? word) : word;
  });
  return `${count === total ? whole : `${count} of the ${total}`} ${agreed}.`;
}

function keysOf(causes: Cause[]): string {
  const keys = [...new Set(causes.flatMap(({ key }) => key ?? []))];
  return `${keys.length > 3 ? 'keys such as' : keys.length > 1 ? 'the keys' : 'the key'} ${nameList(keys)}`;
}

/** One sentence for each of the commonest causes, among `total` expected messages, and what lay behind it. */
export function summarise(causes: Cause[], total: number): Reason[] {
  const groups = new Map<string, [Cause, ...Cause[]]>();
  for (const cause of causes) if (!groups.get(cause.text)?.push(cause)) groups.set(cause.text, [cause]);
  const commonest = [...groups.values()].sort((a, b) => b.length - a.length).slice(0, 3);
  return commonest.flatMap((group) => {
    const [{ text, event, isLate, behind }] = group;
    const told = sentence(text, group.length, total).replace('{keys}', () => keysOf(group));
    return [behind ?? [], { why: told, event, isLate }].flat();
  });
}
