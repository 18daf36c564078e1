figures:
  - id: empty-mirrors
    title: A mirror comes back empty
    alt: On RabbitMQ 3.13, three confirmed orders wait in a queue that has a copy on each of three nodes. Node 1 is its leader.
    release: "3.13"
    nodes: 3
    queues:
      - { name: orders, type: $type }
    policies:
      - { name: mirror, pattern: ^orders, definition: { ha-mode: all }, if: $type == 'classic' }
    clients:
      - name: shop
        publishes: { key: orders }
    start:
      - { do: publish, client: shop, copies: 3, every: 0 }
    controls:
      - is: choice
        name: type
        label: The queue is
        options: [{ value: classic, label: Mirrored }, { value: quorum, label: Quorum }]
      - is: button
        name: patch
        label: Restart nodes 2 and 3 in turn
        steps:
          - { do: stopNode, node: 2 }
          - { do: pause, for: 700 ms }
          - { do: startNode, node: 2 }
          - { do: pause, for: 300 ms }
          - { do: stopNode, node: 3 }
          - { do: pause, for: 700 ms }
          - { do: startNode, node: 3 }
    challenge:
      goals:
        - {
            title: Lose the confirmed orders while two nodes are running.,
            when: $orders.lost > 0 and $broker.nodesUp >= 2,
          }
        - title: Do the same to a quorum queue, and keep all three.
          when: $type == 'quorum' and $broker.nodeStarts >= 2 and $orders.leader > 1 and $orders.ready == 3
      hint: Restart the mirrors first. Then kill the leader.
      success: A restarted mirror came back empty, and could still be promoted. A quorum queue elects only a member that has every confirmed message.
      solution:
        - { do: press, control: patch }
        - { do: pause, for: 2 seconds }
        - { do: pressNode, node: 1 }
        - { do: pause, for: 1 second }
        - { do: set, control: type, to: quorum }
        - { do: press, control: patch }
        - { do: pause, for: 2 seconds }
        - { do: pressNode, node: 1 }
        - { do: pause, for: 1 second }
