// What goals, meters and plots can read, as `$name.measure`. docs/reference/lesson-format.md lists these.
import type { Storage } from '../../broker/events.ts';
import type { BrokerState, CopyState, QueueState } from '../../grader/history/broker-state.ts';
import type { CopyRecord } from '../../grader/history/records.ts';
import { formulaName } from '../settings.ts';
import type { FigureClient } from './client.ts';
import { nextTargets } from './matches.ts';
import { factsOfMessage } from './message-facts.ts';
import type { Run } from './run.ts';

export interface Moment {
  run: Run;
  state: BrokerState;
  opened: CopyRecord | undefined;
}

type Table<Subject> = Record<string, (subject: Subject, moment: Moment) => unknown>;

interface Queue {
  name: string;
  now: QueueState | undefined;
}

const copiesIn = ({ now }: Queue): CopyState[] => (now ? [...now.unacked, ...now.ready] : []);
const stored = (fits: (storage: Storage) => boolean) => (queue: Queue) =>
  copiesIn(queue).filter(({ storage }) => fits(storage)).length;
const inQueue =
  (kind: string) =>
  ({ name }: Queue, { run }: Moment) =>
    run.count(kind, name);
const inAll = (kind: string) => (run: Run) => run.count(kind);
const factsOfCopy = (run: Run, copy: CopyRecord | undefined) =>
  copy
    ? { ...factsOfMessage(run, copy.message), bytes: copy.message.info.body.length, place: copy.began.storage.place }
    : {};

function survivors(queue: Queue, { run }: Moment): number {
  const restart = run.history.nodeEvents.findLast(({ type }) => type === 'node-started')?.id ?? 0;
  return copiesIn(queue).filter(({ copy }) => copy.began.id < restart).length;
}

const QUEUE: Table<Queue> = {
  exists: ({ now }) => now !== undefined,
  available: ({ now }) => now?.info.placement.available ?? false,
  leader: ({ now }) => now?.info.placement.leader ?? 0,
  policy: ({ now }) => now?.info.settings.policy ?? '',
  ready: ({ now }) => now?.ready.length ?? 0,
  unacked: ({ now }) => now?.unacked.length ?? 0,
  length: (queue) => copiesIn(queue).length,
  consumers: ({ now }) => now?.consumers.length ?? 0,
  wait: ({ now }, { run }) =>
    (now?.ready ?? []).reduce((most, { copy }) => Math.max(most, run.world.now - copy.began.at), 0),
  overdue: ({ now }, { run }) =>
    now?.ready.filter(({ copy }) => (copy.began.expiresAt ?? Number.POSITIVE_INFINITY) < run.world.now).length ?? 0,
  first: ({ now }, { run }) => factsOfCopy(run, now?.ready[0]?.copy),
  last: ({ now }, { run }) => factsOfCopy(run, now?.queue.copies.at(-1)),
  matches: ({ name }, { run }) => nextTargets(run).some(({ queue }) => queue.name === name),
  survivors,
  arrived: inQueue('enqueued'),
  acked: inQueue('acked'),
  requeued: inQueue('requeued'),
  refused: inQueue('refused'),
  expired: inQueue('expired'),
  dropped: inQueue('dropped'),
  deadLettered: inQueue('dead-lettered'),
  lost: inQueue('lost'),
  deleted: inQueue('queue-deleted'),
  inMemory: stored(({ inMemory }) => inMemory),
  inIndex: stored(({ place }) => place === 'queue-index'),
  inQueueStore: stored(({ place }) => place === 'queue-store'),
  inSharedStore: stored(({ place }) => place === 'shared-store'),
};

export const isBlocked = ({ name }: FigureClient, { blocks }: BrokerState) =>
  blocks.some(({ began }) => began.actor === name);

function counters<Key extends string>(
  keys: Key[],
  countsOf: (client: FigureClient) => Record<Key, number> | undefined,
) {
  return Object.fromEntries(keys.map((key) => [key, (client: FigureClient) => countsOf(client)?.[key] ?? 0]));
}

const lastDone = ({ consumer }: FigureClient) => consumer?.finished.findLast(({ outcome }) => outcome !== 'failed');

const CLIENT: Table<FigureClient> = {
  running: ({ isRunning }) => isRunning,
  connected: ({ status }) => status === 'connected',
  accepted: ({ accepted }) => accepted,
  frozen: ({ isFrozen }) => isFrozen,
  blocked: (client, { state }) => isBlocked(client, state),
  ...counters(['connections', 'refusals', 'declared', 'crashes'], ({ counts }) => counts),
  ...counters(['sent', 'resent', 'confirmed', 'nacked', 'returned'], ({ publisher }) => publisher.counts),
  unconfirmed: ({ publisher }) => publisher.unconfirmed,
  waiting: ({ publisher }) => publisher.waiting,
  ...counters(
    ['received', 'redelivered', 'done', 'failed', 'repeats', 'skipped', 'outOfOrder', 'slowest'],
    ({ consumer }) => consumer?.counts,
  ),
  holds: ({ consumer }) => consumer?.held.length ?? 0,
  latency: (client) => lastDone(client)?.latencyMs ?? 0,
  last: (client, { run }) => factsOfCopy(run, lastDone(client)?.copy),
};

function used(resource: 'memory' | 'disk') {
  return ({ world }: Run) =>
    [...world.broker.core.queues.values()].reduce((sum, { usage }) => sum + usage[resource], 0);
}

const BROKER: Table<Run> = {
  time: ({ world }) => world.now,
  nodesUp: ({ world }) => world.broker.core.cluster.running.length,
  nodeStarts: inAll('node-started'),
  disksLost: inAll('disk-lost'),
  alarm: (_, { state }) => state.alarms.length > 0,
  memory: used('memory'),
  disk: used('disk'),
  published: inAll('published'),
  unroutable: inAll('unroutable'),
  printed: ({ printed }) => printed.at(-1)?.output.trim().replace(/\s+/g, ' ') ?? '',
  opened: (run, { opened }) => factsOfCopy(run, opened),
};

export const MEASURES = { queue: Object.keys(QUEUE), client: Object.keys(CLIENT), broker: Object.keys(BROKER) };

/** Each is worked out only if a formula reads it. */
function lazily<Subject>(table: Table<Subject>, subject: Subject, moment: Moment): object {
  const getters = Object.entries(table).map(([name, measure]) => [name, { get: () => measure(subject, moment) }]);
  return Object.defineProperties({}, Object.fromEntries(getters));
}

export function measuresAt(moment: Moment): Record<string, object> {
  const { run, state } = moment;
  return Object.fromEntries([
    ['broker', lazily(BROKER, run, moment)],
    ...run.clients.map((client) => [formulaName(client.name), lazily(CLIENT, client, moment)]),
    ...run.fields().entry.queues.map(({ name }) => {
      const now = state.queues.find(({ info }) => info.name === name);
      return [formulaName(name), lazily(QUEUE, { name, now }, moment)];
    }),
  ]);
}
