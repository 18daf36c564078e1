import type { BrokerEvent, EventOf, Placement } from '../../broker/events.ts';
import { capitalised } from '../../words/capitalised.ts';
import { counted } from '../../words/counted.ts';
import type { History } from '../history/history.ts';
import type { CopyRecord, MessageRecord } from '../history/records.ts';
import { alarmName, reasonFor } from './alarms.ts';
import { FATE_TONES, QUEUE_DELETIONS, REQUEUES } from './endings.ts';
import type { Tone } from './explanation.ts';
import { clientName, exchangeName, formatBytes, formatDuration, messageNumber, named, queueName } from './words.ts';

const REMOVALS: Record<EventOf<'removed'>['reason'], string> = {
  ack: '',
  'auto-ack': 'automatically, on being sent',
  'queue-ttl': 'the queue’s TTL ran out',
  'message-ttl': 'its own TTL ran out',
  expired: 'its TTL ran out',
  rejected: 'the consumer rejected it',
  maxlen: 'the queue is full',
  delivery_limit: 'it came back too often',
  purged: 'the queue was purged',
  'queue-deleted': 'the queue is being deleted',
  retention: 'it is past the stream’s retention',
  'transient-message': 'it was transient',
  'queue-not-durable': 'the queue is not durable',
  'not-yet-written': 'it was not yet safely written',
  'unsynchronised-mirror': 'the new leader never had it',
  'disk-lost': 'its disk is gone',
};

const CONSUMER_ENDINGS: Record<EventOf<'consumer-ended'>['reason'], string> = {
  cancelled: 'it cancelled',
  'channel-closed': 'its channel closed',
  'queue-deleted': 'the queue is being deleted',
  'queue-down': 'the queue is down',
};

const CONFIRMS: Record<EventOf<'confirmed'>['outcome'], string> = {
  ack: 'is confirmed to its publisher',
  nack: 'is not accepted, and its publisher is told',
  'lost-on-the-way': 'is confirmed, but the confirm never arrives',
};

export function messageOf(history: History, event: BrokerEvent): MessageRecord | undefined {
  if ('message' in event)
    return history.messages.get(typeof event.message === 'number' ? event.message : event.message.id);
  return 'copy' in event ? history.copies.get(event.copy)?.message : undefined;
}

export function toneOf(event: BrokerEvent): Tone {
  switch (event.type) {
    case 'removed':
      return FATE_TONES[event.fate];
    case 'node-stopped':
    case 'disk-lost':
    case 'alarm-raised':
    case 'unroutable':
    case 'refused':
      return 'bad';
    case 'channel-closed':
    case 'connection-closed':
      return isAbnormalClose(event) ? 'bad' : 'plain';
    case 'confirmed':
      return event.outcome === 'ack' ? 'plain' : 'warn';
    case 'requeued':
    case 'queue-deleted':
    case 'connection-blocked':
    case 'consumer-timed-out':
      return 'warn';
    case 'node-started':
    case 'alarm-cleared':
    case 'connection-unblocked':
      return 'good';
    default:
      return 'plain';
  }
}

export const isAbnormalClose = ({ reason }: EventOf<'channel-closed' | 'connection-closed'>) =>
  reason !== undefined && reason.code >= 300;

function describePlacement(queue: string, { available, leader, behind }: Placement): string {
  if (!available || leader === null) return `${queue} is unavailable.`;
  const lagging = behind.length > 0 ? ` Down or behind: node ${behind.join(', ')}.` : '';
  return `${queue} is served by node ${leader}.${lagging}`;
}

function describeClose(who: string, event: EventOf<'channel-closed' | 'connection-closed'>): string {
  const what = event.type === 'channel-closed' ? 'channel' : 'connection';
  if (isAbnormalClose(event)) return `The broker closes the ${what} of ${who}: ${named(event.reason?.text ?? '')}`;
  if (event.type === 'channel-closed') return `A channel of ${who} closes.`;
  return event.by === 'client' ? `${who} disconnects.` : `The connection of ${who} is cut.`;
}

function describeCopy(history: History, copy: CopyRecord, event: Extract<BrokerEvent, { copy: number }>): string {
  const message = `Message ${messageNumber(copy.message)}`;
  const queue = named(copy.queue.info.name);
  switch (event.type) {
    case 'enqueued':
      return `${message} arrives in ${queue}.`;
    case 'stored':
      if (event.storage.place === 'memory') return `${message} is held in memory only.`;
      return `${message} is ${event.storage.safe ? 'safely on disk' : 'written, but would not outlive a crash'}.`;
    case 'delivered':
      return `${message} is ${event.redelivered ? 'redelivered' : 'delivered'} to ${clientName(history, event.connection)}.`;
    case 'read':
      return `${message} is read by ${named(history.consumers.get(event.consumer)?.actor ?? 'a consumer')}, and stays in ${queue}.`;
    case 'requeued': {
      const delay = event.readyAt === undefined ? '' : `, to wait for ${formatDuration(event.readyAt - event.at)}`;
      return `${message} goes back to ${queue}${delay}: ${REQUEUES[event.reason]}.`;
    }
    case 'delay-ended':
      return `${message} has waited out its retry delay, and is ready in ${queue}.`;
    case 'removed':
      if (event.fate === 'acked') return `${`${message} is acknowledged ${REMOVALS[event.reason]}`.trim()}.`;
      return `${message} ${event.fate === 'expired' ? 'expires in' : `is ${event.fate} from`} ${queue}: ${REMOVALS[event.reason]}.`;
  }
}

