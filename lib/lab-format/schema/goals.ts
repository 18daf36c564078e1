import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { QUEUE_TYPES } from './actions.ts';
import {
  choice,
  condition,
  described,
  duration,
  flag,
  items,
  listOf,
  number,
  PER_ITEM,
  plain,
  propertiesSchema,
  queueName,
  repeatable,
  slug,
  text,
  textOrEmpty,
  value,
  variants,
} from './fields.ts';

const check = variants('check', {
  at: plain('At', 'A checkpoint of the story. Left out, it looks at the end.', { names: 'checkpoint' }).optional(),
  advice: text('Advice', 'A sentence of your own, added to the reason for a miss.').optional(),
  ...repeatable,
});

const queue = queueName;
const program = text('Program', 'The name of a program or peer in the story.', { names: 'program' });
const noun = plain('Noun', 'What feedback calls one item, if not the lab’s noun.').optional();
const expected = {
  items: items('Items', 'The message bodies, such as $orders or [first, second].'),
  where: condition(
    'Where',
    'Counts only the items for which this holds, such as $item.quantity > 5.',
    PER_ITEM,
  ).optional(),
};
const result = value('Result', 'What it publishes for an item, such as "invoice for $item.id".', PER_ITEM);

const itemOptions = {
  ...expected,
  noun,
  inOrder: flag('In order', 'They come in this order.').optional(),
  allowDuplicates: flag('Allow duplicates', 'An item may come more than once.').optional(),
  allowOthers: flag('Allow others', 'Other messages may be among them.').optional(),
};

const originOptions = {
  ...itemOptions,
  from: text('From', 'Counts only what this program first published, so that a forged copy does not pass.', {
    names: 'program',
  }).optional(),
  deadLettered: choice(
    ['expired', 'rejected', 'maxlen', 'delivery_limit'],
    'Dead-lettered',
    'Counts only what the broker dead-lettered for this reason.',
  ).optional(),
};

const bounds = {
  atLeast: number('At least', 'The fewest that are allowed.').optional(),
  atMost: number('At most', 'The most that are allowed.').optional(),
};

/** Those that a queue may also be without. */
const optionalSettings = z.strictObject({
  messageTtl: duration('Message TTL', 'How long a message may wait.').optional(),
  expires: duration('Expiry', 'How long the queue may be unused.').optional(),
  maxLength: number('Maximum length', 'In messages.').optional(),
  maxLengthBytes: number('Maximum size', 'In bytes.').optional(),
  overflow: choice(
    ['drop-head', 'reject-publish', 'reject-publish-dlx'],
    'Overflow',
    'What happens when it is full.',
  ).optional(),
  deadLetterExchange: textOrEmpty('Dead-letter exchange', 'Where its dead letters go.', {
    names: 'exchange',
  }).optional(),
  deadLetterRoutingKey: textOrEmpty('Dead-letter routing key', 'The key that its dead letters get.').optional(),
  deadLetterStrategy: choice(
    ['at-most-once', 'at-least-once'],
    'Dead-letter strategy',
    'For a quorum queue.',
  ).optional(),
  maxPriority: number('Maximum priority', 'For a classic queue.').optional(),
  deliveryLimit: number('Delivery limit', 'For a quorum queue.').optional(),
  maxAge: duration('Maximum age', 'For a stream.').optional(),
  maxSegmentBytes: number('Segment size', 'For a stream, in bytes.').optional(),
  policy: text('Policy', 'The name of the policy that applies to it.').optional(),
  operatorPolicy: text('Operator policy', 'The name of the operator policy that applies to it.').optional(),
});

const settingsSchema = z.strictObject({
  type: choice(QUEUE_TYPES, 'Type', 'The type of queue.').optional(),
  durable: flag('Durable', 'It outlives a restart.').optional(),
  exclusive: flag('Exclusive', 'It belongs to one connection.').optional(),
  autoDelete: flag('Auto-delete', 'It goes when its last consumer does.').optional(),
  singleActiveConsumer: flag('Single active consumer', 'Only one consumer is served at a time.').optional(),
  lazy: flag('Lazy', 'It keeps its messages on disk, in releases that have that mode.').optional(),
  ...optionalSettings.shape,
});

const without = <Names extends z.ZodType>(names: Names, what: string) =>
  described(
    listOf(described(names, 'Name', 'One that must be unset.'), 0, 20),
    'Without',
    `The ${what} that must be unset.`,
  ).optional();

