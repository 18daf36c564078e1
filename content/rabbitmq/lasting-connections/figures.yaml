figures:
  - id: frozen-worker
    title: A worker that goes silent
    alt: Two workers share a queue of jobs. You can freeze one of them, and choose its heartbeat timeout. The job that it holds stays with it until the broker closes its connection.
    speed: 3
    queues:
      - { name: jobs }
    clients:
      - name: shop
        publishes: { key: jobs, every: 3 seconds }
      - name: worker-a
        heartbeat: $heartbeat
        consumes: { queue: jobs, work: 5 seconds }
      - name: worker-b
        consumes: { queue: jobs, work: 2500 ms }
    controls:
      - is: choice
        name: heartbeat
        label: Heartbeat timeout
        restarts: true
        options:
          - { value: 0, label: "Off" }
          - { value: 5000, label: 5 s }
          - { value: 20000, label: 20 s }
      - { is: button, name: freeze, label: Freeze worker-a, steps: [{ do: freeze, client: worker-a }] }
      - { is: button, name: thaw, label: Wake it up, steps: [{ do: thaw, client: worker-a }] }
    meters:
      - { label: Consumers that the broker counts, value: $jobs.consumers }
      - { label: Jobs requeued, value: $jobs.requeued }
    challenge:
      goals:
        - title: With heartbeats off, freeze worker-a, and watch its job stay stuck.
          when: $heartbeat == 0 and $worker_a.frozen
          for: 15 seconds
        - title: Get the broker to give a frozen worker’s job to worker-b.
          when: $worker_a.frozen and $worker_b.redelivered > 0
      hint: Choose a heartbeat timeout, and freeze worker-a again. The broker waits for two or three timeouts.
      success: Without heartbeats, the broker cannot tell a frozen worker from a busy one. With them, it closes the connection and requeues the job.
      solution:
        - { do: press, control: freeze }
        - { do: pause, for: 18 seconds }
        - { do: set, control: heartbeat, to: 5000 }
        - { do: press, control: freeze }
        - { do: pause, for: 24 seconds }
