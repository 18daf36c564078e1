figures:
  - id: which-limit-wins
    title: Which limit applies?
    alt: The queue was declared with the argument `x-max-length` set to 8. Two policies can set `max-length` from outside, while it runs.
    queues:
      - name: orders
        arguments: { x-max-length: 8 }
    policies:
      - { name: all, pattern: ".*", definition: { max-length: 3 }, priority: 0, if: $hasAll }
      - { name: shop, pattern: ^orders, definition: { max-length: $limit }, priority: 5, if: $hasShop }
    clients:
      - name: shop
        publishes: { key: orders, every: 600 ms }
    start:
      - { do: publish, client: shop, copies: 7, every: 0 }
    controls:
      - { is: switch, name: hasAll, label: "Policy `all`: limit 3, priority 0" }
      - { is: switch, name: hasShop, label: "Policy `shop`: priority 5" }
      - { is: slider, name: limit, label: Limit of `shop`, min: 4, max: 12, value: 5 }
    challenge:
      goals:
        - {
            title: Shorten the queue without declaring it again.,
            when: $orders.policy != '' and $orders.dropped > 0 and $orders.ready < 8,
          }
        - title: Keep `all` switched on, and let the queue hold more than three.
          when: $hasAll and $orders.ready > 3
          for: 1 second
        - title: Set a policy above 8, and see where the queue stops.
          when: $hasShop and $limit > 8 and $orders.ready == 8
          for: 2 seconds
      success: Only the matching policy with the highest priority applies. Between that policy and the argument, the lower length limit wins.
      solution:
        - { do: set, control: hasAll, to: true }
        - { do: set, control: hasShop, to: true }
        - { do: set, control: limit, to: 12 }
        - { do: pause, for: 6 seconds }