function describeTraffic(history: History, record: MessageRecord, event: BrokerEvent): string {
  const message = `message ${messageNumber(record)}`;
  const { exchange, routingKey } = record.info;
  const target = `${exchangeName(exchange)}${routingKey && ` with key ${named(routingKey)}`}`;
  switch (event.type) {
    case 'published':
      return `${clientName(history, event.connection)} publishes ${message} to ${target}.`;
    case 'unroutable':
      return `${capitalised(message)} reaches no queue, and is ${event.returned ? 'returned' : 'discarded'}.`;
    case 'refused':
      return `${queueName(history, event.queue)} is ${event.reason === 'queue-full' ? 'full' : 'down'}, and refuses ${message}.`;
    case 'replied':
      return `${capitalised(message)} goes straight to ${clientName(history, event.connection)} as a reply.`;
    case 'confirmed':
      return `${capitalised(message)} ${CONFIRMS[event.outcome]}.`;
    default:
      return `The broker republishes ${message} to ${target}.`;
  }
}

function describeBinding(history: History, event: EventOf<'bound' | 'unbound'>): string {
  const binding = event.type === 'bound' ? event.binding : history.bindings.get(event.binding)?.info;
  if (!binding) return 'A binding is removed.';
  const key = binding.routingKey && ` with key ${named(binding.routingKey)}`;
  const verb = event.type === 'bound' ? 'bound to' : 'unbound from';
  return `${named(binding.destination)} is ${verb} ${named(binding.source)}${key}.`;
}

/** One sentence in the present tense, as a caption or a row of the event list. */
export function describeEvent(history: History, event: BrokerEvent): string {
  const actor = named(event.actor);
  const consumerName = (id: number) => named(history.consumers.get(id)?.actor ?? event.actor);
  const node = history.nodeCount > 1 ? `Node ${event.node}` : 'The broker';
  switch (event.type) {
    case 'broker-started':
      return `RabbitMQ ${event.release} starts${event.nodes > 1 ? ` on ${counted(event.nodes, 'node')}` : ''}.`;
    case 'node-stopped':
      return `${node} ${event.killed ? 'crashes' : 'shuts down'}.`;
    case 'node-started':
      return `${node} starts again.`;
    case 'disk-lost':
      return `${node} loses its disk for good.`;
    case 'alarm-raised':
      return `${node} raises its ${alarmName([event.resource])}: ${reasonFor(event)}.`;
    case 'alarm-cleared':
      return `The ${alarmName([event.resource])}${history.nodeCount > 1 ? ` of node ${event.node}` : ''} clears.`;
    case 'alarm-limit-set':
      return event.resource === 'memory'
        ? `${node} may now use ${formatBytes(event.bytes)} of memory before its alarm is raised.`
        : `${node} must now keep ${formatBytes(event.bytes)} of its disk free.`;
    case 'connection-blocked':
      return `${clientName(history, event.connection)} publishes during an alarm, so the broker stops reading its connection.`;
    case 'connection-unblocked':
      return `The broker reads the connection of ${clientName(history, event.connection)} again.`;
    case 'connection-opened':
      return `${actor} connects${history.nodeCount > 1 ? ` to node ${event.node}` : ''}.`;
    case 'channel-opened':
      return `${actor} opens a channel.`;
    case 'channel-closed':
    case 'connection-closed':
      return describeClose(clientName(history, event.connection), event);
    case 'exchange-declared':
      return `${actor} declares the ${event.exchange.type} exchange ${named(event.exchange.name)}.`;
    case 'exchange-deleted':
      return `Exchange ${named(event.exchange)} is deleted.`;
    case 'bound':
    case 'unbound':
      return describeBinding(history, event);
    case 'queue-declared': {
      const { durable, type, name } = event.queue;
      return `${actor} declares ${named(name)}, a ${durable ? 'durable' : 'non-durable'} ${type === 'stream' ? type : `${type} queue`}.`;
    }
    case 'queue-redeclared':
      return `${actor} ${event.passive ? 'checks' : 'declares'} ${queueName(history, event.queue)}, which already exists.`;
    case 'queue-settings-changed':
      return `The settings of ${queueName(history, event.queue)} change.`;
    case 'queue-placement-changed':
      return describePlacement(queueName(history, event.queue), event.placement);
    case 'queue-deleted':
      return `${queueName(history, event.queue)} is deleted: ${QUEUE_DELETIONS[event.reason].text}.`;
    case 'policy-set':
      return `Policy ${named(event.name)} is set for ${named(event.pattern)}.`;
    case 'policy-cleared':
      return `Policy ${named(event.name)} is cleared.`;
    case 'consumer-started':
      return `${actor} starts consuming from ${queueName(history, event.consumer.queue)}.`;
    case 'consumer-ended':
      return `${consumerName(event.consumer)} stops consuming: ${CONSUMER_ENDINGS[event.reason]}.`;
    case 'consumer-timed-out':
      return `${consumerName(event.consumer)} has held a message for ${formatDuration(event.timeoutMs)}, which is its timeout. It gets no more for now.`;
    case 'consumer-resumed':
      return `${consumerName(event.consumer)} has answered for what was taken back, and gets messages again.`;
    case 'note':
      return event.text;
  }
  const copy = 'copy' in event && history.copies.get(event.copy);
  if (copy) return describeCopy(history, copy, event);
  const message = messageOf(history, event);
  return message ? describeTraffic(history, message, event) : event.type;
}
