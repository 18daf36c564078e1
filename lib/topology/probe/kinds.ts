/** Everything that the probe can find, in the order in which a report tells it. */
import type { Topic } from '../../grader/explain/explanation.ts';

export const EFFECTS = {
  lost: 'Lost',
  unknown: 'Not known',
  policy: 'Policy',
  blocked: 'Blocked',
  grows: 'Grows',
  duplicated: 'Duplicated',
  notice: 'Worth knowing',
} as const;

/** `lost` is only for a persistent message that the broker confirmed, and that no client asked it to discard. */
export type Effect = keyof typeof EFFECTS;

export interface Kind {
  effect: Effect;
  title: string;
  /** What happened in the play. Names are in `backticks`. */
  happens: string;
  /** Of the clients, beyond `ASSUMPTIONS`. */
  assumes: string;
  fix: string;
  topic: Topic;
}

export const ASSUMPTIONS = [
  'Publishers send persistent messages, wait for confirms, and set no expiration of their own.',
  'They use the keys of the queue’s bindings, or the default exchange if it has none. A wildcard is filled with the word `any`, or with the key of a dead letter that passes there.',
  'Consumers acknowledge by hand. No client declares or binds anything while the broker runs.',
  'The cluster has three nodes. Power cuts, in which classic queues and streams can also lose confirmed messages, are not played.',
];

const DIES = 'A consumer rejects the message, or it expires or overflows.';
const BEHIND = 'Consumers are absent, or slower than the publishers.';
const NO_CLIENT = 'Nothing. It does not depend on the clients.';

