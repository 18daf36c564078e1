figures:
  - id: share-the-load
    title: Two workers share a queue
    alt: Twelve jobs go to a queue with two workers. The fast worker needs 0.4 seconds for a job, and the slow one needs 2 seconds.
    queues:
      - { name: jobs }
    clients:
      - name: shop
        publishes: { key: jobs }
      - name: fast
        consumes: { queue: jobs, prefetch: $prefetch, work: 400 ms }
      - name: slow
        consumes: { queue: jobs, prefetch: $prefetch, work: 2 seconds }
    controls:
      - { is: slider, name: prefetch, label: Prefetch, min: 1, max: 8, value: 6, restarts: true }
      - {
          is: button,
          name: send,
          label: Send 12 jobs,
          steps: [{ do: publish, client: shop, copies: 12, every: 40 ms }],
        }
    plots:
      - title: Backlog
        lines:
          - { label: ready, value: $jobs.ready }
          - { label: unacked, value: $jobs.unacked }
      - title: Latency
        unit: ms
        lines:
          - { label: longest, value: "max($fast.slowest, $slow.slowest)" }
    challenge:
      goals:
        - title: Leave `fast` idle while `slow` still holds four jobs.
          when: $fast.done > 0 and $fast.holds == 0 and $slow.holds >= 4
        - title: Get all 12 jobs done, none later than 5 seconds after it was sent.
          when: $jobs.acked >= 12 and max($fast.slowest, $slow.slowest) <= 5 seconds
      hint: A job that one worker holds cannot go to the other. Try a smaller prefetch, and send the jobs again.
      success: With a small prefetch, jobs stay in the queue until a worker is free. The fast worker then takes most of them.
      solution:
        - { do: press, control: send }
        - { do: pause, for: 3 seconds }
        - { do: set, control: prefetch, to: 1 }
        - { do: press, control: send }
        - { do: pause, for: 5 seconds }

  - id: worker-dies
    title: A worker dies during a job
    alt: A worker needs 4 seconds for a job. You can kill it while it works, with or without automatic acknowledgement.
    queues:
      - { name: jobs }
    clients:
      - name: shop
        publishes: { key: jobs }
      - name: worker
        consumes: { queue: jobs, work: 4 seconds, autoAck: $mode == 'auto' }
    controls:
      - is: choice
        name: mode
        label: The job is acknowledged
        options: [{ value: auto, label: Automatically }, { value: manual, label: After the work }]
        restarts: true
      - { is: button, name: send, label: Send a job, steps: [{ do: publish, client: shop }] }
      - is: button
        name: kill
        label: Kill the worker
        steps: [{ do: kill, client: worker }, { do: pause, for: 2 seconds }, { do: start, client: worker }]
    meters:
      - { label: Jobs lost, value: "if($mode == 'auto', $worker.received - $worker.done - $worker.holds, 0)" }
      - { label: Jobs redelivered, value: $worker.redelivered }
    challenge:
      goals:
        - title: Lose a job by killing the worker.
          when: $mode == 'auto' and $worker.received > $worker.done + $worker.holds
        - title: Kill the worker during a job, and still get that job done.
          when: $worker.redelivered > 0 and $jobs.length == 0
      success: The broker keeps a message until it is acknowledged. If the connection closes first, it delivers the message again.
      solution:
        - { do: press, control: send }
        - { do: press, control: kill }
        - { do: set, control: mode, to: manual }
        - { do: press, control: send }
        - { do: press, control: kill }
        - { do: pause, for: 7 seconds }
