figures:
  - id: three-numbers
    title: What an operator sees
    alt: Five orders wait for a packer. `rabbitmqctl` counts the ready messages, the unacknowledged messages and the consumers.
    queues:
      - { name: orders }
    clients:
      - name: shop
        publishes: { key: orders }
      - name: packer
        running: $state != 'stopped'
        consumes: { queue: orders, prefetch: 2, work: 400 ms, settle: "$(if($state == 'stuck', 'hold', 'ack'))" }
    start:
      - { do: publish, client: shop, copies: 5, every: 0 }
    controls:
      - is: choice
        name: state
        label: The packer
        options:
          [{ value: stopped, label: Is stopped }, { value: stuck, label: Never acks }, { value: well, label: Works }]
        restarts: true
      - is: button
        name: ask
        label: Run rabbitmqctl
        steps:
          - { do: rabbitmqctl, lines: list_queues --silent name messages_ready messages_unacknowledged consumers }
    challenge:
      goals:
        - { title: Make it print `orders 5 0 0`., when: $broker.printed == 'orders 5 0 0' }
        - { title: Make it print `orders 3 2 1`., when: $broker.printed == 'orders 3 2 1' }
        - { title: Make it print `orders 0 0 1`., when: $broker.printed == 'orders 0 0 1' }
      hint: The numbers are ready, unacknowledged and consumers. Change the packer, wait a moment, and ask again.
      success: With no consumers, nobody is listening. If the unacknowledged count stays at the prefetch, the consumer is stuck.
      solution:
        - { do: press, control: ask }
        - { do: set, control: state, to: stuck }
        - { do: press, control: ask }
        - { do: set, control: state, to: well }
        - { do: pause, for: 3 seconds }
        - { do: press, control: ask }
