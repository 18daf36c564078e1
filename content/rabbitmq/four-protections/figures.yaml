figures:
  - id: three-disasters
    title: Safe from what?
    alt: Three persistent payments wait in a durable queue on a cluster of three nodes. You choose the type of queue, and then a disaster.
    nodes: 3
    queues:
      - { name: payments, type: $type }
    clients:
      - name: shop
        publishes: { key: payments }
    start:
      - { do: publish, client: shop, copies: 3, every: 0 }
    controls:
      - is: choice
        name: type
        label: Queue type
        options: [{ value: classic }, { value: quorum }]
      - { is: button, name: restart, label: Restart all, steps: [{ do: restartBroker }] }
      - { is: button, name: burn, label: Destroy disk 1, steps: [{ do: loseDisk, node: 1 }] }
      - { is: button, name: purge, label: Purge by mistake, steps: [{ do: rabbitmqctl, lines: purge_queue payments }] }
    challenge:
      goals:
        - { title: Lose payments that are durable and persistent., when: $payments.lost > 0 }
        - title: Destroy the disk of node 1, and keep all three payments.
          when: $broker.disksLost > 0 and $payments.available and $payments.ready == 3
        - { title: Lose payments that are on three nodes., when: $type == 'quorum' and $payments.dropped > 0 }
      success: Persistence survives a restart, and replication survives a lost disk. A mistake is replicated too, so only a copy outside the cluster survives that.
      solution:
        - { do: press, control: burn }
        - { do: set, control: type, to: quorum }
        - { do: press, control: burn }
        - { do: pause, for: 1 second }
        - { do: press, control: purge }
        - { do: pause, for: 1 second }
