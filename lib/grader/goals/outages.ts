// Queues that cannot serve anyone, because the nodes that they need are down.
import { named, nameList } from '../explain/words.ts';
import { queueInfoAt } from '../history/broker-state.ts';
import { isAlive, type QueueRecord } from '../history/records.ts';
import type { Reason } from './finding.ts';

export const isDown = (queue: QueueRecord, eventCount: number) =>
  isAlive(queue, eventCount) && !queueInfoAt(queue, eventCount).placement.available;

/** Why the first of these that was down was so. */
export function describeOutage(queues: QueueRecord[], eventCount: number): Reason | undefined {
  const down = [...new Set(queues)].filter((queue) => isDown(queue, eventCount));
  const [first] = down;
  if (!first) return undefined;
  const { name, type, placement } = queueInfoAt(first, eventCount);
  const event = first.changes.findLast(({ id }) => id < eventCount)?.id;
  if (type !== 'classic') {
    const { length } = placement.members;
    const running = length === 1 ? 'its only member was down' : `too few of its ${length} members were running`;
    return { why: `${named(name)} had no majority, so it could serve nobody: ${running}.`, event };
  }
  const names = down.filter(({ info }) => info.type === 'classic').map(({ info }) => info.name);
  const wasMirrored = [first.info, ...first.changes].some(
    (state) => 'placement' in state && state.placement.members.length > 1,
  );
  const reason = wasMirrored
    ? 'the leader’s node was down, and no mirror took over'
    : 'a classic queue lives on one node, and that node was down';
  return { why: `${nameList(names)} could serve nobody: ${reason}.`, event };
}
