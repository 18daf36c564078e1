/** What is done to each queue. Nothing here says what comes of it: that is read from the play, in observe.ts. */
import type { History } from '../../grader/history/history.ts';
import { type ConsumeOptions, consume, peer, publish } from '../../grader/peers/actions.ts';
import {
  advance,
  crashBroker,
  killNode,
  loseDisk,
  restartBroker,
  run,
  type Step,
  start,
  stop,
  waitUntil,
} from '../../grader/story/steps.ts';
import type { World } from '../../grader/world/world.ts';
import { counted } from '../../words/counted.ts';
import type { Address } from '../router.ts';
import type { QueueFacts } from '../topology.ts';
import type { KindId } from './kinds.ts';

const BODY = 'a message';
const SMALL_LIMIT = 5;
const SMALL_DELIVERY_LIMIT = 20;
/** A message that is delivered this often has met no limit. */
export const ENDLESS_DELIVERIES = SMALL_DELIVERY_LIMIT + 3;
/** So has one that came to its queue this often. */
export const ENDLESS_ROUNDS = 3;
/** Beyond the longest TTL that RabbitMQ takes, on each of many queues in a row. */
const FOR_EVER_MS = 1e13;
/** A dead letter that is held is tried again for ever. */
const MOST_TURNS = 2000;
const ANSWER_WITHIN_MS = 1000;

/** The steps that the scenarios are made of. */
export class Clients {
  constructor(
    readonly world: World,
    readonly queue: QueueFacts,
    private readonly addresses: Address[],
  ) {}

  /** One batch for each count, to each address. Every batch waits for its confirms. */
  publish(...counts: number[]): Step {
    const batches = this.addresses.flatMap(({ binding, key, headers }) =>
      counts.map((count) =>
        publish(Array<string>(count).fill(BODY), { exchange: binding?.source, key, properties: { headers } }),
      ),
    );
    const total = counts.reduce((sum, count) => sum + count) * this.addresses.length;
    const label = `Publish ${counted(total, 'persistent message')}, with confirms`;
    return run(peer('publisher', batches), { label, withinMs: ANSWER_WITHIN_MS });
  }

  consume(how: string, options: ConsumeOptions): Step {
    return start(peer('consumer', [consume(this.queue.entry.name, options)]), {
      label: `Start a consumer that ${how}`,
    });
  }

  /** Until nothing is left to expire, unless `isEnough` says so before. */
  wait(label: string, isEnough: (history: History) => boolean = () => false): Step {
    const { world } = this;
    let turns = 0;
    const isOver = (history: History) =>
      isEnough(history) || turns++ > MOST_TURNS || (world.isIdle && world.broker.nextTimerAt('expiry') === null);
    return waitUntil(label, isOver, { withinMs: FOR_EVER_MS });
  }

  copiesIn(history: History) {
    return history.queuesNamed(this.queue.entry.name)[0]?.copies ?? [];
  }
}

export interface Scenario {
  title: string;
  /** What it is a test of. A message may meet other ends in it, which another scenario is about. */
  finds: KindId[];
  story(clients: Clients): Step[];
  /** The limits that it lowers, and the words for that. */
  scale?: { most: Record<string, number>; note: string };
}

const DEAD_LETTERS: KindId[] = [
  'dead-letter-unroutable',
  'dead-letter-unchecked',
  'dead-letter-cycle',
  'dead-letters-held',
];
const HOLDS = ['takes a message, and does not finish it', { prefetch: 1, settle: 'hold' }] as const;
const SEGMENTS = { 'stream-max-segment-size-bytes': 1 };

const poison = (method: string, settle: 'requeue' | 'nack', finds: KindId[]): Scenario => ({
  title: 'A poison message',
  finds,
  scale: {
    most: { 'delivery-limit': SMALL_DELIVERY_LIMIT },
    note: `A delivery limit above ${SMALL_DELIVERY_LIMIT} is played as ${SMALL_DELIVERY_LIMIT}.`,
  },
  story: (clients) => [
    clients.consume(`puts every message back with \`${method}\``, { prefetch: 1, settle }),
    clients.publish(1),
    clients.wait('Let it try again and again', (history) =>
      clients.copiesIn(history).some(({ events, ended }) => ended || deliveriesIn(events) >= ENDLESS_DELIVERIES),
    ),
  ],
});

