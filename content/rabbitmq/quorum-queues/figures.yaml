figures:
  - id: kill-the-leader
    title: A majority keeps it going
    alt: A quorum queue has a member on each of three nodes. Orders flow through it, and you can kill and start any node.
    nodes: 3
    queues:
      - { name: orders, type: quorum }
    clients:
      - name: shop
        node: 3
        publishes: { key: orders, every: 800 ms }
      - name: packer
        node: 3
        consumes: { queue: orders, work: 300 ms }
    plots:
      - title: Waiting at the shop
        lines: [{ label: unconfirmed, value: $shop.unconfirmed + $shop.waiting }]
      - title: Latency
        unit: ms
        lines: [{ label: latest order, value: $packer.latency }]
    challenge:
      inOrder: true
      goals:
        - { title: "Kill the leader, and see another node take over.", when: $orders.leader > 1 }
        - title: Stop the queue, so that three orders wait for their confirm.
          when: not $orders.available and $shop.unconfirmed + $shop.waiting >= 3
        - title: Bring the queue back, and let the packer catch up.
          when: $orders.available and $shop.unconfirmed + $shop.waiting + $orders.ready == 0 and $packer.connected
          for: 500 ms
      success: Two of three members are a majority, so the queue goes on without one node. Without two, it confirms nothing until one returns.
      solution:
        - { do: pressNode, node: 1 }
        - { do: pause, for: 1 second }
        - { do: pressNode, node: 2 }
        - { do: pause, for: 3 seconds }
        - { do: pressNode, node: 1 }
        - { do: pause, for: 4 seconds }
