figures:
  - id: orders-wait
    title: Orders wait in the queue
    alt: A shop sends orders to a queue. A warehouse takes them out and packs them, but only while it is open.
    queues:
      - { name: orders }
    clients:
      - name: shop
        publishes: { key: orders }
      - name: warehouse
        running: $isOpen
        consumes: { queue: orders, work: 900 ms }
    controls:
      - { is: switch, name: isOpen, label: The warehouse is open }
      - { is: button, name: send, label: Send an order, steps: [{ do: publish, client: shop }] }
    challenge:
      inOrder: true
      goals:
        - { title: Send three orders while the warehouse is closed., when: $orders.ready >= 3 and not $isOpen }
        - { title: "Open the warehouse, and let it pack them all.", when: $orders.length == 0 }
      success: The shop never waited for the warehouse. The queue kept the orders, and handed them over oldest first.
      solution:
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: press, control: send }
        - { do: set, control: isOpen, to: true }
        - { do: pause, for: 4 seconds }
