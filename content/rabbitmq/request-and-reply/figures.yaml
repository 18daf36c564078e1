figures:
  - id: replies-overtake
    title: Which question does it answer?
    alt: A shop sends requests to two servers, which reply to the queue named in `reply_to`. A reply shows its `correlation_id`, or a question mark.
    queues:
      - { name: requests }
      - { name: replies, declaredBy: shop, durable: false, exclusive: true }
    clients:
      - name: shop
        publishes:
          key: requests
          properties: { replyTo: replies, correlationId: "$(if($hasId, $item.id, ''))" }
        consumes: { queue: replies, work: 600 ms }
      - name: server-1
        consumes: { queue: requests, work: $item.takes, reply: { price: $(10 * $n) } }
      - name: server-2
        running: $hasSecond
        consumes: { queue: requests, work: $item.takes, reply: { price: $(10 * $n) } }
    chips:
      label: "$(if($item.id, $item.id, if($properties.correlationId, $properties.correlationId, '?')))"
      colour: if($item.id, 0, 1)
    controls:
      - { is: switch, name: hasSecond, label: A second server, restarts: true }
      - { is: switch, name: hasId, label: Set `correlation_id`, restarts: true }
      - is: button
        name: ask
        label: Ask A (slow), then B
        steps:
          - do: publish
            client: shop
            items: [{ id: A, takes: 2500 }, { id: B, takes: 700 }]
            every: 300 ms
    challenge:
      goals:
        - title: Make the reply to B arrive before the reply to A.
          when: $hasSecond and $server_1.holds + $server_2.holds == 1 and $replies.last.item.price == 20
        - title: Do it again, so that the shop can tell which reply is which.
          when: $replies.last.properties.correlationId == 'B' and $server_1.holds + $server_2.holds == 1
      success: With several servers, replies arrive in any order. Each server copies the `correlation_id`, so the caller can match a reply to its request.
      solution:
        - { do: set, control: hasSecond, to: true }
        - { do: press, control: ask }
        - { do: pause, for: 2 seconds }
        - { do: set, control: hasId, to: true }
        - { do: press, control: ask }
        - { do: pause, for: 3 seconds }
