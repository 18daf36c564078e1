figures:
  - id: declare-again
    title: Declare a queue that exists
    alt: The queue `orders` is durable and has a limit of 6. A second program, `billing`, declares it again with the settings that you choose.
    queues:
      - name: orders
        durable: true
        arguments: { x-max-length: 6 }
    clients:
      - name: billing
        publishes: { key: orders }
    controls:
      - { is: slider, name: limit, label: "`x-max-length`", min: 2, max: 10, value: 10 }
      - { is: switch, name: isDurable, label: Durable, value: true }
      - { is: switch, name: isPassive, label: Passive }
      - is: button
        name: declare
        label: Declare
        steps:
          - {
              do: declareQueue,
              client: billing,
              queue: orders,
              durable: $isDurable,
              arguments: { x-max-length: $limit },
              if: not $isPassive,
            }
          - {
              do: declareQueue,
              client: billing,
              queue: orders,
              durable: $isDurable,
              arguments: { x-max-length: $limit },
              passive: true,
              if: $isPassive,
            }
    meters:
      - { label: Declarations accepted, value: $billing.declared }
      - { label: Channels closed by the broker, value: $billing.refusals }
    challenge:
      goals:
        - { title: "Declare it differently, and read the error.", when: $billing.refusals > 0 }
        - title: Have a declaration accepted that is not passive.
          when: $billing.accepted == 'declaration'
        - title: Check that the queue is there without describing it.
          when: $billing.accepted == 'passive'
      hint: The error names the setting that differs, and gives its current value.
      success: Declaring never changes a queue. It must match what is there, unless it is passive and only asks whether the queue exists.
      solution:
        - { do: press, control: declare }
        - { do: set, control: limit, to: 6 }
        - { do: press, control: declare }
        - { do: set, control: isPassive, to: true }
        - { do: press, control: declare }
        - { do: pause, for: 1 second }
