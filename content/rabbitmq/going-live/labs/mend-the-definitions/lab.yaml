id: mend-the-definitions
title: Mend the definitions before launch
brief: |
  A shop goes live next week on a cluster of three nodes. `definitions.json` is imported into the empty broker. The shop publishes
  each order to the exchange `orders` with the key `order.paid`, and both `shipping` and `invoices` must get it.

  Change the file so that no confirmed order can be lost, however long it waits:

  Any one node may be lost for good, with its disk.

  `shipping` and `invoices` each have a limit of 20 waiting orders, and refuse more.

  An order that a worker rejects goes to `parked`, even if a node fails just then. `parked` has no limit of any kind: an order stays there
  however often somebody looks at it and puts it back.
hints:
  - >-
    Copy the text into a file, and open it at `/playground/topology` or give it to `warren probe`. Mend one finding marked “Lost” at a time.
  - >-
    Only the policy with the highest priority applies to `shipping`. And a dead letter keeps the key `order.paid` unless you set another,
    while `parked` is bound with the key `parked`.
  - >-
    Make all three queues quorum queues. Give `shipping` and `invoices` one policy with `max-length`, `overflow`,
    `dead-letter-exchange`, `dead-letter-routing-key` and `dead-letter-strategy`. Give `parked` a `delivery-limit` of -1.
debrief: |
  The broker accepted the first file without a warning, and every mistake in it shows only on a bad day. That is why it is worth probing your
  definitions on every change. The probe still says that `parked` grows without bound: put an alert on its length.
noun: order
nodes: 3
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 100 }
plays: 1

data:
  - { name: refused, is: orders, min: 2 }
  - { name: waiting, is: orders, min: 3, max: 4 }
  - { name: flood, is: orders, min: 24 }
  - { name: node, is: oneOf, when: "node {} is the one that is lost", choices: [1, 2, 3] }
  - { name: queues, is: list, of: [shipping, invoices] }

story:
  - { do: rabbitmqctl, label: Import `definitions.json`, lines: rabbitmqctl import_definitions definitions.json }
  - do: runPeer
    peer: shop
    label: The shop publishes some orders
    actions:
      - { do: publish, items: [$refused, $waiting], exchange: orders, key: order.paid }
  - do: runPeer
    peer: worker
    label: A worker rejects one order from each queue
    actions:
      - { do: consume, queue: shipping, prefetch: 1, count: 2, rejectIf: $item.id == $refused.0.id }
      - { do: consume, queue: invoices, prefetch: 1, count: 2, rejectIf: $item.id == $refused.1.id }
  - { do: advance, by: 1 second }
  - { do: checkpoint, name: rejected }
  - do: runPeer
    peer: shop
    label: A sale brings a flood of orders
    actions:
      - { do: publish, items: $flood, exchange: orders, key: order.paid, every: 20 ms }
  - { do: checkpoint, name: flooded }
  - { do: loseDisk, node: $node, label: One node is lost for good }
  - { do: advance, by: 2 seconds }

goals:
  - id: parked
    title: A rejected order reaches `parked`, and is safe on its way
    checks:
      - { program: rabbitmqctl, check: ranCleanly }
      - queue: parked
        check: holds
        items: $refused
        deadLettered: rejected
        at: rejected
        advice: Check which one policy applies to each queue, and which routing key its dead letters have.
      - forEach: $queues
        queue: $each
        check: has
        settings: { deadLetterStrategy: at-least-once }
        at: rejected
        advice: Otherwise a node that fails at that moment loses the dead letter. This needs a quorum queue with `reject-publish`.
  - id: flood
    title: In a flood, new orders are refused and old ones are kept
    checks:
      - { forEach: $queues, queue: $each, check: holds, items: $waiting, allowOthers: true, at: flooded }
      - {
          forEach: $queues,
          queue: $each,
          check: has,
          settings: { maxLength: 20, overflow: reject-publish },
          at: flooded,
        }
  - id: node-lost
    title: Every queue outlives any one node
    checks:
      - forEach: [$queues, parked]
        queue: $each
        check: hasMembers
        atLeast: 3
        at: flooded
      - { queue: parked, check: has, settings: { type: quorum } }
      - { forEach: $queues, queue: $each, check: has, settings: { type: quorum } }
  - id: stays
    title: No order is removed because it waits, or is put back
    checks:
      - { forEach: $queues, queue: $each, check: keepsMessages, upTo: 20, at: flooded }
      - { queue: parked, check: keepsMessages, at: flooded }
      - queue: parked
        check: has
        without: [deliveryLimit]
        at: flooded
        advice: A quorum queue drops a message that has been put back more than 20 times, unless its delivery limit is -1.
