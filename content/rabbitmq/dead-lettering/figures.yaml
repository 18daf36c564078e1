figures:
  - id: route-a-dead-letter
    title: Where does a dead letter go?
    alt: A worker rejects every job. The queue sends rejected jobs to the exchange `dlx`, to which `parked` is bound with the key `failed`.
    envelopes: true
    exchanges:
      - { name: dlx, type: direct }
    queues:
      - name: jobs
        arguments:
          x-dead-letter-exchange: dlx
          x-dead-letter-routing-key: "$(if($deadKey == '', null, $deadKey))"
      - name: parked
        bindings: [{ exchange: dlx, key: failed }]
    clients:
      - name: shop
        publishes: { key: jobs, body: Job $n }
      - name: worker
        consumes: { queue: jobs, work: 900 ms, settle: reject }
    controls:
      - is: choice
        name: deadKey
        label: "`x-dead-letter-routing-key`"
        options: [{ value: "", label: not set }, { value: failed }]
      - { is: button, name: send, label: Send a job, steps: [{ do: publish, client: shop }] }
    challenge:
      goals:
        - { title: Lose a dead letter on its way., when: $broker.unroutable > 0 }
        - { title: Get a dead letter into `parked`., when: $parked.arrived > 0 }
        - { title: "Open it, and find out why it died.", when: $broker.opened.deaths }
      hint: A dead letter keeps its routing key, which here is `jobs`, unless the queue gives it another.
      success: A dead letter is published again, and needs a matching binding like any message. Its `x-death` header says where it died and why.
      solution:
        - { do: press, control: send }
        - { do: pause, for: 1.5 seconds }
        - { do: set, control: deadKey, to: failed }
        - { do: press, control: send }
        - { do: pause, for: 1.5 seconds }
        - { do: open, queue: parked }
