figures:
  - id: rehearsal
    title: Rehearse a bad day
    alt: A queue of orders on three nodes has a limit of 6. You can flood it, reject an order, and destroy the disk of its node. Three settings decide whether each of those loses orders.
    nodes: 3
    queues:
      - { name: orders, type: $type, node: 1 }
      - { name: parked, type: quorum, node: 2 }
    policies:
      - name: orders
        pattern: ^orders$
        definition: { max-length: 6, overflow: $overflow }
        if: not $parks
      - name: parking
        pattern: ^orders$
        definition: { max-length: 6, overflow: $overflow, dead-letter-exchange: "", dead-letter-routing-key: parked }
        if: $parks
    clients:
      - name: shop
        node: 2
        publishes: { key: orders }
      - name: worker
        node: 2
        consumes: { queue: orders, work: 100 ms, settle: hold }
    start:
      - { do: publish, client: shop, copies: 4 }
    controls:
      - { is: choice, name: type, label: Queue type, options: [{ value: classic }, { value: quorum }] }
      - is: choice
        name: overflow
        label: When full
        restarts: true
        options: [{ value: drop-head }, { value: reject-publish }]
      - { is: switch, name: parks, label: Dead-letter to parked, restarts: true }
      - { is: button, name: flood, label: Flood, steps: [{ do: publish, client: shop, copies: 8 }] }
      - { is: button, name: reject, label: Reject an order, steps: [{ do: settle, client: worker, as: reject }] }
      - { is: button, name: destroy, label: Destroy node 1, steps: [{ do: loseDisk, node: 1 }] }
    meters:
      - { label: Confirmed orders lost, value: $orders.lost + $orders.dropped }
      - { label: Refused with a nack, value: $shop.nacked }
    challenge:
      goals:
        - { title: Lose a confirmed order., when: $orders.lost + $orders.dropped > 0 }
        - title: Flood the queue, so that the shop is told and no order is lost.
          when: $shop.nacked > 0 and $broker.nodesUp == 3 and $orders.lost + $orders.dropped == 0
        - {
            title: "Reject an order, and keep it.",
            when: $worker.failed > 0 and $parked.length > 0 and $orders.dropped == 0,
          }
        - title: Destroy node 1, and keep every order.
          when: $broker.disksLost > 0 and $orders.available and $orders.length > 0 and $orders.lost == 0
      hint: Each button needs a different setting. Changing a setting starts the broker afresh.
      success: Each failure needed its own setting, and none of them was the default.
      solution:
        - { do: pause, for: 1 second }
        - { do: press, control: reject }
        - { do: set, control: type, to: quorum }
        - { do: set, control: overflow, to: reject-publish }
        - { do: set, control: parks, to: true }
        - { do: pause, for: 1 second }
        - { do: press, control: reject }
        - { do: press, control: flood }
        - { do: pause, for: 2 seconds }
        - { do: press, control: destroy }
        - { do: pause, for: 2 seconds }