export const KINDS = {
  'dead-letter-unroutable': {
    effect: 'lost',
    title: 'Dead letters reach no queue',
    happens: 'The message leaves the queue for its dead-letter exchange, and is dropped there. Nobody is told.',
    assumes: `${DIES} It has the routing key shown.`,
    fix: 'Declare the exchange, and bind a queue to it with that key. A dead letter keeps its first key unless you set `dead-letter-routing-key`.',
    topic: 'dead-lettering',
  },
  'dead-letter-key': {
    effect: 'lost',
    title: 'Dead letters reach a queue only with certain keys',
    happens:
      'The queue takes messages with any routing key. Its dead-letter exchange routes only some keys, and drops the rest.',
    assumes: `${DIES} Its publisher used a key that the dead-letter exchange has no binding for.`,
    fix: 'Set `dead-letter-routing-key`, or give the dead-letter exchange an alternate exchange.',
    topic: 'dead-lettering',
  },
  'dead-letter-cycle': {
    effect: 'lost',
    title: 'Dead letters go round in a circle, and are dropped',
    happens: 'The message comes back to a queue in which it has already expired or overflowed, so the broker drops it.',
    assumes: BEHIND,
    fix: 'Send the dead letters to a queue that does not lead back.',
    topic: 'dead-lettering',
  },
  'not-durable': {
    effect: 'lost',
    title: 'A restart or a crash empties the queue',
    happens: 'The queue is not durable, so even its persistent messages are gone when the broker is back.',
    assumes: 'Messages are waiting when the broker goes down.',
    fix: 'Make the queue durable.',
    topic: 'persistence',
  },
  'auto-delete': {
    effect: 'lost',
    title: 'The queue goes when its last consumer does',
    happens: 'The queue is deleted with what it holds. Later messages are confirmed, and never reach it.',
    assumes: 'All of its consumers are disconnected at one moment, as in a deployment.',
    fix: 'Turn auto-delete off.',
    topic: 'queue-flags',
  },
  'queue-expires': {
    effect: 'lost',
    title: 'The queue is deleted when nobody reads it',
    happens: 'Publishing does not count as a use. The queue is deleted, and what it holds is not dead-lettered.',
    assumes: 'No consumer comes for that long, and nobody declares the queue again.',
    fix: 'Remove `expires`.',
    topic: 'ttl',
  },
  'overflow-drops': {
    effect: 'lost',
    title: 'A flood pushes out the oldest messages',
    happens: 'At its length limit the queue discards its oldest messages. Their publishers already have a confirm.',
    assumes: BEHIND,
    fix: 'Set `overflow` to `reject-publish`, or give the queue a dead-letter exchange.',
    topic: 'length-limits',
  },
  expired: {
    effect: 'lost',
    title: 'Messages expire, and nothing keeps them',
    happens: 'A message that waits too long is discarded, since the queue has no dead-letter exchange.',
    assumes: BEHIND,
    fix: 'Give the queue a dead-letter exchange, or remove `message-ttl`.',
    topic: 'ttl',
  },
  retention: {
    effect: 'lost',
    title: 'The stream discards messages that nobody has read',
    happens: 'Retention removes the oldest segments, whether or not every consumer has read them.',
    assumes: 'A consumer falls further behind than the stream keeps.',
    fix: 'Keep more than your longest outage needs, and watch how far consumers are behind.',
    topic: 'streams',
  },
  'delivery-limit': {
    effect: 'lost',
    title: 'A poison message is discarded at the delivery limit',
    happens: 'After too many failed deliveries the queue discards the message, since it has no dead-letter exchange.',
    assumes: 'A consumer fails on one message each time, and puts it back with `basic.reject` or by crashing.',
    fix: 'Give the queue a dead-letter exchange. On a queue that only parks dead letters, set `delivery-limit` to -1.',
    topic: 'dead-lettering',
  },
  'dead-letter-refused': {
    effect: 'lost',
    title: 'A full queue refuses the dead letters',
    happens: 'The queue that should take the dead letter is at its limit, and the first queue has already let it go.',
    assumes: 'Both queues are behind.',
    fix: 'Raise that limit, or dead-letter at least once from a quorum queue.',
    topic: 'dead-lettering',
  },
  'node-down-drops': {
    effect: 'lost',
    title: 'While its node is down, messages are confirmed and dropped',
    happens: 'The other nodes have no route to the queue, so they treat its messages as unroutable.',
    assumes: 'Publishers move to another node, and do not set `mandatory`.',
    fix: 'Use a quorum queue with three members.',
    topic: 'replication',
  },
  'node-lost': {
    effect: 'lost',
    title: 'One lost node takes the messages with it',
    happens: 'No other node has a copy, so the messages are gone with that node’s disk.',
    assumes: 'Messages are waiting when the node is lost for good.',
    fix: 'Use a quorum queue with three members.',
    topic: 'replication',
  },
  'dead-letter-in-flight': {
    effect: 'lost',
    title: 'A crash loses the dead letters that are on their way',
    happens: 'The route works, but at most once: the queue lets a message go before the next one has stored it.',
    assumes: `${DIES} A node fails at that moment.`,
    fix: 'On a quorum queue, set `dead-letter-strategy` to `at-least-once` and `overflow` to `reject-publish`. It needs both.',
    topic: 'dead-lettering',
  },
  'dead-letter-unchecked': {
    effect: 'unknown',
    title: 'Dead letters go to something that was left out',
    happens: 'The probe could not follow them, so they may be safe or lost.',
    assumes: DIES,
    fix: 'Check this route on a real broker.',
    topic: 'dead-lettering',
  },
  'policy-shadowed': {
    effect: 'policy',
    title: 'One policy shadows another',
    happens: 'Only the matching policy with the highest priority applies. The keys of the others are not merged in.',
    assumes: NO_CLIENT,
    fix: 'Repeat the missing keys in the policy that wins.',
    topic: 'policies',
  },
  'policy-tie': {
    effect: 'policy',
    title: 'Two policies have the same priority',
    happens: 'Only one of them applies, and RabbitMQ does not promise which. The probe took the first by name.',
    assumes: NO_CLIENT,
    fix: 'Give them different priorities, and repeat in the higher one every key that you need.',
    topic: 'policies',
  },
  'policy-unfit': {
    effect: 'policy',
    title: 'A policy passes the queue by',
    happens: 'It has a key that this type of queue does not support, so none of its keys apply.',
    assumes: NO_CLIENT,
    fix: 'Write one policy for each type of queue.',
    topic: 'policies',
  },
  'dead-letters-held': {
    effect: 'blocked',
    title: 'Dead letters have nowhere to go, and pile up',
    happens: 'The queue keeps each one and tries again for ever. They count towards its length limit.',
    assumes: `${DIES} It has the routing key shown.`,
    fix: 'Declare the exchange, and bind a queue to it with that key.',
    topic: 'dead-lettering',
  },
  'nack-loop': {
    effect: 'blocked',
    title: 'A nack never reaches the delivery limit',
    happens: 'This release does not count `basic.nack` as a failed delivery, so a poison message comes back for ever.',
    assumes: 'A consumer fails on one message each time, and puts it back with `basic.nack`.',
    fix: 'Put failed messages back with `basic.reject`.',
    topic: 'acks',
  },
  'poison-loop': {
    effect: 'blocked',
    title: 'A poison message keeps coming back',
    happens: 'Nothing limits its deliveries, so it keeps a consumer busy.',
    assumes: 'A consumer fails on one message each time, and puts it back.',
    fix: 'Use a quorum queue with a delivery limit and a dead-letter exchange, or let the consumer reject it for good.',
    topic: 'acks',
  },
  'retry-loop': {
    effect: 'blocked',
    title: 'A rejected message is retried without end',
    happens: 'Its dead letter comes back to the same queue, and the broker does not limit the rounds.',
    assumes: 'A consumer rejects one message each time, and does not count its deaths.',
    fix: 'Let the consumer read the count in `x-death`, and park the message after a few rounds.',
    topic: 'dead-lettering',
  },
  'exchange-gone': {
    effect: 'blocked',
    title: 'A restart removes an exchange that the queue needs',
    happens: 'The exchange is not durable, so it goes with its bindings.',
    assumes: 'No client declares and binds it again.',
    fix: 'Make the exchange durable.',
    topic: 'persistence',
  },
  'node-down': {
    effect: 'blocked',
    title: 'The queue takes nothing while one node is down',
    happens: 'Publishers get a nack or no answer until the node is back.',
    assumes: 'Publishers move to another node, and keep what was not confirmed.',
    fix: 'Use a quorum queue with three members.',
    topic: 'replication',
  },
  'overflow-refuses': {
    effect: 'blocked',
    title: 'A full queue refuses new messages',
    happens: 'At its length limit the queue answers with a nack. Nothing that was confirmed is lost.',
    assumes: `${BEHIND} Publishers notice a nack, and send the message again later.`,
    fix: 'This is the safe way to be full. Check that your publishers handle it.',
    topic: 'length-limits',
  },
  unbounded: {
    effect: 'grows',
    title: 'The queue grows without bound',
    happens: 'It keeps every message of a flood, until a memory or disk alarm blocks all publishers of the cluster.',
    assumes: BEHIND,
    fix: 'Set `max-length` or `max-length-bytes`, with `overflow` as `reject-publish`. A stream takes `max-length-bytes` or `max-age`.',
    topic: 'length-limits',
  },
  'retry-fans-out': {
    effect: 'duplicated',
    title: 'A retry also reaches queues that already have the message',
    happens: 'The dead letter passes an exchange that copies it to another queue a second time.',
    assumes: 'A consumer rejects the message.',
    fix: 'Send retries to the one queue: use the default exchange, with the queue’s name as `dead-letter-routing-key`.',
    topic: 'dead-lettering',
  },
  redelivered: {
    effect: 'duplicated',
    title: 'After a crash, a message is delivered twice',
    happens:
      'What a consumer had not yet acknowledged is delivered again. Every queue that keeps its messages does this.',
    assumes: 'A consumer is at work when the broker crashes.',
    fix: 'Make consumers idempotent.',
    topic: 'acks',
  },
  rejected: {
    effect: 'notice',
    title: 'A rejected message is gone for good',
    happens: 'The queue has no dead-letter exchange. This does not count as a loss, because the consumer asked for it.',
    assumes: 'A consumer rejects a message without requeueing it.',
    fix: 'To keep such messages, give the queue a dead-letter exchange.',
    topic: 'dead-lettering',
  },
  unroutable: {
    effect: 'notice',
    title: 'An exchange confirms messages that reach no queue',
    happens: 'It drops them. This does not count as a loss, because clients may bind their own queues as they run.',
    assumes: 'Publishers do not set `mandatory`.',
    fix: 'Bind a queue, or set an alternate exchange that has one.',
    topic: 'routing',
  },
} satisfies Record<string, Kind>;

export type KindId = keyof typeof KINDS;
export const KIND_IDS = Object.keys(KINDS) as KindId[];

/** What one play showed of its queue or exchange. */
export interface Observation {
  kind: KindId;
  /** What is particular to it, as a sentence. */
  detail?: string;
}
