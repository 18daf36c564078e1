/** Choosing the nodes for a new queue. */
import type { Core } from '../core.ts';
import type { Configuration } from './settings.ts';

const BALANCING = ['balanced', 'random', 'least-leaders', 'min-masters'];

/** The leader first, then followers: running nodes before stopped ones, and idle before busy. */
export function chooseMembers(core: Core, config: Configuration, clientNode: number, size: number): number[] {
  const { nodes, isRunning } = core.cluster;
  const locator = config.text('queue-leader-locator') ?? config.text('queue-master-locator') ?? '';
  const balanced = BALANCING.includes(locator);
  const mustChoose = balanced || (size > 1 && size < nodes.length);
  const leaders = mustChoose ? Array.from(core.queues.values(), (queue) => queue.node) : [];
  const load = (node: number) => leaders.filter((leader) => leader === node).length;
  const preferred = nodes.toSorted((a, b) => Number(isRunning(b)) - Number(isRunning(a)) || load(a) - load(b));
  const leader = (balanced ? preferred[0] : undefined) ?? clientNode;
  return [leader, ...preferred.filter((node) => node !== leader)].slice(0, size);
}
