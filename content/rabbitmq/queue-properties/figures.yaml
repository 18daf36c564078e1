figures:
  - id: queue-lifetime
    title: What ends a queue?
    alt: A screen declares its own queue and shows the prices in it. You choose the kind of queue, and disconnect the screen.
    exchanges:
      - { name: prices, type: fanout }
    queues:
      - name: updates
        declaredBy: screen
        durable: $kind != 'exclusive'
        exclusive: $kind == 'exclusive'
        autoDelete: $kind == 'auto-delete'
        arguments: { x-expires: "$(if($kind == 'x-expires', 5000, null))" }
        bindings: [{ exchange: prices }]
    clients:
      - name: market
        publishes: { exchange: prices, every: 1 second }
      - name: screen
        running: $isConnected
        consumes: { queue: updates, work: 300 ms }
    controls:
      - is: choice
        name: kind
        label: The queue is
        options: [{ value: durable }, { value: exclusive }, { value: auto-delete }, { value: x-expires }]
        restarts: true
      - { is: switch, name: isConnected, label: The screen is connected, value: true }
    challenge:
      goals:
        - {
            title: Make the queue disappear as soon as the screen leaves.,
            when: $updates.deleted > 0 and $kind != 'x-expires',
          }
        - { title: Let seven prices pile up while the screen is away., when: $updates.ready >= 7 }
        - {
            title: Find the queue that waits for a while and then goes.,
            when: $updates.deleted > 0 and $kind == 'x-expires',
          }
      hint: The screen declares the queue, so connect it again after you choose another kind.
      success: A durable queue stays until someone deletes it. The other kinds clean up after themselves, and take their messages with them.
      solution:
        - { do: set, control: isConnected, to: false }
        - { do: pause, for: 8 seconds }
        - { do: set, control: isConnected, to: true }
        - { do: set, control: kind, to: exclusive }
        - { do: set, control: isConnected, to: false }
        - { do: set, control: isConnected, to: true }
        - { do: set, control: kind, to: x-expires }
        - { do: set, control: isConnected, to: false }
        - { do: pause, for: 6 seconds }
