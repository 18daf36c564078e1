figures:
  - id: frozen-worker
    title: A worker that goes silent
    alt: Two workers, ann and ben, share a queue. You can freeze ann, and choose its heartbeat timeout.
    speed: 3
    queues:
      - { name: jobs }
    clients:
      - name: shop
        publishes: { key: jobs, every: 3 seconds }
      - name: ann
        heartbeat: $heartbeat
        consumes: { queue: jobs, work: 5 seconds }
      - name: ben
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
      - { is: button, name: freeze, label: Freeze ann, steps: [{ do: freeze, client: ann }] }
      - { is: button, name: thaw, label: Wake ann up, steps: [{ do: thaw, client: ann }] }
    meters:
      - { label: Consumers that the broker counts, value: $jobs.consumers }
      - { label: Jobs requeued, value: $jobs.requeued }
    challenge:
      goals:
        - title: With heartbeats off, freeze ann, and watch its job stay stuck.
          when: $heartbeat == 0 and $ann.frozen
          for: 15 seconds
        - title: Get the broker to give a frozen worker’s job to ben.
          when: $ann.frozen and $ben.redelivered > 0
      hint: Choose a heartbeat timeout, and freeze ann again. The broker waits for two or three timeouts.
      success: Without heartbeats, the broker cannot tell a frozen worker from a busy one. With them, it closes the connection and requeues the job.
      solution:
        - { do: press, control: freeze }
        - { do: pause, for: 18 seconds }
        - { do: set, control: heartbeat, to: 5000 }
        - { do: press, control: freeze }
        - { do: pause, for: 24 seconds }
