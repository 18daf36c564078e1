figures:
  - id: choose-an-offset
    title: Start reading anywhere
    alt: A stream already holds six events, at offsets 0 to 5. One reader follows new events. A second starts at the offset that you choose.
    queues:
      - { name: events, type: stream }
    clients:
      - name: shop
        publishes: { key: events, body: $($n - 1) }
      - name: live
        consumes: { queue: events, work: 100 ms }
      - name: report
        running: $isRunning
        consumes: { queue: events, work: 500 ms, arguments: { x-stream-offset: $offset } }
    chips: { label: $item }
    start:
      - { do: publish, client: shop, copies: 6, every: 20 ms }
    controls:
      - is: choice
        name: offset
        label: "`x-stream-offset` of `report`"
        options: [{ value: next }, { value: first }, { value: 4 }]
        restarts: true
      - { is: switch, name: isRunning, label: Run `report` }
      - { is: button, name: send, label: Add an event, steps: [{ do: publish, client: shop }] }
    challenge:
      goals:
        - {
            title: Make `report` read a new event and none of the old ones.,
            when: $offset == 'next' and $report.done == 1 and $report.last.item >= 6,
          }
        - {
            title: "Make `report` read the whole history, which `live` has already read.",
            when: $offset == 'first' and $report.done >= 6,
          }
      success: Reading removes nothing from a stream. Each reader chooses where to start, and by default it sees only new messages.
      solution:
        - { do: set, control: isRunning, to: true }
        - { do: press, control: send }
        - { do: pause, for: 1 second }
        - { do: set, control: offset, to: first }
        - { do: pause, for: 4 seconds }
