figures:
  - id: match-the-key
    title: Which bindings match?
    alt: A shop publishes to an exchange with three bound queues. As you type a routing key, the bindings that match it light up.
    showsMatches: true
    exchanges:
      - { name: events, type: $type }
    queues:
      - name: billing
        bindings: [{ exchange: events, key: order.paid }]
      - name: shipping
        bindings: [{ exchange: events, key: order.* }]
      - name: audit
        bindings: [{ exchange: events, key: "#.refunded" }]
    clients:
      - name: shop
        publishes: { exchange: events, key: $routingKey }
    controls:
      - is: choice
        name: type
        label: Exchange type
        options: [{ value: topic }, { value: direct }, { value: fanout }]
      - { is: text, name: routingKey, label: Routing key, value: order.paid }
      - { is: button, name: send, label: Publish, steps: [{ do: publish, client: shop }] }
    challenge:
      goals:
        - title: Publish a message that reaches `audit` and no other queue.
          when: $audit.arrived > 0 and $audit.last.n != $shipping.last.n
        - { title: Publish a message that reaches no queue., when: $broker.unroutable > 0 }
        - title: Publish one message that reaches all three queues.
          when: $audit.arrived > 0 and $audit.last.n == $billing.last.n
      hint: In a topic binding, `*` stands for exactly one word and `#` for any number of words. One type of exchange ignores the key.
      success: Each queue with a matching binding gets a copy of its own. If no binding matches, the exchange discards the message.
      solution:
        - { do: set, control: routingKey, to: gift.card.refunded }
        - { do: press, control: send }
        - { do: set, control: routingKey, to: user.created }
        - { do: press, control: send }
        - { do: set, control: type, to: fanout }
        - { do: press, control: send }
        - { do: pause, for: 1 second }
