figures:
  - id: yes-no-or-return
    title: What does the publisher hear?
    alt: A shop publishes with confirms. The queue is bound with the key `order`, holds three messages, and refuses more.
    showsMatches: true
    exchanges:
      - { name: sales, type: direct }
    queues:
      - name: orders
        arguments: { x-max-length: 3, x-overflow: reject-publish }
        bindings: [{ exchange: sales, key: order }]
    clients:
      - name: shop
        publishes: { exchange: sales, key: $routingKey, mandatory: $isMandatory }
    controls:
      - is: choice
        name: routingKey
        label: Routing key
        options: [{ value: order }, { value: ordr, label: ordr (a typo) }]
      - { is: switch, name: isMandatory, label: "`mandatory`" }
      - { is: button, name: send, label: Publish, steps: [{ do: publish, client: shop }] }
    meters:
      - { label: Confirmed, value: $shop.confirmed }
      - { label: Nacked, value: $shop.nacked }
      - { label: Returned, value: $shop.returned }
      - { label: In the queue, value: $orders.ready }
    challenge:
      goals:
        - title: Get a confirm for a message that no queue has, and no warning.
          when: $broker.unroutable > $shop.returned and $shop.unconfirmed == 0
        - { title: Have such a message returned to the shop., when: $shop.returned > 0 }
        - { title: Make the broker answer with a nack., when: $shop.nacked > 0 }
      hint: A nack comes when a queue refuses a message. This queue does so when it is full.
      success: A confirm only says that no queue refused the message. Set `mandatory` as well, to learn that it reached no queue at all.
      solution:
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: set, control: routingKey, to: ordr }
        - { do: press, control: send }
        - { do: set, control: isMandatory, to: true }
        - { do: press, control: send }
        - { do: pause, for: 1 second }
