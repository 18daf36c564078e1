// The text of new files. Together they make a small course that passes `warren check --strict`.

import { stringify } from 'yaml';
import { DEFAULT_RELEASE, LATEST_RELEASE } from '../../broker/release-names.ts';
import { AUDIENCES, type Audience } from '../../content/audience.ts';

export interface Named {
  id: string;
  title: string;
}

const yamlText = (text: string) => stringify(text.replace(/\s+/g, ' ').trim(), { lineWidth: 0 }).trimEnd();

export const courseText = ({ id, title }: Named, lessonFolder: string, audience: Audience) => `\
# Students' work is stored under the id, so never change it.
id: ${yamlText(id)}
title: ${yamlText(title)}
summary: Say in one sentence what this course teaches.
audience: ${audience} # who reads it: ${AUDIENCES.join(', ')}
modules:
  - title: First steps
    lessons: # folders, in reading order
      - ${yamlText(lessonFolder)}
`;

export const lessonText = ({ id, title }: Named) => `\
---
id: ${yamlText(id)}
title: ${yamlText(title)}
summary: Say in one sentence what this lesson teaches.
goals:
  - Send a message to a queue, and read it back
---

Open with the problem that this lesson solves. Then give the reader something to run.

## Try it

<Example release="${LATEST_RELEASE}">
\`\`\`js title="hello.js"
import amqp from 'amqplib';

const connection = await amqp.connect('amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.assertQueue('greetings');
channel.sendToQueue('greetings', Buffer.from('hello'));
await channel.waitForConfirms();

const message = await channel.get('greetings', { noAck: true });
console.log(message.content.toString());
await connection.close();
\`\`\`
\`\`\`output
hello
\`\`\`
</Example>

<Callout type="tip" title="Takeaway">
A message waits in its queue until somebody takes it.
</Callout>
`;

export const quizText = (title = 'Check yourself') => `\
title: ${yamlText(title)}
format: markdown
questions:
  - id: no-consumer
    type: single
    prompt: A message reaches a queue that has no consumer. What happens to it?
    options:
      - id: waits
        text: It waits in the queue
        correct: true
      - id: dropped
        text: The broker drops it
        feedback: Only a message that reaches no queue at all is dropped.
    explanation: A queue keeps a message until a consumer takes it.
`;

const sender = (...lines: string[]) => `\
import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));
const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createConfirmChannel();

${lines.join('\n')}

await channel.waitForConfirms();
await connection.close();
`;

const forEachOrder = (line: string) => sender('for (const order of orders) {', `  ${line}`, '}');

export const labFiles = ({ id, title }: Named): Record<string, string> => ({
  'lab.yaml': `\
# Students' work is stored under the ids of the lab and its goals, so never change them.
id: ${yamlText(id)}
title: ${yamlText(title)}
brief: |
  Publish each order in \`input.json\`, as a persistent JSON message, to the queue \`orders\`, where it may wait for long.
  End only when the broker has confirmed them all.
hints:
  - The method \`sendToQueue\` of a channel takes the name of a queue and a \`Buffer\`.
debrief: |
  A publish is only a request. The confirm is how a program knows that the broker has the message.
noun: order
release: "${LATEST_RELEASE}"
alsoOn: "${DEFAULT_RELEASE}" # students can switch to it
# The story is played many times, with a network and a disk up to this slow.
timing: { networkMs: 20, diskMs: 500 }

# The data differs by seed, so an answer cannot be hard-coded. The grader tries both ends of each range.
data:
  - { name: count, is: range, when: "there are {} orders", min: 2, max: 40, usual: 5 }
  - { name: orders, is: orders, min: $count }

story:
  - do: arrange
    label: Declare \`orders\`
    actions:
      - { do: declareQueue, queue: orders }
  - { do: run, program: send, input: $orders }

goals:
  - id: sent
    title: Every order is in \`orders\`
    checks:
      - { queue: orders, check: holds, items: $orders }
      - { queue: orders, check: carries, items: $orders, properties: { deliveryMode: 2 } }
      - { queue: orders, check: keepsMessages }
      - { program: send, check: awaitedEveryConfirm }
`,
  'starter/send.js': forEachOrder("console.log('Not sent yet:', order.id);"),
  'solution/send.js': forEachOrder(
    "channel.sendToQueue('orders', Buffer.from(JSON.stringify(order)), { persistent: true });",
  ),
  'attempts/wrong-queue/send.js': forEachOrder("channel.sendToQueue('order', Buffer.from(JSON.stringify(order)));"),
  'attempts/expected.yaml': `\
# Each folder here is an answer: another right one (passes: true), or a known mistake and the goal that it misses.
wrong-queue:
  about: Misspells the queue, so the broker drops every order.
  misses: sent
`,
});
