import type { EventOf, QueueInfo, QueueSettings, StoragePlace } from '../../broker/events.ts';
import { formatCount } from '../../words/counted.ts';
import type { CopyRecord, QueueRecord } from '../history/records.ts';
import { formatBytes, formatDuration } from './words.ts';

export const PLACE_NAMES: Record<StoragePlace, string> = {
  memory: 'bodies',
  'queue-index': 'queue index',
  'queue-store': 'per-queue store',
  'shared-store': 'shared store',
  'raft-log': 'Raft log',
  'stream-segment': 'segments',
};

type Flags = Pick<QueueInfo, 'durable' | 'autoDelete'> & { type: string; exclusive?: boolean };

/** A queue's flags and limits in a few words each. */
export function factsOf(queue: Flags, settings: QueueSettings): string[] {
  const { durable, exclusive, autoDelete, type } = queue;
  const { maxLength, maxLengthBytes, overflow, messageTtlMs, expiresMs, maxAgeMs, deliveryLimit, maxPriority } =
    settings;
  const bounded = type !== 'stream' && (maxLength !== undefined || maxLengthBytes !== undefined);
  return [
    durable ? 'durable' : 'not durable',
    exclusive && 'exclusive',
    autoDelete && 'auto-delete',
    messageTtlMs !== undefined && `TTL ${formatDuration(messageTtlMs)}`,
    expiresMs !== undefined && `expires ${formatDuration(expiresMs)}`,
    maxLength !== undefined && `max ${formatCount(maxLength)}`,
    maxLengthBytes !== undefined && `max ${formatBytes(maxLengthBytes)}`,
    bounded && (overflow ?? 'drop-head'),
    maxAgeMs !== undefined && `keeps ${formatDuration(maxAgeMs)}`,
    maxPriority !== undefined && `priority 0–${maxPriority}`,
    deliveryLimit !== undefined && deliveryLimit >= 0 && `delivery limit ${deliveryLimit}`,
    settings.delayedRetry && `retry after ${formatDuration(settings.delayedRetry.minMs)}`,
    settings.singleActiveConsumer && 'single active',
    settings.lazy && 'lazy',
    settings.policy !== undefined && `policy ${settings.policy}`,
  ].filter((fact) => typeof fact === 'string');
}

export interface Departures {
  fate: EventOf<'removed'>['fate'];
  count: number;
  first: CopyRecord;
}

/** How many copies had left these queues by then, for each fate. */
export function departuresFrom(queues: QueueRecord[], eventCount: number): Departures[] {
  const byFate = new Map<Departures['fate'], Departures>();
  for (const queue of queues) {
    for (const copy of queue.copies) {
      if (copy.began.id >= eventCount) break;
      if (!copy.ended || copy.ended.id >= eventCount) continue;
      const departures = byFate.get(copy.ended.fate) ?? { fate: copy.ended.fate, count: 0, first: copy };
      departures.count++;
      byFate.set(departures.fate, departures);
    }
  }
  return [...byFate.values()];
}
