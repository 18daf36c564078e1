import { z } from 'zod';
import { EXCHANGE_TYPES } from '../../broker/events.ts';
import {
  choice,
  condition,
  described,
  duration,
  flag,
  items,
  number,
  PER_ITEM,
  propertiesSchema,
  queueName,
  repeatable,
  table,
  text,
  textOrEmpty,
  value,
  variants,
} from './fields.ts';

const action = variants('do', repeatable);

export const QUEUE_TYPES = ['classic', 'quorum', 'stream'] as const;

const exchange = text('Exchange', 'The name of the exchange.', { names: 'exchange' });
const settle = choice(
  ['ack', 'reject', 'requeue', 'hold'],
  'Then',
  'What it does with a message. Left out, it acknowledges it.',
).optional();

/** `tries` counts this delivery, by the header `x-delivery-count` that a quorum queue sets. */
const PER_MESSAGE = { locals: ['item', 'properties', 'redelivered', 'tries'] };

export const actionSchema = described(
  z.discriminatedUnion('do', [
    action('declareQueue', 'Declare a queue', 'Makes a queue, or checks that it is as given here.', {
      queue: queueName,
      type: z
        .union(
          [z.enum(QUEUE_TYPES), z.string().regex(/^\$/).max(100)],
          'must be classic, quorum, stream, or a name such as $type',
        )
        .meta({
          title: 'Type',
          description: 'Classic, quorum or stream. Left out, it is the broker’s default.',
          widget: 'text',
        })
        .optional(),
      durable: flag('Durable', 'It outlives a restart. True unless set.').optional(),
      exclusive: flag('Exclusive', 'It belongs to this peer’s connection.').optional(),
      autoDelete: flag('Auto-delete', 'It goes when its last consumer does.').optional(),
      arguments: table('Arguments', 'Such as x-max-length: 5.').optional(),
    }),
    action('declareExchange', 'Declare an exchange', 'Makes a durable exchange.', {
      exchange,
      type: choice([...EXCHANGE_TYPES], 'Type', 'How it routes.'),
      arguments: table('Arguments', 'Such as alternate-exchange: unrouted.').optional(),
    }),
    action('bindQueue', 'Bind a queue', 'Binds a queue to an exchange.', {
      queue: queueName,
      exchange,
      key: textOrEmpty('Key', 'The binding key.').optional(),
      arguments: table('Arguments', 'For a headers exchange, such as x-match: all.').optional(),
    }),
    action('deleteQueue', 'Delete a queue', 'Deletes a queue and its messages.', { queue: queueName }),
    action('publish', 'Publish', 'Publishes persistent messages, and waits for their confirms.', {
      items: items('Items', 'One message for each. Text is sent as it is, and anything else as JSON.'),
      exchange: textOrEmpty('Exchange', 'Left out, it is the default exchange, and the key names a queue.', {
        names: 'exchange',
      }).optional(),
      key: textOrEmpty('Routing key', 'Such as orders, or $item.key.', { ...PER_ITEM, names: 'queue' }).optional(),
      body: value('Body', 'What is sent for each item, if not the whole item.', PER_ITEM).optional(),
      properties: described(propertiesSchema, 'Properties', 'They may use $item.').optional(),
      copies: number('Copies', 'How many times the whole list is sent. Once unless set.').optional(),
      every: duration('Every', 'The time between two messages.').optional(),
    }),
    action('consume', 'Consume', 'Works through a queue, one message at a time.', {
      queue: queueName,
      prefetch: number('Prefetch', 'How many it may hold. 10 unless set.').optional(),
      count: number(
        'Count',
        'Goes on to the next action after this many. Left out, it consumes until it is stopped.',
      ).optional(),
      offset: described(
        z.union([z.enum(['first', 'last', 'next']), z.int().min(0)], 'must be first, last, next or a number'),
        'Offset',
        'Where it starts to read a stream.',
      ).optional(),
      work: duration('Work', 'How long each message takes. It may use $item.', PER_MESSAGE).optional(),
      settle,
      rejectIf: condition(
        'Reject if',
        'Rejects the messages for which this holds, such as not $item.valid.',
        PER_MESSAGE,
      ).optional(),
      requeueIf: condition(
        'Requeue if',
        'Hands back the messages for which this holds, such as $tries < 3.',
        PER_MESSAGE,
      ).optional(),
      reply: value(
        'Reply',
        'Sent to each message’s reply_to, under its correlation_id. It may use $item.',
        PER_MESSAGE,
      ).optional(),
    }),
    action('get', 'Get one message', 'Takes one message, if there is one, and prints it.', {
      queue: queueName,
      settle,
    }),
    action('pause', 'Pause', 'Does nothing for a while.', { for: duration('For', 'Such as 2 seconds.') }),
  ]),
  'Action',
  'One thing that a peer does.',
);

export type ActionEntry = z.infer<typeof actionSchema>;
