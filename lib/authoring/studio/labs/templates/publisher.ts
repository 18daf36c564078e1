import { answers, program, type Template, TICKETS } from './template.ts';

const sender = (javascript: string, python: string, ending = '\nawait channel.waitForConfirms();') =>
  program([`for (const item of items) {\n  ${javascript}\n}${ending}`, `for item in items:\n    ${python}`], {
    readsInput: true,
  });

const sending = (isPersistent: boolean) =>
  sender(
    `channel.sendToQueue('tickets', Buffer.from(JSON.stringify(item)), { persistent: ${isPersistent} });`,
    `channel.basic_publish('', 'tickets', json.dumps(item), pika.BasicProperties(delivery_mode=${isPersistent ? 2 : 1}))`,
  );

export const publisher: Template = {
  title: 'A publisher',
  about: 'The student publishes a list, and it must survive a crash.',
  files: {
    'lab.yaml': `\
brief: |-
  \`sender.js\` is given some tickets in \`input.json\`. Publish each, as JSON, to the queue \`tickets\`.

  The broker crashes just after the program ends. Every ticket must still be there, however long it has to wait.
hints:
  - The queue is durable. What about the messages?
  - Publish each as persistent, and end only when the broker has confirmed them all.
noun: ticket
timing: { networkMs: 20, diskMs: 500 }
data:
${TICKETS}
story:
  - do: arrange
    label: Declare the queue
    actions:
      - { do: declareQueue, queue: tickets }
  - do: run
    program: sender
    input: $items
  - do: crashBroker
goals:
  - id: kept
    title: Every ticket survives the crash
    checks:
      - { check: holds, queue: tickets, items: $items }
      - { check: keepsMessages, queue: tickets }
  - id: confirmed
    title: The program ends only when the broker has confirmed everything
    checks:
      - { check: hadConfirmed, program: sender, items: $items }
`,
    ...answers('sender', {
      starter: sender("console.log('Not sent yet:', item);", "print('Not sent yet:', item)", ''),
      solution: sending(true),
      'attempts/transient': sending(false),
    }),
    'attempts/expected.yaml': 'transient:\n  about: Publishes messages that are not persistent.\n  misses: kept\n',
  },
};
