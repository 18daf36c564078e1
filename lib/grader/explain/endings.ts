import type { DeathReason, EventOf, QueueDeletionReason, QueueInfo, RequeueReason } from '../../broker/events.ts';
import { capitalised } from '../../words/capitalised.ts';
import { counted } from '../../words/counted.ts';
import { queueInfoAt } from '../history/broker-state.ts';
import type { CopyRecord } from '../history/records.ts';
import type { Explanation, Tone } from './explanation.ts';
import { formatBytes, formatDuration, named } from './words.ts';

type Removed = EventOf<'removed'>;
type LossReason = Extract<Removed, { fate: 'lost' }>['reason'];

export const FATE_TONES: Record<Removed['fate'], Tone> = {
  acked: 'good',
  expired: 'warn',
  'dead-lettered': 'warn',
  dropped: 'bad',
  lost: 'bad',
};

export const QUEUE_DELETIONS: Record<QueueDeletionReason, Explanation> = {
  requested: { text: 'it was asked for', topic: 'declaring' },
  'last-consumer-left': { text: 'it is auto-delete, and its last consumer left', topic: 'queue-flags' },
  'owner-disconnected': { text: 'it is exclusive, and the connection that owned it closed', topic: 'queue-flags' },
  unused: { text: 'nothing used it for as long as its `x-expires` allows', topic: 'ttl' },
  'not-durable': { text: 'it is not durable, so it does not outlive its node', topic: 'queue-flags' },
  'disk-lost': { text: 'the only disk that held it was lost', topic: 'replication' },
};

export const REQUEUES: Record<RequeueReason, string> = {
  nacked: 'the consumer gave it back with requeue set',
  recovered: 'the consumer asked for all its unacknowledged messages to be requeued',
  'channel-closed': 'the channel closed before it was acknowledged',
  'connection-closed': 'the connection closed before it was acknowledged',
  restart: 'the node went down before it was acknowledged',
  failover: 'a mirror took over, and cannot know what the old leader had delivered',
  'timed-out': 'the consumer held it for longer than the consumer timeout',
  'node-unreachable': 'the consumer’s node has been out of reach for too long',
};

const LOSSES: Record<LossReason, (queue: string) => Explanation> = {
  'transient-message': (queue) => ({
    text: `It was transient, and a classic queue discards transient messages when its node restarts. ${queue} is durable, but that keeps only the queue itself: the message must be published as persistent too.`,
    topic: 'persistence',
  }),
  'queue-not-durable': (queue) => ({
    text: `${queue} is not durable, so it went with its node and took every message with it, persistent or not.`,
    topic: 'queue-flags',
  }),
  'not-yet-written': () => ({
    text: 'The node crashed before the message was safely written. Until the broker confirms a publish, the publisher must be ready to send it again.',
    topic: 'confirms',
  }),
  'unsynchronised-mirror': (queue) => ({
    text: `The leader of ${queue} failed, and the mirror that took over had never been given this message.`,
    topic: 'replication',
  }),
  'disk-lost': (queue) => ({
    text: `Every disk that held a copy of ${queue} was lost. Persistence protects against a restart, not against that.`,
    topic: 'replication',
  }),
};

function whyExpired(copy: CopyRecord, { name, settings }: QueueInfo, at: number): Explanation {
  const own = Number(copy.message.info.properties.expiration ?? Number.POSITIVE_INFINITY);
  const shared = settings.messageTtlMs ?? Number.POSITIVE_INFINITY;
  const limit =
    own < shared
      ? `Its own expiration of ${formatDuration(own)} ran out`
      : `The message TTL of ${named(name)}${Number.isFinite(shared) ? `, ${formatDuration(shared)},` : ''} ran out`;
  const contest = own !== shared && Number.isFinite(own + shared) ? ' Both TTLs were set, and the shorter wins.' : '';
  const lateMs = at - (copy.began.expiresAt ?? at);
  const late =
    lateMs >= 100
      ? ` It left ${formatDuration(lateMs)} late, because a message expires only at the head of its queue.`
      : '';
  return { text: `${limit} before any consumer had finished with it.${contest}${late}`, topic: 'ttl' };
}

