import type { EventOf, Resource } from '../../broker/events.ts';
import type { History } from '../history/history.ts';
import { type BlockRecord, isAlive } from '../history/records.ts';
import type { Explanation, Nudge } from './explanation.ts';
import { clientName, formatBytes, formatDuration } from './words.ts';

const topic = 'length-limits';
const SEPARATE = 'Publish and consume on separate connections.';

/** Such as "memory alarm", or "disk and memory alarms". */
export function alarmName(resources: readonly Resource[]): string {
  const names = [...new Set(resources)].sort();
  return `${names.join(' and ')} alarm${names.length > 1 ? 's' : ''}`;
}

/** Completes "The alarm is raised:", in the present tense. */
export function reasonFor({ resource, reason, allowedBytes }: EventOf<'alarm-raised'>): string {
  if (reason === 'backlog')
    return `messages take more than the ${formatBytes(allowedBytes)} of ${resource} left for them`;
  if (reason === 'fault') return `something else has used up the ${resource}`;
  return resource === 'memory'
    ? 'the watermark is below what even an empty node uses'
    : 'the limit asks for more free space than the disk has';
}

const blockOf = (history: History, connection: number, eventCount: number) =>
  history.blocks.findLast((block) => block.began.connection === connection && isAlive(block, eventCount));

/** Completes "… was blocked by". */
export function blocker(history: History, { began }: BlockRecord): string {
  const alarm = history.events[began.cause ?? -1];
  const where = history.nodeCount > 1 && alarm ? ` on node ${alarm.node}` : '';
  return `the ${alarmName(began.resources)}${where}`;
}

/** For a publish that was read only when its connection was unblocked. */
export function explainHeldPublish(history: History, event: EventOf<'published'>): Explanation | undefined {
  const block = history.blocks.findLast(({ began }) => began.connection === event.connection && began.id < event.id);
  if (block?.ended?.at !== event.at) return undefined;
  const held = formatDuration(event.at - block.began.at);
  const text = `Its connection had been blocked for ${held} by ${blocker(history, block)}. The broker read it only when that was over.`;
  return { text, topic };
}

/** Why a consumer's acknowledgements were not arriving, if an alarm was the reason. */
export function explainHeldAcks(history: History, connection: number, eventCount: number): Explanation | undefined {
  const block = blockOf(history, connection, eventCount);
  if (!block) return undefined;
  const who = clientName(history, connection);
  const text = `${who} had published on the connection that it consumes on, and was blocked by ${blocker(history, block)}. The broker reads nothing from a blocked connection, so no acknowledgement could arrive. ${SEPARATE}`;
  return { text, topic };
}

export function explainBlock(history: History, block: BlockRecord): Explanation {
  const text = `The connection was blocked by ${blocker(history, block)}. The broker reads nothing more from it, and confirms nothing, until every alarm has cleared.`;
  return { text, topic };
}

/** A block that ends by itself, on a connection that only publishes, is RabbitMQ working as it should. */
export function blockNudges(history: History, isOwn: (event: BlockRecord['began']) => boolean): Nudge[] {
  const acking = new Set(
    [...history.consumers.values()].flatMap(({ info }) => (info.autoAck ? [] : [info.connection])),
  );
  return history.blocks.flatMap((block): Nudge[] => {
    const { id, site, connection } = block.began;
    const who = clientName(history, connection);
    const heldAcks = acking.has(connection) && explainHeldAcks(history, connection, id + 1);
    if (!isOwn(block.began)) return [];
    if (heldAcks) return [{ title: `An alarm held up the acknowledgements of ${who}`, ...heldAcks, site, event: id }];
    if (block.ended?.type === 'connection-unblocked') return [];
    return [{ title: `An alarm blocked ${who} when it published`, ...explainBlock(history, block), site, event: id }];
  });
}