export const deliveriesIn = (events: { type: string }[]) => events.filter(({ type }) => type === 'delivered').length;

export const SCENARIOS = {
  reject: {
    title: 'A rejected message',
    finds: [...DEAD_LETTERS, 'dead-letter-key', 'rejected', 'retry-loop', 'retry-fans-out'],
    story: (clients) => [
      clients.consume('rejects every message', { settle: 'reject' }),
      clients.publish(1),
      clients.wait('Follow the dead letters', (history) => {
        const copies = clients.copiesIn(history);
        return copies.length > ENDLESS_ROUNDS * copies.filter(({ message }) => !message.death).length;
      }),
    ],
  },
  restart: {
    title: 'A restart',
    finds: ['not-durable', 'exchange-gone', 'dead-letter-unroutable'],
    story: (clients) => [
      clients.publish(2),
      restartBroker(),
      ...(clients.queue.settings.deadLetterExchange === undefined
        ? []
        : [clients.consume('rejects one message', { settle: 'reject', count: 1 })]),
    ],
  },
  crash: {
    title: 'A crash',
    finds: ['not-durable', 'redelivered'],
    story: (clients) => [
      clients.consume(...HOLDS),
      clients.publish(2),
      crashBroker(),
      clients.consume('acknowledges every message', { offset: clients.queue.type === 'stream' ? 'first' : undefined }),
    ],
  },
  node: {
    title: 'A lost node',
    finds: ['node-lost', 'node-down', 'node-down-drops'],
    story: (clients) => [
      clients.publish(2),
      killNode(1, { label: 'Kill the queue’s node' }),
      clients.publish(1),
      loseDisk(1, { label: 'That node is lost for good' }),
    ],
  },
  flood: {
    title: 'A flood',
    finds: [...DEAD_LETTERS, 'overflow-drops', 'overflow-refuses', 'retention', 'dead-letter-refused', 'unbounded'],
    scale: {
      most: { 'max-length': SMALL_LIMIT, 'max-length-bytes': SMALL_LIMIT * BODY.length, ...SEGMENTS },
      note: `Length limits are played as at most ${SMALL_LIMIT} messages, and a stream’s segments as tiny.`,
    },
    // Enough for the queue and for the one that takes its dead letters. A quorum queue refuses only a later batch.
    story: (clients) => [clients.publish(SMALL_LIMIT + 1, SMALL_LIMIT, 1)],
  },
  poison: poison('basic.reject', 'requeue', [...DEAD_LETTERS, 'delivery-limit', 'poison-loop']),
  nack: poison('basic.nack', 'nack', ['nack-loop']),
  absent: {
    title: 'An absent consumer',
    finds: ['auto-delete', 'queue-expires'],
    story: (clients) => [
      clients.consume(...HOLDS),
      clients.publish(2),
      stop('consumer', { label: 'The consumer goes away' }),
      clients.wait('Nobody comes'),
      clients.publish(1),
    ],
  },
  expiry: {
    title: 'Expiry',
    finds: [...DEAD_LETTERS, 'expired', 'retention'],
    scale: { most: SEGMENTS, note: 'A stream’s segments are played as tiny.' },
    story(clients) {
      const { maxAgeMs = 0 } = clients.queue.settings;
      if (clients.queue.type !== 'stream') return [clients.publish(2), clients.wait('Wait until nothing more expires')];
      // A stream looks at the age of its segments only when it starts a new one.
      return [clients.publish(1), advance(maxAgeMs + 1000), clients.publish(1, 1)];
    },
  },
  'in-flight': {
    title: 'A crash while dead-lettering',
    finds: ['dead-letter-in-flight'],
    story(clients) {
      // It is slow with the first, so that it rejects six at one moment, after their confirms.
      // The rest keep it from taking dead letters that come back to this queue.
      const delays = [100];
      const workMs = () => delays.pop() ?? 0;
      return [
        clients.consume('rejects every message', { settle: 'reject', workMs, prefetch: 6 }),
        clients.publish(12),
        clients.wait('Wait for the first dead letter', (history) =>
          clients.copiesIn(history).some(({ ended }) => ended),
        ),
        crashBroker(),
        advance(240_000, { label: 'Give it time to send them again' }),
      ];
    },
  },
} satisfies Record<string, Scenario>;

export type QueueScenario = keyof typeof SCENARIOS;
