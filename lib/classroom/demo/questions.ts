// The sample quizzes. They go into the instructor's bank, so no change to the course can break them.
import type { z } from 'zod';
import type { Answer } from '../../quiz/answer.ts';
import type { questionSchema } from '../../quiz/schema.ts';

export interface SampleQuestion {
  question: z.input<typeof questionSchema>;
  /** The skill at which half of the students know it. */
  hardness: number;
  /** What those who know answer, where that is not the key. */
  known?: Answer[];
  /** What the others answer. One that is listed twice is twice as likely. */
  slips: Answer[];
}

const options = (texts: Record<string, string>, ...key: string[]) =>
  Object.entries(texts).map(([id, text]) => ({ id, text, correct: key.includes(id) }));

export const WRONG_KEY = 'after-a-restart';
export const OPEN_QUESTION = 'why-confirm';

export const GOOD_ESSAYS = [
  'Publishing only writes to the socket. The message may not have reached the broker, or its disk, so wait for a confirm.',
  'The broker writes to disk a little later. A crash in between loses the message, and only a confirm says it is safe.',
  'Nothing has come back yet. Use a confirm channel, and send again whatever was not confirmed.',
  'It could still be in the client’s buffer or in the broker’s memory. A confirm comes once the queue has stored it.',
];

const WEAK_ESSAYS = [
  'Because the consumer has not acknowledged it yet.',
  'The network might be down.',
  'The queue has to be durable as well.',
  'It is only safe after the connection is closed.',
];

export const FIRST_QUIZ: SampleQuestion[] = [
  {
    question: {
      id: 'who-routes',
      type: 'single',
      prompt: 'What decides which queues a published message goes to?',
      options: options(
        { exchange: 'The exchange and its bindings', consumer: 'The consumers', channel: 'The channel' },
        'exchange',
      ),
    },
    hardness: 0.1,
    slips: ['consumer', 'consumer', 'channel'],
  },
  {
    // The key is wrong on purpose: the queue comes back empty.
    question: {
      id: WRONG_KEY,
      type: 'single',
      points: 2,
      prompt:
        'A durable classic queue holds one message, sent without `persistent: true`. What is there after a restart?',
      options: options({ both: 'The queue and the message', empty: 'The queue, empty', nothing: 'Nothing' }, 'both'),
    },
    hardness: 0.35,
    known: ['empty'],
    slips: ['both', 'both', 'both', 'nothing'],
  },
  {
    question: {
      id: 'always-durable',
      type: 'multiple',
      points: 2,
      prompt: 'Which kinds of queue are always durable?',
      options: options({ classic: 'Classic queues', quorum: 'Quorum queues', stream: 'Streams' }, 'quorum', 'stream'),
    },
    hardness: 0.45,
    slips: [['quorum'], ['classic', 'quorum'], ['classic', 'quorum', 'stream']],
  },
  {
    question: {
      id: 'one-minute',
      type: 'numeric',
      prompt: 'Which value of `x-message-ttl` means one minute?',
      answer: 60_000,
      mistakes: [{ answer: 60, feedback: 'The unit is the millisecond.' }],
    },
    hardness: 0.25,
    slips: ['60', '60', '60', '6000', '1'],
  },
  {
    question: {
      id: 'overflow',
      type: 'predict',
      points: 2,
      prompt: 'What does this program print?',
      parameters: { limit: [3, 4], count: [9, 12] },
      code: `import amqp from 'amqplib';

const connection = await amqp.connect('amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.assertQueue('jobs', { maxLength: {{limit}} });
for (let n = 1; n <= {{count}}; n++) channel.sendToQueue('jobs', Buffer.from(\`job \${n}\`));
await channel.waitForConfirms();
console.log(String((await channel.get('jobs')).content));
await connection.close();`,
      explanation: 'A full queue makes room by dropping its oldest message.',
    },
    hardness: 0.55,
    slips: ['job 1', 'job 1', 'job 1', 'job 2'],
  },
  {
    question: {
      id: 'declare-again',
      type: 'true-false',
      prompt: 'Declaring a queue again with another TTL changes its TTL.',
      answer: false,
      explanation: 'The broker refuses, and closes the channel with 406.',
    },
    hardness: 0.3,
    slips: [true],
  },
  {
    question: {
      id: OPEN_QUESTION,
      type: 'open',
      points: 3,
      prompt: 'Why is a persistent message not yet safe when `publish` returns?',
      solution:
        'It may still be in the client’s buffer, or not yet on the broker’s disk. Only a confirm says that it is.',
    },
    hardness: 0.4,
    known: GOOD_ESSAYS,
    slips: WEAK_ESSAYS,
  },
];

export const SECOND_QUIZ: SampleQuestion[] = [
  {
    question: {
      id: 'where-expired',
      type: 'single',
      prompt: 'A message expires in a queue that has no dead-letter exchange. Where does it go?',
      options: options(
        { dropped: 'Nowhere: it is discarded', back: 'Back to its publisher', tail: 'To the end of the queue' },
        'dropped',
      ),
    },
    hardness: 0.2,
    slips: ['back', 'tail'],
  },
  {
    question: {
      id: 'life-of-a-message',
      type: 'ordering',
      points: 2,
      prompt: 'Put these in the order in which they happen.',
      items: [
        { id: 'publish', text: 'The producer publishes' },
        { id: 'route', text: 'The exchange routes' },
        { id: 'deliver', text: 'The queue delivers' },
        { id: 'ack', text: 'The consumer acknowledges' },
      ],
    },
    hardness: 0.2,
    slips: [['publish', 'deliver', 'route', 'ack']],
  },
  {
    question: {
      id: 'reply-codes',
      type: 'matching',
      points: 2,
      prompt: 'Which reply code closes the channel?',
      items: [
        { id: 'missing', text: 'Consuming from a missing queue', match: 'not-found' },
        { id: 'differs', text: 'Declaring a queue again with other arguments', match: 'precondition' },
      ],
      options: [
        { id: 'not-found', text: '404' },
        { id: 'locked', text: '405' },
        { id: 'precondition', text: '406' },
      ],
    },
    hardness: 0.45,
    slips: [{ missing: 'not-found', differs: 'locked' }],
  },
  {
    question: {
      id: 'dead-letter-argument',
      type: 'text',
      prompt: 'Which queue argument names the dead-letter exchange?',
      answers: ['x-dead-letter-exchange', 'deadLetterExchange'],
    },
    hardness: 0.4,
    slips: ['x-dlx', 'dead-letter-exchange'],
  },
  {
    question: {
      id: 'majority',
      type: 'numeric',
      prompt: 'A quorum queue has 5 replicas. How many can it lose and go on?',
      answer: 2,
    },
    hardness: 0.35,
    slips: ['3', '4'],
  },
];