export const checkSchema = described(
  z.discriminatedUnion('check', [
    check('holds', 'A queue holds these', 'These and no others are in it, ready or unacknowledged.', {
      queue,
      ...originOptions,
    }),
    check('received', 'A queue received these', 'These and no others have ever arrived in it.', {
      queue,
      ...originOptions,
    }),
    check('isEmpty', 'A queue is empty', 'Nothing is in it, ready or unacknowledged.', { queue, noun }),
    check('hasLength', 'A queue has so many messages', 'It counts those that are ready or unacknowledged.', {
      queue,
      ...bounds,
      noun,
    }),
    check('exists', 'A queue exists', 'There is such a queue.', { queue }),
    check('isAbsent', 'A queue is gone', 'There is no such queue.', { queue }),
    check('has', 'A queue has these settings', 'They count whether they come from an argument or a policy.', {
      queue,
      settings: described(settingsSchema, 'Settings', 'The flags and settings that it must have.').optional(),
      without: without(optionalSettings.keyof(), 'settings'),
    }),
    check('hasMembers', 'A queue is on so many nodes', 'It counts the members of a replicated queue.', {
      queue,
      ...bounds,
    }),
    check(
      'carries',
      'Messages carry these properties',
      'Each item has arrived in the queue with these, among others.',
      {
        queue,
        ...expected,
        properties: described(propertiesSchema, 'Properties', 'They may use $item.').optional(),
        without: without(propertiesSchema.omit({ headers: true }).keyof(), 'properties'),
      },
    ),
    check(
      'delivered',
      'A queue delivered each so many times',
      'It counts the deliveries of each item, the first included.',
      { queue, ...expected, ...bounds, noun },
    ),
    check('wasKept', 'A queue was kept', 'It was never deleted or purged.', { queue }),
    check(
      'keepsMessages',
      'A queue keeps its messages',
      'No setting of it, or of a message, would lose a message that waits.',
      {
        queue,
        for: duration('For', 'Allows a time limit of at least this. Left out, it allows none.').optional(),
        upTo: number('Up to', 'Allows a length limit of at least this. Left out, it allows none.').optional(),
      },
    ),
    check('ranCleanly', 'A program ran cleanly', 'It did not throw, and the broker refused none of its calls.', {
      program,
    }),
    check('finished', 'A program finished', 'It ran cleanly, and ended without being stopped.', { program }),
    check('wasNeverBlocked', 'A program was never blocked', 'No memory or disk alarm held its connections.', {
      program,
    }),
    check('published', 'A program published these', 'It published these and no others.', { program, ...itemOptions }),
    check('hadConfirmed', 'A program had these confirmed', 'The broker confirmed each before the program left.', {
      program,
      ...itemOptions,
    }),
    check(
      'awaitedEveryConfirm',
      'A program waited for every confirm',
      'It stayed for the broker’s answer to each of its publishes.',
      { program, noun },
    ),
    check('wasGiven', 'A program was given these', 'These and no others were delivered to it.', {
      program,
      ...itemOptions,
    }),
    check(
      'acked',
      'A program acknowledged these',
      'It acknowledged each itself. Automatic acknowledgement does not count.',
      { program, ...itemOptions },
    ),
    check('heldAtMost', 'A program held few at a time', 'It never had more than this many unacknowledged.', {
      program,
      count: number('At most', 'The most that it may hold.'),
      noun,
    }),
    check(
      'answeredBeforeAck',
      'A program answered before it acknowledged',
      'It acknowledged no item before it had published the result.',
      {
        program,
        ...expected,
        result,
        confirmed: flag('Confirmed', 'The result must also have been confirmed by then.').optional(),
        noun,
      },
    ),
    check(
      'spentAtLeast',
      'A program took its time',
      'It published no result sooner than this after it was given the item.',
      {
        program,
        time: duration('Time', 'How long the work on an item takes.'),
        ...expected,
        result,
        noun,
      },
    ),
    check('leftNoQueues', 'A program left no queues', 'Every queue that it declared has gone.', {
      program,
      except: items('Except', 'The names of queues that may stay.').optional(),
    }),
  ]),
  'Check',
  'One thing that the broker must have seen.',
);

export const goalSchema = described(
  z.strictObject({
    id: slug('Id', 'Results are stored under it, so never change it.'),
    title: plain('Title', 'What the student reads, such as "Every order survives".'),
    checks: described(
      listOf(checkSchema, 1, 50),
      'Checks',
      'All must be met. The student is shown the first that is missed.',
    ),
  }),
  'Goal',
  'Something that an answer must achieve in every play.',
);

export const goalsSchema = listOf(goalSchema, 1, LIMITS.goals);

export type CheckEntry = z.infer<typeof checkSchema>;
export type GoalEntry = z.infer<typeof goalSchema>;
export type SettingsEntry = z.infer<typeof settingsSchema>;
