figures:
  - id: poison-message
    title: A job that always fails
    alt: Good jobs arrive steadily. You add a poison job, drawn in red, that fails every time. Jobs in `wait` return to `jobs` after 2 seconds.
    queues:
      - name: jobs
        arguments: { x-dead-letter-exchange: "", x-dead-letter-routing-key: wait }
      - name: wait
        arguments: { x-message-ttl: 2000, x-dead-letter-exchange: "", x-dead-letter-routing-key: jobs }
      - { name: parked }
    clients:
      - name: shop
        publishes: { key: jobs, every: 1 second }
      - name: worker
        consumes:
          queue: jobs
          work: 500 ms
          requeueIf: $item == 'bad' and $plan == 'requeue'
          rejectIf: $item == 'bad' and ($plan == 'wait' or $plan == 'park' and $deaths < 2)
          forwards: { key: parked, if: $item == 'bad' }
    chips: { label: $item, colour: "if($item == 'bad', 4, 1)" }
    controls:
      - is: choice
        name: plan
        label: When a job fails
        options:
          - { value: requeue, label: Requeue }
          - { value: wait, label: Retry later }
          - { value: park, label: Park after 3 tries }
      - { is: button, name: poison, label: Send a poison job, steps: [{ do: publish, client: shop, items: [bad] }] }
    plots:
      - title: Backlog
        lines: [{ label: ready, value: $jobs.ready }]
      - title: Latency
        unit: ms
        lines: [{ label: oldest job, value: $jobs.wait }]
    challenge:
      inOrder: true
      goals:
        - { title: Let one poison job hold up four good ones., when: $jobs.ready >= 4 and $jobs.requeued > 0 }
        - { title: Get the good jobs moving again., when: $jobs.ready == 0 }
        - { title: Stop the retries without losing the poison job., when: $parked.ready > 0 }
      success: A requeued job returns to the head of a classic queue, and blocks the rest. Waiting lets other jobs pass, and a count ends the retries.
      solution:
        - { do: press, control: poison }
        - { do: pause, for: 5 seconds }
        - { do: set, control: plan, to: park }
        - { do: pause, for: 10 seconds }
