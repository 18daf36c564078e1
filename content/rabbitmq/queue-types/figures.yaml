figures:
  - id: three-types
    title: Three types of queue
    alt: Each order is copied to a classic queue, a quorum queue and a stream, on a cluster of three nodes. Each has a reader.
    nodes: 3
    exchanges:
      - { name: orders, type: fanout }
    queues:
      - { name: emails, type: classic, bindings: [{ exchange: orders }] }
      - { name: packing, type: quorum, bindings: [{ exchange: orders }] }
      - { name: history, type: stream, bindings: [{ exchange: orders }] }
    clients:
      - name: shop
        node: 2
        publishes: { exchange: orders }
      - { name: mailer, node: 2, running: $reads, consumes: { queue: emails, work: 500 ms } }
      - { name: packer, node: 2, running: $reads, consumes: { queue: packing, work: 500 ms } }
      - name: analyst
        node: 2
        running: $reads
        consumes: { queue: history, work: 500 ms, arguments: { x-stream-offset: first } }
    controls:
      - { is: switch, name: reads, label: The readers are running }
      - { is: button, name: send, label: Send an order, steps: [{ do: publish, client: shop }] }
    challenge:
      goals:
        - title: Let the readers finish an order, and see which queue still has it.
          when: $emails.acked > 0 and $packing.acked > 0 and $analyst.done > 0
        - title: Kill node 1, and see which queues still take an order.
          when: not $emails.available and $packing.arrived > $emails.arrived
      success: A classic queue is down whenever its one node is. The other two are replicated, and only the stream keeps a message after it is read.
      solution:
        - { do: press, control: send }
        - { do: set, control: reads, to: true }
        - { do: pause, for: 1 second }
        - { do: pressNode, node: 1 }
        - { do: press, control: send }
        - { do: pause, for: 1 second }
