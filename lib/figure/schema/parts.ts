// What a figure is made of: exchanges, queues, policies and clients.
import { z } from 'zod';
import { EXCHANGE_TYPES } from '../../broker/events.ts';
import { QUEUE_TYPES } from '../../lab-format/schema/actions.ts';
import {
  choice,
  condition,
  described,
  duration,
  items,
  listOf,
  number,
  table,
  text,
  textOrEmpty,
  value,
} from '../../lab-format/schema/fields.ts';
import { argumentsTable, chosen, messageFields, nameOf, onlyIf, PER_DELIVERY, PER_SEND, toggle } from './fields.ts';

export const SETTLEMENTS = ['ack', 'reject', 'requeue', 'nack', 'hold'] as const;

export const exchangeSchema = z.strictObject({
  name: nameOf('Name', 'The name of the exchange.'),
  type: chosen(EXCHANGE_TYPES, 'Type', 'How it routes.'),
  arguments: argumentsTable('alternate-exchange: unrouted'),
});

const bindingSchema = z.strictObject({
  exchange: nameOf('Exchange', 'One of the figure’s exchanges.'),
  key: textOrEmpty('Key', 'The binding key, or the weight for a consistent-hash exchange.').optional(),
  arguments: argumentsTable('x-match: all'),
  if: onlyIf,
});

export const declarationFields = {
  type: chosen(QUEUE_TYPES, 'Type', 'Classic unless set.').optional(),
  durable: toggle('Durable', 'True unless set.'),
  exclusive: toggle('Exclusive', 'It belongs to the connection that declares it.'),
  autoDelete: toggle('Auto-delete', 'It goes when its last consumer does.'),
  arguments: argumentsTable('x-max-length: 5'),
};

export const queueSchema = z.strictObject({
  name: nameOf('Name', 'The name of the queue.'),
  ...declarationFields,
  bindings: listOf(bindingSchema, 0, 4).optional(),
  node: number('Node', 'The node on which it is declared.').optional(),
  declaredBy: nameOf(
    'Declared by',
    'A client that declares it whenever it connects. Left out, it is declared once.',
  ).optional(),
  shows: choice(['storage'], 'Shows', 'With storage, it shows where each message is kept.').optional(),
});

export const policySchema = z.strictObject({
  name: nameOf('Name', 'The name of the policy.'),
  pattern: text('Pattern', 'Which queues it applies to, such as ^orders.'),
  definition: table('Definition', 'Such as max-length: 5. A key whose value is null is left out.'),
  priority: number('Priority', 'Of the policies that match a queue, only the highest applies.').optional(),
  if: onlyIf,
});

const publishesSchema = z.strictObject({
  ...messageFields(PER_SEND),
  items: items('Items', 'Each message takes the next as $item, in a circle. Left out, $item is $n.').optional(),
  every: duration('Every', 'The time between two messages. Left out, only steps publish.', {
    locals: ['random'],
  }).optional(),
  while: toggle('While', 'It publishes steadily only while this holds.'),
  confirms: toggle('Confirms', 'Whether it asks for confirms. True unless set.'),
  mandatory: toggle('Mandatory', 'A message that reaches no queue is returned.'),
  resends: toggle(
    'Resends',
    'It sends a message again if that is nacked, or has no confirm after 2 seconds or a lost connection.',
  ),
});

const when = (title: string, description: string) => condition(title, description, PER_DELIVERY).optional();

const consumesSchema = z.strictObject({
  queue: text('Queue', 'One of the figure’s queues.'),
  prefetch: number('Prefetch', 'How many messages it may hold. 1 unless set, and 0 is no limit.').optional(),
  autoAck: toggle('Automatic acknowledgement', 'The broker forgets each message as it sends it.'),
  arguments: argumentsTable('x-stream-offset: first, or x-priority: 5'),
  work: duration('Work', 'How long each message takes. 1 second unless set.', {
    locals: [...PER_DELIVERY.locals, 'random'],
  }).optional(),
  blocks: toggle('Blocks', 'It sends no heartbeats while it works.'),
  settle: chosen(SETTLEMENTS, 'Then', 'What it does after the work. Left out, it acknowledges.').optional(),
  rejectIf: when('Reject if', 'Rejects these without requeueing them.'),
  requeueIf: when('Requeue if', 'Hands these back with basic.reject.'),
  crashIf: when('Crash if', 'Its process dies on these, and starts again.'),
  skipsRepeats: toggle('Skips repeats', 'It acknowledges without work a message whose message_id it has seen.'),
  reply: value('Reply', 'Sent to each message’s reply_to, under its correlation_id.', PER_DELIVERY).optional(),
  forwards: described(
    z.strictObject({ ...messageFields(PER_DELIVERY), if: when('Only if', 'Forwards only these.') }),
    'Forwards',
    'What it publishes for each message that it acknowledges. It does not wait for a confirm.',
  ).optional(),
  separateConnection: toggle('Separate connection', 'It replies and forwards on a second connection.'),
});

export const clientSchema = z.strictObject({
  name: nameOf('Name', 'The name of the program.'),
  publishes: described(publishesSchema, 'Publishes', 'What it sends, steadily or when a step says so.').optional(),
  consumes: described(consumesSchema, 'Consumes', 'It works through a queue, one message at a time.').optional(),
  running: toggle('Running', 'True unless set. When it turns false, the client stops gracefully.'),
  node: number('Node', 'The node that it tries first. If that is down, it tries the others.').optional(),
  heartbeat: duration('Heartbeat', 'The heartbeat timeout, in whole seconds. None unless set.').optional(),
  reconnects: toggle('Reconnects', 'It connects again a second after it loses its connection. True unless set.'),
});

export type QueueEntry = z.infer<typeof queueSchema>;
export type ClientEntry = z.infer<typeof clientSchema>;
export type ConsumesEntry = z.infer<typeof consumesSchema>;
export type PublishesEntry = z.infer<typeof publishesSchema>;
export type MessageEntry = Pick<PublishesEntry, keyof ReturnType<typeof messageFields>>;
export type Declaration = Pick<QueueEntry, keyof typeof declarationFields>;
