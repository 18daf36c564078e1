figures:
  - id: the-words-at-work
    title: The words at work
    alt: A publisher sends to an exchange. A binding leads to a queue, and a consumer holds two messages until you answer for them.
    exchanges:
      - { name: exchange, type: direct }
    queues:
      - name: queue
        arguments: { x-dead-letter-exchange: "", x-dead-letter-routing-key: dead-letters }
        bindings: [{ exchange: exchange, key: binding }]
      - { name: dead-letters }
    clients:
      - name: publisher
        publishes: { exchange: exchange, key: binding }
      - name: consumer
        consumes: { queue: queue, prefetch: 2, work: 0, settle: hold }
    controls:
      - { is: button, name: send, label: Publish, steps: [{ do: publish, client: publisher }] }
      - { is: button, name: ack, label: Ack, steps: [{ do: settle, client: consumer, as: ack }] }
      - { is: button, name: requeue, label: Requeue, steps: [{ do: settle, client: consumer, as: requeue }] }
      - { is: button, name: reject, label: Reject, steps: [{ do: settle, client: consumer, as: reject }] }
    challenge:
      goals:
        - { title: Make a backlog., when: $queue.ready > 0 }
        - { title: Cause a redelivery., when: $consumer.redelivered > 0 }
        - { title: Make a dead letter., when: $dead_letters.arrived > 0 }
        - { title: Finish a message for good., when: $queue.acked > 0 }
      hint: Each of these words is explained below.
      success: A message is ready, and then unacknowledged. The consumer's answer decides whether it is removed, requeued or dead-lettered.
      solution:
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: press, control: requeue }
        - { do: press, control: reject }
        - { do: press, control: ack }
        - { do: pause, for: 1 second }
