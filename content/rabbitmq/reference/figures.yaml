figures:
  - id: try-a-declaration
    title: Will the broker accept it?
    alt: A program declares a queue with the type and flags that you choose. The broker accepts the declaration, or says why it does not.
    release: $release
    queues:
      - name: orders
        declaredBy: app
        type: $type
        durable: $isDurable
        exclusive: $isExclusive
        autoDelete: $isAutoDelete
    clients:
      - name: app
        reconnects: false
        publishes: { key: orders }
    controls:
      - is: choice
        name: release
        label: Release
        options: [{ value: "4.2" }, { value: "4.3" }]
      - is: choice
        name: type
        label: Queue type
        options: [{ value: classic }, { value: quorum }, { value: stream }]
        restarts: true
      - { is: switch, name: isDurable, label: Durable, value: true, restarts: true }
      - { is: switch, name: isExclusive, label: Exclusive, restarts: true }
      - { is: switch, name: isAutoDelete, label: Auto-delete, restarts: true }
    challenge:
      goals:
        - { title: Find a flag that a quorum queue refuses., when: $type == 'quorum' and $app.refusals > 0 }
        - {
            title: Find a classic queue that 4.3 refuses.,
            when: $release == '4.3' and $type == 'classic' and $app.refusals > 0,
          }
        - {
            title: Declare a queue on 4.3 that is not durable.,
            when: $release == '4.3' and not $isDurable and $orders.exists,
          }
      success: Quorum queues and streams must be durable and shared. From 4.3, by default, a classic queue that is not durable must be exclusive.
      solution:
        - { do: set, control: isDurable, to: false }
        - { do: set, control: type, to: quorum }
        - { do: set, control: type, to: classic }
        - { do: set, control: release, to: "4.3" }
        - { do: set, control: isExclusive, to: true }
        - { do: pause, for: 1 second }