function whyOverflowed({ name, settings }: QueueInfo): Explanation {
  const limits = [
    settings.maxLength !== undefined && counted(settings.maxLength, 'ready message'),
    settings.maxLengthBytes !== undefined && formatBytes(settings.maxLengthBytes),
  ].filter(Boolean);
  const action =
    settings.overflow === 'reject-publish-dlx'
      ? 'With `reject-publish-dlx`, the newest message is turned away.'
      : 'With `drop-head`, the default, the oldest message makes room for the newest.';
  return {
    text: `${named(name)} was full: it holds at most ${limits.join(' or ')}. ${action}`,
    topic: 'length-limits',
  };
}

function whyDied(reason: DeathReason, copy: CopyRecord, queue: QueueInfo, at: number): Explanation {
  if (reason === 'expired') return whyExpired(copy, queue, at);
  if (reason === 'maxlen') return whyOverflowed(queue);
  if (reason === 'rejected') return { text: 'The consumer rejected it without requeueing it.', topic: 'acks' };
  const deliveries = copy.events.filter((event) => event.type === 'delivered').length;
  return {
    text: `It was delivered ${counted(deliveries, 'time')} and came back each time, which is past the delivery limit of ${named(queue.name)}.`,
    topic: 'dead-lettering',
  };
}

/** Why a copy went back, and on 4.3 whether that counted against it. */
export function explainRequeue(copy: CopyRecord, event: EventOf<'requeued'>): Explanation {
  const { reason, failed, readyAt, at } = event;
  const isFree = failed === false && queueInfoAt(copy.queue, event.id).settings.deliveryLimit !== undefined;
  const nack = reason === 'nacked' ? ' On this release `basic.reject` counts, and `basic.nack` does not.' : '';
  const sentences = [
    `${capitalised(REQUEUES[reason])}.`,
    isFree && `That does not count towards the delivery limit.${nack}`,
    readyAt !== undefined && `The queue’s delayed retry makes it wait for ${formatDuration(readyAt - at)}.`,
  ];
  return { text: sentences.filter(Boolean).join(' '), topic: 'acks' };
}

function whyQueueTookIt({ queue }: CopyRecord): Explanation {
  const cause = QUEUE_DELETIONS[queue.ended?.reason ?? 'requested'];
  return {
    text: `${named(queue.info.name)} was deleted, because ${cause.text}. A deleted queue's messages go with it, and are not dead-lettered.`,
    topic: cause.topic,
  };
}

/** Why a copy left its queue. */
export function explainEnding(copy: CopyRecord, ended: Removed): Explanation {
  const queue = queueInfoAt(copy.queue, ended.id);
  const name = named(queue.name);
  if (ended.fate === 'lost') return LOSSES[ended.reason](name);
  switch (ended.reason) {
    case 'ack':
      return { text: `The consumer acknowledged it, so ${name} let it go.` };
    case 'auto-ack':
      return {
        text: `The consumer uses automatic acknowledgement, so ${name} let it go on sending it, whether or not the work got done.`,
        topic: 'acks',
      };
    case 'purged':
      return { text: `${name} was purged, which discards every ready message.` };
    case 'retention':
      return { text: `${name} outgrew its retention limit, and dropped its oldest whole segment.`, topic: 'streams' };
    case 'queue-deleted':
      return whyQueueTookIt(copy);
  }
  const reason = ended.reason === 'queue-ttl' || ended.reason === 'message-ttl' ? 'expired' : ended.reason;
  const why = whyDied(reason, copy, queue, ended.at);
  if (ended.fate === 'dead-lettered') return why;
  return { ...why, text: `${why.text} ${name} has no dead-letter exchange, so it was discarded.` };
}
