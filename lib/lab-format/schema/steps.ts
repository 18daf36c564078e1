import { z } from 'zod';
import { RESOURCES } from '../../broker/events.ts';
import { LIMITS } from '../limits.ts';
import { actionSchema } from './actions.ts';
import {
  choice,
  described,
  duration,
  flag,
  items,
  lines,
  listOf,
  number,
  plain,
  queueName,
  repeatable,
  table,
  text,
  value,
  variants,
} from './fields.ts';

const moment = variants('event', {});
const count = number('Count', 'How many. One unless set.').optional();

export const momentSchema = z.discriminatedUnion('event', [
  moment('arrived', 'Messages have arrived', 'This many messages have entered a queue, in all.', {
    queue: queueName,
    count,
  }),
  moment('acked', 'Messages have been acknowledged', 'This many messages of a queue have been acknowledged, in all.', {
    queue: queueName,
    count,
  }),
  moment('drained', 'A queue is empty', 'Nothing is left in a queue, ready or unacknowledged.', { queue: queueName }),
  moment('published', 'A program has published', 'A program or peer has published this many messages, in all.', {
    program: text('Program', 'Its name in the story.', { names: 'program' }),
    count,
  }),
]);

const label = text('Label', 'What the student reads in the list of steps. It should not depend on the seed.');
const step = variants('do', { label: label.optional(), ...repeatable });

const anyMoment = described(
  z.strictObject({
    when: plain('In words', 'What the next step does, as a clause such as "the broker crashes".'),
    usually: described(
      momentSchema,
      'Usually',
      'Where the usual play cuts the step. Left out, it has the whole step.',
    ).optional(),
    after: described(momentSchema, 'Not before', 'No play cuts the step before this.').optional(),
  }),
  'Cut short at any moment',
  'Lets the grader end this step after any event in it, so that the next step, such as a fault, falls inside it.',
).optional();

const within = (usual: string) => duration('Within', `The step’s deadline. ${usual} unless set.`).optional();
const actions = described(listOf(actionSchema, 1, LIMITS.entries), 'Actions', 'What it does, in order.');
const node = number('Node', 'Counted from 1.');
const running = text('Program', 'The name of a program or peer that the story has started.', { names: 'program' });
const downFor = duration('Down for', '2 seconds unless set.').optional();

const program = {
  program: text('Program', 'A file of the answer, with or without its ending.', { names: 'program' }),
  input: value('Input', 'Put beside the program as input.json, such as $orders.').optional(),
  args: items('Arguments', 'Its command-line arguments.').optional(),
  files: table('Files', 'More files to put beside it, by name. Anything but text is written as JSON.').optional(),
  node: number('Node', 'The node that AMQP_URL points at. 1 unless set.').optional(),
  as: text('Name', 'Its name in the log and in goals, to tell two starts apart.').optional(),
  waits: described(
    listOf(
      described(
        z.strictObject({
          timer: duration('Timer', 'The exact length of a sleep in the program.'),
          takes: described(
            listOf(duration('Time', 'How long it takes.'), 1, 20),
            'Takes',
            'The times that it really takes, used in turn.',
          ),
        }),
        'Wait',
        'One sleep that stands for something outside.',
      ),
      0,
      10,
    ),
    'Waits',
    'Lets the lab own a delay that the program writes as a sleep.',
  ).optional(),
};

const peer = {
  peer: text('Name', 'Its name in the log and in goals.'),
  node: number('Node', 'The node that it connects to. Left out, it is the first that is running.').optional(),
  actions,
};

const alarm = {
  resource: choice(RESOURCES, 'Resource', 'What the node is short of.'),
  node: number('Node', '1 unless set.').optional(),
};

export const stepSchema = described(
  z.discriminatedUnion('do', [
    variants('do', repeatable)('arrange', 'Set the broker up', 'Declares and publishes, as a client called setup.', {
      label,
      actions,
    }),
    step('run', 'Run the student’s program', 'Runs it until it exits or has nothing left to do. Then stops it.', {
      ...program,
      within: within('A minute'),
      anyMoment,
    }),
    step('start', 'Start the student’s program', 'Leaves it running, and goes on once it is idle.', {
      ...program,
      within: within('A second'),
      anyMoment,
    }),
    step('runPeer', 'Run a peer', 'A client that the lab plays, until it has nothing left to do.', {
      ...peer,
      within: within('A minute'),
      anyMoment,
    }),
    step('startPeer', 'Start a peer', 'A client that the lab plays, and leaves running.', {
      ...peer,
      within: within('A second'),
      anyMoment,
    }),
    step('stop', 'Stop a program', 'Ends a program or peer as if its process were killed.', {
      program: running,
      only: flag('Only this start', 'Spares its later starts, such as worker#2.').optional(),
    }),
    step('advance', 'Let time pass', 'Moves the clock on.', { by: duration('Time', 'Such as 10 seconds.'), anyMoment }),
    step('waitUntilIdle', 'Wait until the work is done', 'Goes on when nothing more is happening.', {
      within: within('A minute'),
      anyMoment,
    }),
    variants('do', repeatable)('waitUntil', 'Wait for something', 'Goes on when it has happened, or time is up.', {
      label,
      until: described(momentSchema, 'Until', 'What it waits for.'),
      within: within('A minute'),
      anyMoment,
    }),
    step('rabbitmqctl', 'Run rabbitmqctl', 'Plays the lab’s own commands. The first failure ends the step.', {
      lines: lines('Commands', 'One on each line, starting with rabbitmqctl.'),
    }),
    step('runCommands', 'Run the student’s commands', 'Plays the rabbitmqctl commands in a file of the answer.', {
      file: text('File', 'Such as policies.sh.', { names: 'file' }),
    }),
    step('restartBroker', 'Restart the broker', 'Stops every node cleanly, and starts them again.', { downFor }),
    step(
      'crashBroker',
      'Crash the broker',
      'Kills every node, and starts them again. What was not yet written is lost.',
      { downFor },
    ),
    step('stopNode', 'Stop a node', 'Stops one node cleanly.', { node }),
    step('killNode', 'Kill a node', 'Kills one node. What it had not yet written is lost.', { node }),
    step('startNode', 'Start a node', 'Starts a node that is down.', { node }),
    step('loseDisk', 'Lose a disk', 'A node goes down, and loses all that it had stored.', { node }),
    step(
      'raiseAlarm',
      'Raise an alarm',
      'A node runs out of memory or disk. Connections that publish are blocked.',
      alarm,
    ),
    step('clearAlarm', 'Clear an alarm', 'Undoes `raiseAlarm`. An alarm that a backlog accounts for stays.', alarm),
    step('dropConnection', 'Cut a connection', 'Cuts every connection of a program or peer.', { program: running }),
    step('loseNextConfirm', 'Lose the next confirm', 'The next confirm is lost on its way.', {}),
    step('slowDisk', 'Slow the disk', 'Confirms come this late from now on.', {
      write: duration('Each write', 'Such as 5 seconds.'),
    }),
    variants('do', {})(
      'checkpoint',
      'Checkpoint',
      'Names this moment, so that a check can look at it. Students do not see it.',
      {
        name: plain('Name', 'What a check’s `at` calls it.'),
      },
    ),
  ]),
  'Step',
  'One step of the story.',
);

export type StepEntry = z.infer<typeof stepSchema>;
export type MomentEntry = z.infer<typeof momentSchema>;
