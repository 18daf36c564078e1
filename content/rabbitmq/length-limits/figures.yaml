figures:
  - id: overflow
    title: Overflow a queue
    alt: The queue `orders` holds at most four messages, and has `overflow` as its dead-letter queue. You choose what it does when it is full.
    queues:
      - name: orders
        arguments:
          x-max-length: 4
          x-overflow: $mode
          x-dead-letter-exchange: ""
          x-dead-letter-routing-key: overflow
      - { name: overflow }
    clients:
      - name: shop
        publishes: { key: orders }
    controls:
      - is: choice
        name: mode
        label: "`x-overflow`"
        options: [{ value: drop-head }, { value: reject-publish }, { value: reject-publish-dlx }]
      - {
          is: button,
          name: send,
          label: Send 3 orders,
          steps: [{ do: publish, client: shop, copies: 3, every: 400 ms }],
        }
    challenge:
      goals:
        - { title: Push order 1 out of the queue without the shop being told., when: $overflow.first.n == 1 }
        - {
            title: "Turn a new order away, so that no queue has it.",
            when: $shop.nacked > 0 and $overflow.arrived == 0,
            for: 300 ms,
          }
        - { title: "Turn a new order away, and keep a copy of it.", when: $shop.nacked > 0 and $overflow.arrived > 0 }
      hint: Send twice in each of the three modes.
      success: "`drop-head` gives up the oldest message and tells nobody. The other two modes refuse the newest, and send the publisher a nack."
      solution:
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: pause, for: 1.5 seconds }
        - { do: set, control: mode, to: reject-publish }
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: pause, for: 1.5 seconds }
        - { do: set, control: mode, to: reject-publish-dlx }
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: pause, for: 1.5 seconds }
