import { answers, program, type Template, TICKETS } from './template.ts';

const ANSWER = [
  "channel.sendToQueue('results', Buffer.from(item.id), { persistent: true });\n  await channel.waitForConfirms();",
  "channel.basic_publish('', 'results', item['id'], pika.BasicProperties(delivery_mode=2))",
];
const ACK = ['channel.ack(message);', 'channel.basic_ack(method.delivery_tag)'];

const handling = (...steps: string[][]) =>
  program(
    [
      `await channel.consume('tickets', async (message) => {
  const item = JSON.parse(message.content.toString());
  ${steps.map(([javascript]) => javascript).join('\n  ')}
});`,
      `
def handle(channel, method, properties, body):
    item = json.loads(body)
    ${steps.map(([, python]) => python).join('\n    ')}


channel.basic_consume('tickets', handle)
channel.start_consuming()`,
    ],
    { ends: false },
  );

export const worker: Template = {
  title: 'A worker',
  about: 'The student consumes and answers, and is stopped at any moment.',
  files: {
    'lab.yaml': `\
brief: |-
  Some tickets wait in the queue \`tickets\`. For each, \`worker.js\` must publish its \`id\` to the queue \`results\`, where it may have to wait a long time.

  The program is stopped without warning, and started again. Later the broker is restarted. A ticket may get a second result, but none may go without. Acknowledge a ticket only when the broker has confirmed its result.
hints:
  - The broker brings back only what is unacknowledged.
  - Publish the result, wait for its confirm, and then acknowledge.
noun: ticket
timing: { networkMs: 20, diskMs: 500 }
data:
${TICKETS}
  - is: list
    name: results
    of: $items
    as: $item.id
story:
  - do: arrange
    label: Some tickets are waiting
    actions:
      - { do: declareQueue, queue: tickets }
      - { do: declareQueue, queue: results }
      - { do: publish, items: $items, key: tickets }
  - do: start
    program: worker
    anyMoment: { when: the program is stopped }
  - do: stop
    program: worker
  - do: run
    program: worker
    label: Run it again
  - do: restartBroker
goals:
  - id: answered
    title: Every ticket gets a result
    checks:
      - { check: holds, queue: results, items: $results, noun: result, allowDuplicates: true }
      - { check: keepsMessages, queue: results }
      - { check: isEmpty, queue: tickets }
  - id: safe
    title: No ticket is acknowledged before its result is confirmed
    checks:
      - { check: answeredBeforeAck, program: worker, items: $items, result: $item.id, confirmed: true }
`,
    ...answers('worker', {
      starter: handling(["console.log('Not handled yet:', item);", "print('Not handled yet:', item)"]),
      solution: handling(ANSWER, ACK),
      'attempts/ack-first': handling(ACK, ANSWER),
    }),
    'attempts/expected.yaml': 'ack-first:\n  about: Acknowledges before it has answered.\n  misses: safe\n',
  },
};
