figures:
  - id: survive-a-restart
    title: What survives a restart?
    alt: A shop sends orders to a classic queue, and then the broker restarts. Persistent messages are drawn solid, and transient ones dashed.
    queues:
      - { name: orders, durable: $isDurable }
    clients:
      - name: shop
        publishes:
          key: orders
          properties: { deliveryMode: "if($isPersistent, 2, 1)" }
    controls:
      - { is: switch, name: isDurable, label: Durable queue }
      - { is: switch, name: isPersistent, label: Persistent messages }
      - { is: button, name: send, label: Send 3 orders, steps: [{ do: publish, client: shop, copies: 3 }] }
      - { is: button, name: restart, label: Restart the broker, steps: [{ do: restartBroker }] }
    challenge:
      goals:
        - { title: Lose the queue in a restart., when: $orders.deleted > 0 }
        - { title: "Keep the queue, but lose its messages.", when: $orders.available and $orders.lost > 0 }
        - title: Bring orders through a restart.
          when: $orders.available and $orders.survivors > 0
      hint: Set the switches first, then send, and then restart. A message keeps the setting that it was sent with.
      success: A classic queue needs both. `durable` keeps the queue, and `persistent` keeps each message in it.
      solution:
        - { do: press, control: send }
        - { do: press, control: restart }
        - { do: pause, for: 2 seconds }
        - { do: set, control: isDurable, to: true }
        - { do: press, control: send }
        - { do: set, control: isPersistent, to: true }
        - { do: press, control: send }
        - { do: press, control: restart }
        - { do: pause, for: 2 seconds }
