figures:
  - id: overtaking
    title: Keep each account in order
    alt: A bank publishes entries for two accounts, one orange and one blue. Some entries take the workers longer than others.
    exchanges:
      - { name: accounts, type: x-consistent-hash }
    queues:
      - name: entries.1
        arguments: { x-single-active-consumer: "$(if($design == 'shared', false, true))" }
        bindings: [{ exchange: accounts, key: "1" }]
      - name: entries.2
        arguments: { x-single-active-consumer: true }
        bindings: [{ exchange: accounts, key: "1", if: $design == 'hashed' }]
    clients:
      - name: bank
        publishes:
          exchange: accounts
          key: $item.account
          body: { account: $item.account, entry: $n, colour: $item.colour, takes: $item.takes }
          every: 700 ms
          items:
            - { account: ada, colour: 0, takes: 1900 }
            - { account: ada, colour: 0, takes: 400 }
            - { account: bo, colour: 1, takes: 1900 }
            - { account: bo, colour: 1, takes: 400 }
      - name: worker-a
        consumes: { queue: entries.1, work: $item.takes }
      - name: worker-b
        consumes: { queue: "$(if($design == 'hashed', 'entries.2', 'entries.1'))", work: $item.takes }
    chips: { colour: $item.colour }
    controls:
      - is: choice
        name: design
        label: Design
        restarts: true
        options:
          - { value: shared, label: Shared queue }
          - { value: single, label: One active consumer }
          - { value: hashed, label: Split by account }
    meters:
      - { label: Finished, value: $worker_a.done + $worker_b.done }
      - { label: Finished out of order, value: $worker_a.outOfOrder + $worker_b.outOfOrder }
    plots:
      - title: Backlog
        lines: [{ label: ready, value: $entries_1.ready + $entries_2.ready }]
    challenge:
      goals:
        - title: Keep the order with one worker doing all the work, and watch 4 entries pile up.
          when: $worker_b.done == 0 and $entries_1.ready >= 4
        - title: Finish 10 entries in order, with both workers busy.
          when: $worker_a.done + $worker_b.done >= 10 and $worker_b.done > 0 and $worker_a.outOfOrder + $worker_b.outOfOrder == 0
      hint: Only the entries of one account, which have one colour, must stay in order with each other.
      success: One active consumer keeps the order, but cannot keep up. With a queue for each group of accounts, you get both.
      solution:
        - { do: set, control: design, to: single }
        - { do: pause, for: 10 seconds }
        - { do: set, control: design, to: hashed }
        - { do: pause, for: 11 seconds }
