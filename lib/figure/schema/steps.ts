// What a button does. A step that labs have too has the same name here.
import { z } from 'zod';
import { RESOURCES } from '../../broker/events.ts';
import {
  choice,
  duration,
  items,
  lines,
  listOf,
  number,
  repeatable,
  variants,
} from '../../lab-format/schema/fields.ts';
import { messageFields, nameOf, PER_SEND } from './fields.ts';
import { declarationFields } from './parts.ts';

const step = variants('do', repeatable);

const client = nameOf('Client', 'One of the figure’s clients.');
const node = number('Node', 'From 1 to 3.');
const downFor = duration('Down for', 'How long the broker stays down. 1.5 seconds unless set.').optional();
const alarm = { resource: choice(RESOURCES, 'Resource', 'What runs out.'), node: node.optional() };

const stepSchema = z.discriminatedUnion('do', [
  step('publish', 'Publish', 'A client publishes. What is left out here comes from its `publishes`.', {
    client,
    ...messageFields(PER_SEND),
    items: items('Items', 'One message for each, which is its $item.').optional(),
    copies: number('Copies', 'How many messages, or how many times the items are sent. 1 unless set.').optional(),
    every: duration('Every', 'The time between two messages. 120 ms unless set.').optional(),
  }),
  step('settle', 'Settle', 'A client with `settle: hold` answers for the oldest message that it holds.', {
    client,
    as: choice(['ack', 'reject', 'requeue', 'nack'], 'As', 'Its answer.'),
  }),
  step('declareQueue', 'Declare a queue', 'A client declares a queue, and may be refused.', {
    client,
    queue: nameOf('Queue', 'One of the figure’s queues.'),
    ...declarationFields,
    passive: z.boolean().describe('Only checks that the queue is there.').optional(),
  }),
  step('start', 'Start a client', 'Starts a client that is not running.', { client }),
  step('stop', 'Stop a client', 'It cancels its consumer, finishes what it holds, and closes.', { client }),
  step('kill', 'Kill a client', 'Its process ends at once, and its socket closes.', { client }),
  step('freeze', 'Freeze a client', 'It does and sends nothing, but its socket stays open.', { client }),
  step('thaw', 'Thaw a client', 'Undoes freeze.', { client }),
  step('dropConnection', 'Drop a connection', 'Cuts every connection of a client.', { client }),
  step('restartBroker', 'Restart the broker', 'Stops every node cleanly, and starts them again.', { downFor }),
  step('crashBroker', 'Crash the broker', 'Kills every node, and starts them again.', { downFor }),
  step('stopNode', 'Stop a node', 'Stops one node cleanly.', { node }),
  step('killNode', 'Kill a node', 'What it had not yet written is lost.', { node }),
  step('startNode', 'Start a node', 'Starts a node that is down.', { node }),
  step('loseDisk', 'Lose a disk', 'A node goes down, and loses all that it had stored.', { node }),
  step('raiseAlarm', 'Raise an alarm', 'A node runs out of memory or disk.', alarm),
  step('clearAlarm', 'Clear an alarm', 'Undoes raiseAlarm.', alarm),
  step('loseNextConfirm', 'Lose a confirm', 'The next confirm is lost on its way.', {}),
  step('slowDisk', 'Slow the disk', 'Confirms come this late from now on.', {
    write: duration('Write', 'How long a write takes.'),
  }),
  step('rabbitmqctl', 'rabbitmqctl', 'Runs commands, and shows what they print.', {
    lines: lines('Lines', 'One command a line.'),
  }),
  step('pause', 'Pause', 'The next step comes this much later.', { for: duration('For', 'Such as 2 seconds.') }),
]);

export const stepsSchema = listOf(stepSchema, 1, 20);
export type StepEntry = z.infer<typeof stepSchema>;
