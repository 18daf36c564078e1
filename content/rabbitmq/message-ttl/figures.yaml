figures:
  - id: stuck-behind
    title: A short TTL behind a long one
    alt: Each message has its own TTL, and the bar under it shows what is left. An expired message moves to `expired`. The head of a queue is on the right.
    queues:
      - name: quotes
        arguments: { x-dead-letter-exchange: "", x-dead-letter-routing-key: expired }
      - { name: expired }
    clients:
      - name: shop
        publishes:
          key: quotes
          properties: { expiration: $(1000 * $item) }
    chips: { label: $(item)s, colour: "if($item == 2, 0, 1)" }
    controls:
      - { is: button, name: short, label: Send with TTL 2 s, steps: [{ do: publish, client: shop, items: [2] }] }
      - { is: button, name: long, label: Send with TTL 9 s, steps: [{ do: publish, client: shop, items: [9] }] }
    meters:
      - { label: Counted as ready, value: $quotes.ready }
      - { label: "Of those, already expired", value: $quotes.overdue }
    challenge:
      inOrder: true
      goals:
        - { title: Let a message expire., when: $expired.arrived > 0 }
        - { title: Keep an expired message in `quotes` for 2 seconds., when: $quotes.overdue > 0, for: 2 seconds }
        - { title: Wait until it leaves., when: $quotes.overdue == 0 }
      hint: Send the long one first, and the short one straight after it.
      success: The broker removes an expired message only at the head of the queue. Until then it is counted, but it is never delivered.
      solution:
        - { do: press, control: short }
        - { do: press, control: long }
        - { do: press, control: short }
        - { do: pause, for: 9 seconds }
