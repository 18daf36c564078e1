id: stalled-payouts
title: "Incident: one node died, and payouts stopped"
brief: |
  One node of three failed last night. The queue `payouts` is replicated, and the other two nodes kept running. But the
  payroll program stopped responding, with no error, and the bank got nothing until the node was repaired. No messages
  were lost.

  The queue will now be created again by `topology.js`. Change that file so that payroll gets its confirms, and the bank
  gets its payouts, when any one node fails. No payout may be lost, however many are waiting and however long they wait.
  Keep the queue’s name.
hints:
  - Run it, and look at the queue after the kill. Which nodes have a member of it?
  - A quorum queue needs more than half of its own members. The number of nodes in the cluster does not matter.
  - With two members, a majority is both of them. Ask for three, or remove the argument, because three is the default.
debrief: |
  A quorum queue works while more than half of its own members are running. With two members it needs both, so it is
  less available than a queue on one node. Three members survive the loss of any one.

noun: payout
nodes: 3
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 2

data:
  - { name: dead, is: oneOf, when: "node {} is the one that dies", choices: [1, 2, 3] }
  - { name: earlySales, is: orders, min: 3, max: 5 }
  - name: before
    is: records
    for: $earlySales
    fields: &payout
      - { name: id, is: id, prefix: payout }
      - { name: product, is: value, value: $item.product }
      - { name: quantity, is: value, value: $item.quantity }
  - { name: lateSales, is: orders, min: 3, max: 5 }
  - { name: after, is: records, for: $lateSales, fields: *payout }

story:
  - { do: run, program: topology, label: Run `topology` on node 1 }
  - do: runPeer
    peer: payroll
    label: Payroll publishes some payouts
    actions:
      - { do: publish, items: $before, key: payouts }
  - { do: killNode, node: $dead, label: Kill one node }
  - do: runPeer
    peer: payroll
    label: Payroll publishes more, through a node that is running
    within: 10 seconds
    actions:
      - { do: publish, items: $after, key: payouts }
  - do: runPeer
    peer: bank
    label: The bank works through `payouts`
    within: 10 seconds
    actions:
      - { do: consume, queue: payouts }

goals:
  - id: accepted
    title: Payroll’s payouts are confirmed with a node down
    checks:
      - { program: payroll, check: hadConfirmed, items: [$before, $after] }
  - id: paid
    title: The bank finishes every payout, old and new
    checks:
      - { program: bank, check: acked, items: [$before, $after] }
      - { queue: payouts, check: keepsMessages }
