import { answers, program, type Template, TICKETS } from './template.ts';

/** A program that declares one queue with these arguments, written as both languages write them. */
const declaring = (...args: string[]) =>
  program(
    args.length === 0
      ? ["await channel.assertQueue('tickets');", "channel.queue_declare('tickets', durable=True)"]
      : [
          `await channel.assertQueue('tickets', {\n  arguments: {\n${args.map((line) => `    ${line},\n`).join('')}  },\n});`,
          `channel.queue_declare('tickets', durable=True, arguments={\n${args.map((line) => `    ${line},\n`).join('')}})`,
        ],
  );

const TTL = "'x-message-ttl': 30000";
const DEAD_LETTERS = ["'x-dead-letter-exchange': ''", "'x-dead-letter-routing-key': 'expired'"];

export const queueSettings: Template = {
  title: 'Queue settings',
  about: 'The student declares a queue whose messages expire, and time passes.',
  files: {
    'lab.yaml': `\
brief: |-
  In \`topology.js\`, declare the queue \`tickets\`. A ticket that has waited there for 30 seconds must move to the queue \`expired\`, which already exists.
hints:
  - One argument sets how long a message may wait, and two say where it goes then.
  - The default exchange has the empty name, and routes to the queue that the key names.
noun: ticket
data:
${TICKETS}
story:
  - do: arrange
    label: Declare \`expired\`
    actions:
      - { do: declareQueue, queue: expired }
  - do: run
    program: topology
  - do: runPeer
    peer: shop
    label: Some tickets are published
    actions:
      - { do: publish, items: $items, key: tickets }
  - do: advance
    by: 31 seconds
goals:
  - id: limited
    title: A ticket may wait for 30 seconds
    checks:
      - { check: has, queue: tickets, settings: { messageTtl: 30 seconds } }
  - id: moved
    title: Every ticket then moves to \`expired\`
    checks:
      - { check: holds, queue: expired, items: $items, deadLettered: expired }
`,
    ...answers('topology', {
      starter: declaring(),
      solution: declaring(TTL, ...DEAD_LETTERS),
      'attempts/drops-them': declaring(TTL),
    }),
    'attempts/expected.yaml': 'drops-them:\n  about: Sets the time limit, and no place to go.\n  misses: moved\n',
  },
};

export const cluster: Template = {
  title: 'Three nodes',
  about: 'The student declares a queue that must outlive a node of a cluster.',
  files: {
    'lab.yaml': `\
brief: |-
  The broker has three nodes. In \`topology.js\`, declare the queue \`tickets\`, where a ticket may have to wait a long time.

  One node then dies, and stays down. It could be any of the three. Every ticket must still be there.
hints:
  - A classic queue lives on one node. Which type of queue lives on several?
noun: ticket
nodes: 3
data:
${TICKETS}
  - is: oneOf
    name: victim
    when: node {} is the one that dies
    choices: [1, 2, 3]
story:
  - do: run
    program: topology
  - do: runPeer
    peer: shop
    label: Some tickets are published
    actions:
      - { do: publish, items: $items, key: tickets }
  - do: killNode
    node: $victim
    label: One node dies
  - do: advance
    by: 5 seconds
  - do: runPeer
    peer: office
    label: The tickets are collected from another node
    actions:
      - { do: consume, queue: tickets }
goals:
  - id: survives
    title: Every ticket outlives the node
    checks:
      - { check: acked, program: office, items: $items }
      - { check: keepsMessages, queue: tickets }
`,
    ...answers('topology', {
      starter: declaring(),
      solution: declaring("'x-queue-type': 'quorum'"),
      'attempts/one-member': declaring("'x-queue-type': 'quorum'", "'x-quorum-initial-group-size': 1"),
    }),
    'attempts/expected.yaml':
      'one-member:\n  about: Declares a quorum queue that is on one node.\n  misses: survives\n',
  },
};
