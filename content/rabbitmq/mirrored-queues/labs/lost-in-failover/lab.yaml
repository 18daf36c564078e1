id: lost-in-failover
title: "Incident: three copies, but the orders were still lost"
brief: |
  This cluster runs RabbitMQ 3.13, and `orders` is mirrored to all three nodes. On Saturday, while a backlog was
  waiting, nodes 2 and 3 were stopped for patching, one after the other, and both started again normally. On Sunday node
  1 failed. After the failover, the queue had Sunday’s orders, but none of the older ones. All of them had been
  persistent and confirmed.

  The lab repeats that weekend. `policy.sh` runs before it, and `node-is-back.sh` runs each time that a patched node has
  started. Both contain `rabbitmqctl` commands. Change either file, so that the packer gets every order while node 1 is
  still down, however many orders there are and however long they have waited.
hints:
  - >-
    Add the columns `slave_pids` and `synchronised_slave_pids` to the listing in `node-is-back.sh`, run it, and compare
    them. `slave` is the old word for a mirror.
  - >-
    A mirror that returns starts empty. It is given new messages, but not the backlog, unless something synchronises it.
  - 'Add `"ha-sync-mode": "automatic"` to the policy, or run `rabbitmqctl sync_queue orders` when a node is back.'
debrief: |
  A mirror that returns starts empty, and a cluster whose nodes are all running can still have only one copy of a
  backlog. During maintenance, wait until the mirrors are synchronised before you stop the next node. A quorum queue
  catches up by itself.

noun: order
nodes: 3
release: "3.13"
timing: { networkMs: 20, diskMs: 500 }
plays: 1

data:
  - { name: backlog, is: range, when: "Friday’s backlog has {} orders", min: 2, max: 120, usual: 5 }
  - { name: friday, is: orders, min: $backlog }
  - { name: sunday, is: orders, min: 2, max: 3 }

story:
  - { do: runCommands, file: policy.sh }
  - do: arrange
    label: The shop declares `orders` on node 1
    actions:
      - { do: declareQueue, queue: orders }
  - do: runPeer
    peer: shop
    label: Friday’s orders come in
    actions:
      - { do: publish, items: $friday, key: orders }
  - { do: stopNode, node: 2, label: Node 2 is stopped for patching }
  - { do: startNode, node: 2 }
  - { do: runCommands, file: node-is-back.sh }
  - { do: advance, by: 1 second }
  - { do: stopNode, node: 3, label: Node 3 is stopped for patching }
  - { do: startNode, node: 3 }
  - { do: runCommands, file: node-is-back.sh }
  - { do: advance, by: 1 second }
  - do: runPeer
    peer: shop
    label: Sunday’s orders come in
    actions:
      - { do: publish, items: $sunday, key: orders }
  - { do: killNode, node: 1 }
  - do: runPeer
    peer: packer
    label: The packer works through `orders`
    within: 10 seconds
    actions:
      - { do: consume, queue: orders }

goals:
  - id: carries-on
    title: The packer gets Sunday’s orders, with node 1 down
    checks:
      - program: packer
        check: acked
        items: $sunday
        allowOthers: true
        advice: There has to be a mirror that the policy allows to take over.
  - id: backlog-kept
    title: The packer gets Friday’s orders too
    checks:
      - { queue: orders, check: keepsMessages }
      - program: packer
        check: acked
        items: $friday
        allowOthers: true
        advice: A mirror that has been restarted has none of the backlog until it is synchronised.
