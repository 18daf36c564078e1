id: label-the-parcels
title: Label the parcels
brief: |
  Now you are the warehouse. Orders arrive in the queue `orders` as JSON, such as
  `{"id": "order-17", "product": "kale", "quantity": 3}`. Some are waiting already, and more will come while you run.

  For each one, publish a label to the queue `labels`, and then acknowledge the order. A label is plain text in
  exactly this form: `order-17: 3 x kale`.
hints:
  - Start from the consumer above. A consumer may publish too, on the same channel.
  - >-
    Go from bytes to text to an object. In Node: `JSON.parse(message.content.toString())`. In Python: `json.loads(body)`.
  - >-
    Inside the handler, publish the label to `labels` as bytes, and acknowledge last. Leave the connection open, so that
    the later orders reach you.

noun: order
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 3

data:
  - { name: more, is: range, when: "{} more orders are waiting", min: 0, max: 120 }
  - { name: first, is: orders, min: 2, max: 3 }
  - name: late
    is: orders
    min: 2
    max: 3
    edgeCases:
      - when: somebody orders 12 x purée de maïs
        items: [{ product: purée de maïs, quantity: 12 }]
  - { name: lull, is: duration, when: "no order comes for {}", min: 0, max: 10 minutes }
  - { name: backlog, is: orders, min: $more }
  - { name: orders, is: list, of: [$first, $backlog, $late] }
  - { name: labels, is: list, of: $orders, as: &label "$item.id: $item.quantity x $item.product" }

story:
  - do: arrange
    label: Declare `orders` and `labels`
    actions:
      - { do: declareQueue, queue: orders }
      - { do: declareQueue, queue: labels }
  - do: runPeer
    peer: shop
    label: The shop sends the first orders
    actions:
      - { do: publish, items: [$first, $backlog], key: orders, every: 100 ms }
  - { do: start, program: warehouse }
  - do: runPeer
    peer: shop
    label: The shop sends more
    within: $lull + 1 minute
    actions:
      - { do: pause, for: $lull }
      - { do: publish, items: $late, key: orders, every: 100 ms }
  - { do: waitUntilIdle, within: 4 seconds + 1 second * $more + $lull / 10 }
  - { do: stop, program: warehouse }

goals:
  - id: labelled
    title: Every order has one label in `labels`
    checks:
      - { program: warehouse, check: wasGiven, items: $orders, allowDuplicates: true, allowOthers: true }
      - { queue: labels, check: holds, items: $labels, noun: label }
      - { queue: labels, check: keepsMessages }
  - id: acknowledged
    title: Every order is acknowledged, after its label
    checks:
      - { program: warehouse, check: acked, items: $orders }
      - { program: warehouse, check: answeredBeforeAck, items: $orders, result: *label }
