id: lose-everything
title: Lose every node, and recover
brief: |
  This afternoon all three nodes will lose their disks, and three empty nodes will replace them. Prepare for that, and
  then recover.

  `backup.sh` runs the night before, and `restore.sh` runs on the new cluster. Both contain `rabbitmqctl` commands. A
  file that the first writes is stored outside the cluster, where the second can read it. Afterwards, every exchange,
  queue, binding and policy must be as it was. Other teams often add their own, so you cannot know them all in advance.

  Then `replay.js` runs. Its `input.json` comes from the shop’s database: `orders` lists all of today’s orders, and
  `packed` lists the ids of the finished ones. The unfinished orders must be back in the queue `packing`, once each, as
  JSON. The shop sends orders to that queue through the exchange `sales`, with the key `placed`. Exit only after the
  broker has confirmed them.
hints:
  - >-
    There are two things to bring back, from two places: the definitions from a file, and the messages from the database.
  - >-
    `rabbitmqctl export_definitions FILE` writes the definitions, and `rabbitmqctl import_definitions FILE` makes them
    again. Which must be done before the disaster?
  - >-
    Definitions hold no messages. In `replay.js`, skip each order whose id is in `packed`, publish the others, and wait
    for the confirms.

noun: order
nodes: 3
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 8000 }
plays: 3

data:
  - { name: more, is: range, when: "the day has {} more orders", min: 0, max: 120 }
  - { name: usual, is: orders, min: 6 + $more, max: 9 + $more }
  - { name: shuffled, is: list, of: $usual, shuffle: true }
  - { name: few, is: random, min: 2, max: 3 }
  - name: finished
    is: oneOf
    when: the packer has finished {}
    choices: [a few of the orders, no order, every order but the first, order-170 but not order-17]
  - name: alike
    is: list
    of: [{ id: order-17, product: kale, quantity: 2 }, { id: order-170, product: hay, quantity: 1 }]
    if: $finished == 'order-170 but not order-17'
  - { name: longerId, is: list, of: $alike, where: $index > 0 }
  - { name: orders, is: list, of: [$usual, $alike] }
  - { name: aFew, is: list, of: $shuffled, first: $few, if: $finished == 'a few of the orders' }
  - { name: nearlyAll, is: list, of: $orders, where: $index > 0, if: $finished == 'every order but the first' }
  - { name: packed, is: list, of: [$aFew, $nearlyAll, $longerId] }
  - { name: packedIds, is: list, of: $packed, as: $item.id }
  - { name: lost, is: list, of: $orders, except: $packed }
  - { name: returned, is: orders, min: 1 }
  - { name: desk, is: id, prefix: returns-desk }
  - { name: hundreds, is: random, min: 10, max: 90 }
  - { name: limit, is: value, value: $(100 * $hundreds) }

story:
  - do: arrange
    label: The teams declare their queues and bindings
    actions:
      - { do: declareExchange, exchange: sales, type: direct }
      - { do: declareQueue, queue: packing, type: quorum }
      - { do: bindQueue, queue: packing, exchange: sales, key: placed }
      - { do: declareQueue, queue: $desk, type: quorum }
      - { do: bindQueue, queue: $desk, exchange: sales, key: returned }
  - do: rabbitmqctl
    label: An operator adds a policy
    lines: |
      rabbitmqctl set_policy packing-limit '^packing$' '{"max-length": $limit}' --apply-to queues
  - { do: runCommands, file: backup.sh, label: The nightly job runs `backup.sh` }
  - do: runPeer
    peer: shop
    label: The shop takes the day’s orders
    actions:
      - { do: publish, items: [$packed, $lost], exchange: sales, key: placed }
  - do: runPeer
    peer: packer
    label: The packer finishes some of them
    actions:
      - { do: consume, queue: packing, count: count($packed) }
  - { do: loseDisk, node: $each, forEach: [1, 2, 3] }
  - { do: startNode, node: $each, forEach: [1, 2, 3], label: "A new, empty node $each starts" }
  - { do: runCommands, file: restore.sh }
  - do: run
    program: replay
    input: { orders: $orders, packed: $packedIds }
    within: 1 minute + 2 seconds * count($orders)
  - { do: checkpoint, name: recovered }
  - do: runPeer
    peer: shop
    label: The shop reopens, and a customer returns something
    actions:
      - { do: publish, items: $returned, exchange: sales, key: returned }

goals:
  - id: definitions
    title: The queues, bindings and policy are back as they were
    checks:
      - queue: packing
        check: has
        settings: { type: quorum, maxLength: $limit }
        advice: Export the definitions before the disaster. Only that file lists everything that the broker had.
      - { queue: $desk, check: has, settings: { type: quorum } }
      - { queue: $desk, check: holds, items: $returned, noun: return, from: shop }
  - id: messages
    title: The unpacked orders are back in `packing`, and no others
    checks:
      - queue: packing
        check: holds
        items: $lost
        at: recovered
        allowOthers: true
        allowDuplicates: true
        advice: Definitions hold no messages, so these have to be published again.
      - { queue: packing, check: holds, items: $lost, at: recovered, advice: That customer would get two parcels. }
      - { queue: packing, check: keepsMessages, upTo: $limit, at: recovered }
  - id: confirmed
    title: The broker confirms them before `replay` ends
    checks:
      - { program: replay, check: hadConfirmed, items: $lost, allowOthers: true }
      - { program: replay, check: finished }
