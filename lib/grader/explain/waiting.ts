import { counted } from '../../words/counted.ts';
import { queueAt } from '../history/broker-state.ts';
import type { History } from '../history/history.ts';
import type { ConsumerRecord, CopyRecord } from '../history/records.ts';
import { explainHeldAcks } from './alarms.ts';
import type { Explanation } from './explanation.ts';
import { named } from './words.ts';

/** Why a ready copy was not being delivered once `eventCount` events had happened. */
export function explainWait(history: History, copy: CopyRecord, eventCount: number): Explanation {
  const { info, ready, unacked, consumers } = queueAt(copy.queue, eventCount);
  const queue = named(info.name);
  if (info.type === 'stream') {
    return { text: 'A stream keeps its messages after they are read, until retention removes them.', topic: 'streams' };
  }
  if (!info.placement.available) {
    return { text: `${queue} was unavailable, because a node that it needs was down.`, topic: 'replication' };
  }
  const position = ready.findIndex((state) => state.copy === copy);
  if (ready[position]?.readyAt !== undefined) {
    return { text: `It had been put back, and was waiting out the retry delay of ${queue}.`, topic: 'acks' };
  }
  const ahead = position > 0 ? ` ${counted(position, 'message was', 'messages were')} ahead of it.` : '';
  if (consumers.length === 0) return { text: `${queue} had no consumer.${ahead}` };

  const isTimedOut = ({ timeouts }: ConsumerRecord) =>
    timeouts.findLast(({ id }) => id < eventCount)?.type === 'consumer-timed-out';
  if (consumers.every(isTimedOut)) {
    const text = `The consumer had held a message for longer than the consumer timeout, so ${queue} sent it nothing more.`;
    return { text: text + ahead, topic: 'acks' };
  }

  const active = info.settings.singleActiveConsumer ? consumers.slice(0, 1) : consumers;
  const heldBy = (id: number) => unacked.filter((state) => state.delivery?.consumer === id).length;
  const [first] = active;
  if (first && active.every(({ info }) => info.prefetch > 0 && heldBy(info.id) >= info.prefetch)) {
    const blocked = active.map(({ info }) => explainHeldAcks(history, info.connection, eventCount)).find(Boolean);
    const who =
      active.length === 1
        ? named(history.connections.get(first.info.connection)?.actor ?? first.actor)
        : 'Every consumer';
    const text = `${who} already held as many unacknowledged messages as its prefetch allows.${ahead}`;
    return blocked ? { ...blocked, text: `${text} ${blocked.text}` } : { text, topic: 'acks' };
  }
  return { text: ahead.trim() || 'It was next in line.' };
}
