figures:
  - id: overtake
    title: Can an urgent job overtake?
    alt: A priority queue feeds one worker. Eight ordinary jobs are sent, and then an urgent one, which is drawn in red.
    queues:
      - name: jobs
        arguments: { x-max-priority: 5 }
    clients:
      - name: shop
        publishes: { key: jobs }
      - name: worker
        consumes: { queue: jobs, prefetch: $prefetch, work: 700 ms }
    chips: { label: "$n$(if($properties.priority, '!', ''))", colour: "if($properties.priority, 4, 1)" }
    controls:
      - { is: slider, name: prefetch, label: Prefetch, min: 1, max: 10, value: 10, restarts: true }
      - is: button
        name: send
        label: Send 8 jobs, then an urgent one
        steps:
          - { do: publish, client: shop, copies: 8, every: 60 ms }
          - { do: pause, for: 400 ms }
          - { do: publish, client: shop, properties: { priority: 5 } }
    plots:
      - title: Backlog
        lines:
          - { label: queue, value: $jobs.ready }
          - { label: worker, value: $jobs.unacked }
      - title: Latency
        unit: ms
        lines: [{ label: latest job, value: $worker.latency }]
    challenge:
      goals:
        - { title: See the urgent job finish last., when: $worker.last.properties.priority and $jobs.length == 0 }
        - title: Get the urgent job done within 2 seconds.
          when: $worker.last.properties.priority and $worker.latency <= 2 seconds
      hint: Look at where the ordinary jobs wait. The queue can only sort the ones that it still has.
      success: Priority reorders only the messages that are waiting in the queue. A large prefetch moves them to the worker first.
      solution:
        - { do: press, control: send }
        - { do: pause, for: 7 seconds }
        - { do: set, control: prefetch, to: 1 }
        - { do: press, control: send }
        - { do: pause, for: 3 seconds }
