import type { EventOf, QueueInfo, Storage } from '../../broker/events.ts';
import type { History } from './history.ts';
import {
  type AlarmRecord,
  type BindingRecord,
  type BlockRecord,
  type ConnectionRecord,
  type ConsumerRecord,
  type CopyRecord,
  type ExchangeRecord,
  isAlive,
  type QueueRecord,
} from './records.ts';

export interface CopyState {
  copy: CopyRecord;
  order: number;
  rank: number;
  /** Set while it waits out a retry delay. */
  readyAt?: number;
  storage: Storage;
  /** The delivery that has not been acknowledged yet. A ready copy has none. */
  delivery: EventOf<'delivered'> | null;
  deliveries: number;
}

export interface QueueState {
  queue: QueueRecord;
  /** With the settings and placement of this moment. */
  info: QueueInfo;
  /** In the order in which they would be served, so those that wait out a retry delay come last. */
  ready: CopyState[];
  unacked: CopyState[];
  consumers: ConsumerRecord[];
}

export interface NodeState {
  node: number;
  status: 'running' | 'stopped' | 'killed';
}

export interface BrokerState {
  nodes: NodeState[];
  alarms: AlarmRecord[];
  connections: ConnectionRecord[];
  blocks: BlockRecord[];
  exchanges: ExchangeRecord[];
  bindings: BindingRecord[];
  queues: QueueState[];
}

export function copyAt(copy: CopyRecord, eventCount: number): CopyState {
  const state: CopyState = {
    copy,
    order: copy.began.order,
    rank: copy.began.rank,
    storage: copy.began.storage,
    delivery: null,
    deliveries: 0,
  };
  for (const event of copy.events) {
    if (event.id >= eventCount) break;
    if (event.type === 'stored') state.storage = event.storage;
    else if (event.type === 'delivered' || event.type === 'read') state.deliveries++;
    else {
      const readyAt = event.type === 'requeued' ? event.readyAt : undefined;
      Object.assign(state, { order: event.order, rank: event.rank ?? state.rank, readyAt, delivery: null });
    }
    if (event.type === 'delivered') state.delivery = event;
  }
  return state;
}

export function queueInfoAt(queue: QueueRecord, eventCount: number): QueueInfo {
  let info = queue.info;
  for (const change of queue.changes) {
    if (change.id >= eventCount) break;
    info =
      change.type === 'queue-settings-changed'
        ? { ...info, settings: change.settings }
        : { ...info, placement: change.placement };
  }
  return info;
}

export function queueAt(queue: QueueRecord, eventCount: number): QueueState {
  const ready: CopyState[] = [];
  const unacked: CopyState[] = [];
  for (const copy of queue.copies) {
    if (copy.began.id >= eventCount) break;
    if (!isAlive(copy, eventCount)) continue;
    const state = copyAt(copy, eventCount);
    (state.delivery ? unacked : ready).push(state);
  }
  ready.sort((a, b) => (a.readyAt ?? 0) - (b.readyAt ?? 0) || b.rank - a.rank || a.order - b.order);
  const consumers = queue.consumers.filter((consumer) => isAlive(consumer, eventCount));
  return { queue, info: queueInfoAt(queue, eventCount), ready, unacked, consumers };
}

export const delayedIn = ({ ready }: QueueState) => ready.filter(({ readyAt }) => readyAt !== undefined).length;

function nodesAt(history: History, eventCount: number): NodeState[] {
  const nodes = Array.from(
    { length: history.nodeCount },
    (_, index): NodeState => ({ node: index + 1, status: 'running' }),
  );
  for (const event of history.nodeEvents) {
    const state = nodes[event.node - 1];
    if (event.id >= eventCount || !state) break;
    if (event.type === 'node-started') state.status = 'running';
    if (event.type === 'node-stopped') state.status = event.killed ? 'killed' : 'stopped';
  }
  return nodes;
}

/** The broker as it stood once `eventCount` events had happened. */
export function brokerStateAt(history: History, eventCount = history.events.length): BrokerState {
  const alive = (record: Parameters<typeof isAlive>[0]) => isAlive(record, eventCount);
  return {
    nodes: nodesAt(history, eventCount),
    connections: [...history.connections.values()].filter(alive),
    alarms: history.alarms.filter(alive),
    blocks: history.blocks.filter(alive),
    exchanges: history.exchanges.filter(alive),
    bindings: [...history.bindings.values()].filter(alive),
    queues: [...history.queues.values()].filter(alive).map((queue) => queueAt(queue, eventCount)),
  };
}
