figures:
  - id: a-bad-day
    title: Survive a bad day
    alt: A shop sends six orders to a packer. During a bad day the packer dies at work, and then node 1 loses its disk. You choose the design.
    nodes: 3
    queues:
      - { name: orders, type: $type }
    clients:
      - name: shop
        node: 2
        publishes: { key: orders, resends: true }
      - name: packer
        node: 2
        consumes: { queue: orders, work: 800 ms, autoAck: not $acks }
    chips: { label: $item }
    controls:
      - is: choice
        name: type
        label: Queue type
        options: [{ value: classic }, { value: quorum }]
      - { is: switch, name: acks, label: Ack after the work, restarts: true }
      - is: button
        name: day
        label: Start the bad day
        steps:
          - { do: publish, client: shop, copies: 6 }
          - { do: pause, for: 500 ms }
          - { do: kill, client: packer }
          - { do: pause, for: 1.5 seconds }
          - { do: loseDisk, node: 1 }
          - { do: pause, for: 1.5 seconds }
          - { do: start, client: packer }
    meters:
      - { label: Confirmed to the shop, value: $shop.confirmed }
      - { label: Packed, value: $packer.done - $packer.repeats }
      - { label: Lost, value: "max(0, $orders.lost + if($acks, 0, $packer.received - $packer.done - $packer.holds))" }
    challenge:
      goals:
        - {
            title: Lose orders when the packer dies.,
            when: not $acks and $packer.received > $packer.done + $packer.holds,
          }
        - { title: Lose orders when the disk does., when: $orders.lost > 0 }
        - { title: Get all six orders packed., when: $broker.disksLost > 0 and $packer.done - $packer.repeats >= 6 }
      success: Each failure needs its own protection. The acknowledgement covers the packer, and the quorum queue covers the disk.
      solution:
        - { do: press, control: day }
        - { do: pause, for: 2 seconds }
        - { do: set, control: acks, to: true }
        - { do: press, control: day }
        - { do: pause, for: 3 seconds }
        - { do: set, control: type, to: quorum }
        - { do: press, control: day }
        - { do: pause, for: 9 seconds }
