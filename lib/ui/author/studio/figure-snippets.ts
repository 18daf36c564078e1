// The figures that the Insert menu offers to start from. Each is the fields that follow its id, and a test proves each.
export const FIGURE_SNIPPETS: Record<string, string> = {
  'Routing figure': `title: Where does it go?
alt: A shop publishes to a topic exchange, to which two queues are bound.
showsMatches: true
exchanges:
  - { name: events, type: topic }
queues:
  - name: billing
    bindings: [{ exchange: events, key: order.* }]
  - name: audit
    bindings: [{ exchange: events, key: '#.refunded' }]
clients:
  - name: shop
    publishes: { exchange: events, key: $routingKey }
controls:
  - { is: text, name: routingKey, label: Routing key, value: order.paid }
  - { is: button, name: send, label: Publish, steps: [{ do: publish, client: shop }] }
challenge:
  goals:
    - { title: Send a message to \`audit\`., when: $audit.arrived > 0 }
  success: A queue gets a copy of each message that matches its binding.
  solution:
    - { do: set, control: routingKey, to: order.refunded }
    - { do: press, control: send }
    - { do: pause, for: 1 second }`,
  'Backlog figure': `title: Keep up
alt: A shop publishes jobs faster than one worker can finish them.
queues:
  - { name: jobs }
clients:
  - name: shop
    publishes: { key: jobs, every: 600 ms }
  - name: worker
    consumes: { queue: jobs, work: $work }
controls:
  - { is: slider, name: work, label: Time for a job, min: 200, max: 2000, step: 100, value: 1000, unit: ms }
plots:
  - title: Backlog
    lines: [{ label: ready, value: $jobs.ready }]
  - title: Latency
    unit: ms
    lines: [{ label: latest, value: $worker.latency }]
challenge:
  goals:
    - { title: Keep the queue empty for 3 seconds., when: $jobs.ready == 0, for: 3 seconds }
  success: A backlog shrinks only while jobs leave faster than they arrive.
  solution:
    - { do: set, control: work, to: 300 }
    - { do: pause, for: 6 seconds }`,
  'Failure figure': `title: Lose a node
alt: A shop publishes to a queue on a cluster of three nodes.
nodes: 3
queues:
  - { name: orders, type: $type }
clients:
  - name: shop
    publishes: { key: orders, every: 1 second }
  - name: packer
    consumes: { queue: orders, work: 500 ms }
controls:
  - is: choice
    name: type
    label: Queue type
    options: [{ value: classic }, { value: quorum }]
challenge:
  goals:
    - { title: Keep \`orders\` available without node 1., when: $orders.leader > 1 }
  success: The other members of a quorum queue elect a new leader.
  solution:
    - { do: set, control: type, to: quorum }
    - { do: pressNode, node: 1 }
    - { do: pause, for: 2 seconds }`,
};

export const figureSnippet = (id: string) => `<Figure id="${id}" />`;
