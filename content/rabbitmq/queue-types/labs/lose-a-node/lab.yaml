id: lose-a-node
title: Lose a node, and keep trading
brief: |
  The shop has moved to a cluster of three nodes, and expects to keep working if any one of them fails. This lab tests
  that. The shop publishes each order to the fanout exchange `sales`, and `topology.js` binds two queues to it.

  `shipments` is a work queue. The packer takes each order once and acknowledges it, and then the order should be
  removed.

  `ledger` keeps a history. `audit.js` runs long after the orders arrived, and then runs again. Each time, it must read
  every order, in order, starting with the first. The audits are tested with up to 150 orders. Neither queue may drop an
  order, however many there are or however long they wait.

  Halfway through the day a node is killed, and it stays down. It could be any of the three, so connect to the one that
  `AMQP_URL` names. Give each queue the right type for its job, and make `audit.js` read the whole ledger. Keep the
  queue names.
hints:
  - >-
    Run it as it is. Which node do the two queues live on? A cluster shares the definition of a classic queue, but not
    its messages.
  - >-
    Two types are replicated. One removes a message once it is acknowledged, and the other keeps it for the next reader.
    Choose with the argument `x-queue-type`.
  - >-
    Make `shipments` a `quorum` queue and `ledger` a `stream`. A stream's consumer needs a prefetch, and starts at the
    end unless you consume with the argument `x-stream-offset` set to `first`.

noun: order
nodes: 3
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 3

data:
  - { name: more, is: range, when: "the shop has {} more orders", min: 0, max: 138 }
  - { name: before, is: orders, min: 3 + $more, max: 6 + $more }
  - { name: after, is: orders, min: 3, max: 6 }
  - { name: orders, is: list, of: [$before, $after] }
  - { name: dead, is: oneOf, when: "node {} is the one that is killed", choices: [1, 2, 3] }
  - { name: lull, is: duration, when: "the audits come {} later", min: 1 second, max: 365 days }

story:
  - do: arrange
    label: The shop declares the exchange `sales`
    actions:
      - { do: declareExchange, exchange: sales, type: fanout }
  - { do: run, program: topology, label: Run `topology` on node 1 }
  - do: runPeer
    peer: shop
    label: The shop publishes some orders
    actions:
      - { do: publish, items: $before, exchange: sales }
  - { do: killNode, node: $dead, label: Kill one node }
  - do: runPeer
    peer: shop
    label: The shop publishes more, through another node
    actions:
      - { do: publish, items: $after, exchange: sales }
  - do: runPeer
    peer: packer
    label: The packer works through `shipments`
    actions:
      - { do: consume, queue: shipments }
  - { do: advance, by: $lull, label: Time passes }
  # One on each of the nodes that are left.
  - { do: run, program: audit, as: first-audit, node: $dead % 3 + 1, label: Run `audit` as `first-audit` }
  - { do: run, program: audit, as: second-audit, node: ($dead + 1) % 3 + 1, label: Run `audit` as `second-audit` }

goals:
  - id: still-trading
    title: The shop’s orders are confirmed with a node down
    checks:
      - { program: shop, check: hadConfirmed, items: $orders }
  - id: all-shipped
    title: The packer finishes every order, old and new
    checks:
      - { program: packer, check: acked, items: $orders }
      - { queue: shipments, check: keepsMessages }
  - id: replayed
    title: Both audits read every order, from the first
    checks:
      - { program: first-audit, check: wasGiven, items: $orders, inOrder: true }
      - { program: second-audit, check: wasGiven, items: $orders, inOrder: true }
  - id: history-kept
    title: Reading the ledger does not remove its orders
    checks:
      - { queue: ledger, check: has, settings: { type: stream } }
      - { queue: ledger, check: holds, items: $orders, from: shop }
      - { queue: ledger, check: keepsMessages }
