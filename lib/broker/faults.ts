/** What happens, and in which order, when nodes stop, die, start or lose their disk. */
import type { Core } from './core.ts';
import type { EventBody } from './events.ts';
import type { Queue } from './queues/queue.ts';
import { isBuiltIn } from './routing/exchanges.ts';

/** Records the same event on each node. What follows on a node is caused by that node's event, or else the first. */
function announce(core: Core, nodes: number[], body: EventBody) {
  const { log } = core;
  const { cause } = log;
  const events = new Map(nodes.map((node) => [node, log.emit?.(body, node, cause)]));
  return (node: number) => {
    log.begin('operator', node);
    log.follow(events.get(node) ?? events.get(nodes[0] as number));
  };
}

function tellQueues(core: Core, actOn: (node: number) => void, tell: (queue: Queue) => void): void {
  for (const queue of [...core.queues.values()]) {
    actOn(queue.node);
    if (!queue.deleted) tell(queue);
  }
}

export function takeDown(core: Core, candidates: readonly number[], killed: boolean): void {
  const nodes = candidates.filter(core.cluster.isRunning);
  if (nodes.length === 0) return;
  const actOn = announce(core, nodes, { type: 'node-stopped', killed });
  const sessions = [...core.sessions].filter((session) => nodes.includes(session.node));
  for (const session of sessions) session.freeze();
  const endSessions = () => {
    for (const session of sessions) {
      actOn(session.node);
      session.end(killed ? 'node-killed' : 'node-stopped');
    }
    core.runFollowUps();
  };
  // A node that stops closes its connections while its queues still run. One that dies does nothing in order.
  if (!killed) endSessions();
  for (const node of nodes) core.cluster.markDown(node);
  tellQueues(core, actOn, (queue) => queue.nodesWentDown(killed));
  if (killed) endSessions();
  if (core.cluster.running.length === 0 && core.release.metadataStore === 'mnesia') {
    actOn(nodes[0] as number);
    for (const exchange of core.exchanges.all()) if (!exchange.durable) core.exchanges.delete(exchange);
  }
  actOn(nodes[0] as number);
  core.alarms.check();
  core.wakeWaiters();
  core.runFollowUps();
}

export function bringUp(core: Core, candidates: readonly number[]): void {
  const nodes = candidates.filter((node) => !core.cluster.isRunning(node));
  if (nodes.length === 0) return;
  const actOn = announce(core, nodes, { type: 'node-started' });
  const ringsWereLost = core.cluster.running.length === 0 && core.release.metadataStore === 'mnesia';
  for (const node of nodes) {
    core.cluster.markUp(node);
    core.alarms.machineOf(node).start(core.clock.now);
  }
  for (const { matcher, outbound } of core.exchanges.all()) matcher.recover?.([...outbound.values()], ringsWereLost);
  tellQueues(core, actOn, (queue) => queue.nodesCameUp());
  actOn(nodes[0] as number);
  core.alarms.check();
  core.applyTimedOutChanges();
  core.wakeWaiters();
}

/** The node dies, and the cluster forgets it, as `rabbitmqctl forget_cluster_node` would. It can join again, empty. */
export function loseDisk(core: Core, node: number): void {
  takeDown(core, [node], true);
  core.log.begin('operator', node);
  const actOn = announce(core, [node], { type: 'disk-lost' });
  core.cluster.forget(node);
  core.alarms.machineOf(node).exhausted.clear();
  tellQueues(core, actOn, (queue) => queue.diskLost(node));
  if (core.cluster.lostEveryDisk) {
    actOn(node);
    for (const exchange of core.exchanges.all()) if (!isBuiltIn(exchange.name)) core.exchanges.delete(exchange);
    for (const binding of core.exchanges.bindings()) core.exchanges.unbind(binding);
    for (const { name, operator } of [...core.policies.list(false), ...core.policies.list(true)]) {
      actOn(node);
      core.policies.clear(name, operator);
    }
  }
  core.applyTimedOutChanges();
  core.wakeWaiters();
}
