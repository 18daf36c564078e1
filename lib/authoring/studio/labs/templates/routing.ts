import { answers, program, type Template, UNWRITTEN } from './template.ts';

const binding = (pattern: string) =>
  program([
    `await channel.assertQueue('urgent');
await channel.bindQueue('urgent', 'alerts', '${pattern}');`,
    `channel.queue_declare('urgent', durable=True)
channel.queue_bind('urgent', 'alerts', '${pattern}')`,
  ]);

export const routing: Template = {
  title: 'Routing',
  about: 'The student binds a queue, and a peer publishes with many keys.',
  files: {
    'lab.yaml': `\
brief: |-
  Every alert is published to the topic exchange \`alerts\`, with a key such as \`europe.error\` or \`asia.info\`.

  In \`topology.js\`, declare the queue \`urgent\`, where an alert may have to wait a long time. Bind it so that it gets the errors of every region, and nothing else.
hints:
  - In a binding key, \`*\` stands for exactly one word.
noun: alert
data:
  - is: records
    name: items
    for: [error, info, warning, error, info, error]
    fields:
      - { is: id, name: id, prefix: alert }
      - { is: pick, name: region, from: [europe, asia, africa, america] }
      - { is: value, name: level, value: $item }
  - is: list
    name: wanted
    of: $items
    where: $item.level == 'error'
story:
  - do: arrange
    label: Declare the exchange
    actions:
      - { do: declareExchange, exchange: alerts, type: topic }
  - do: run
    program: topology
  - do: runPeer
    peer: monitor
    label: Some alerts are published
    actions:
      - { do: publish, items: $items, exchange: alerts, key: $item.region.$item.level }
goals:
  - id: routed
    title: The queue gets every error, and nothing else
    checks:
      - { check: holds, queue: urgent, items: $wanted, from: monitor }
      - { check: keepsMessages, queue: urgent }
`,
    ...answers('topology', { starter: UNWRITTEN, solution: binding('*.error'), 'attempts/everything': binding('#') }),
    'attempts/expected.yaml': 'everything:\n  about: Binds the queue to every key.\n  misses: routed\n',
  },
};
