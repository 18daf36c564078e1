id: route-the-events
title: Route the events
brief: |
  The shop publishes to the topic exchange `shop.events`. Every routing key has three words: a subject, what happened
  to it, and a region, as in `order.paid.eu` or `refund.requested.us`. New words appear all the time.

  `topology.js` runs once, before the shop. It already gives `shipping` the paid orders. Add three durable queues,
  and bind each so that it gets what it needs and nothing else.

  `eu-tax` needs every event from the region `eu`.

  `support` needs every event whose subject is `refund`, and every `order` that was `cancelled`.

  `archive` needs everything.
hints:
  - Write each requirement as a pattern of three words, with `*` for any word that does not matter.
  - One pattern cannot say “or”, but one queue can have several bindings.
  - "`support` needs both `refund.*.*` and `order.cancelled.*`. `#` alone matches every key."

noun: event
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 3

data:
  - { name: elsewhere, is: pick, from: [us, uk, jp, br, in, za] }
  - { name: campaign, is: id, prefix: campaign }
  - { name: stage, is: id, prefix: stage }
  - { name: zone, is: id, prefix: zone }
  - { name: otherZone, is: id, prefix: zone }
  - name: usualKeys
    is: list
    shuffle: true
    of:
      - order.placed.eu
      - order.placed.$elsewhere
      - order.paid.eu
      - order.paid.$elsewhere
      - order.cancelled.eu
      - order.cancelled.$elsewhere
      - refund.requested.eu
      - refund.requested.$elsewhere
      - refund.paid.eu
      - refund.paid.$elsewhere
      - $(campaign).cancelled.eu
      - refund.$stage.$elsewhere
      - order.paid.$zone
      - order.cancelled.$otherZone
  - { name: hasNewWords, is: sometimes, when: there is a new word in every position of a key }
  - { name: subject, is: id, prefix: topic }
  - { name: verb, is: id, prefix: stage }
  - { name: region, is: id, prefix: zone }
  - name: newStarts
    is: list
    if: $hasNewWords
    of: [$subject.$verb, $(subject).paid, order.$verb, refund.$verb, refund.cancelled]
  - { name: newInEu, is: list, of: $newStarts, as: $(item).eu }
  - { name: newElsewhere, is: list, of: $newStarts, as: $item.$region }
  - { name: hasMisplaced, is: sometimes, when: a known word appears in another position of a key }
  - name: misplaced
    is: list
    if: $hasMisplaced
    of: [order.refund.us, eu.expanded.us, order.eu.us, invoice.paid.order, cancelled.order.us]
  - name: events
    is: records
    for: [$usualKeys, $newInEu, $newElsewhere, $misplaced]
    fields:
      - { name: id, is: id, prefix: event }
      - { name: key, is: value, value: $item }

story:
  - { do: run, program: topology }
  - do: runPeer
    peer: shop
    label: The shop publishes its events
    actions:
      - { do: publish, items: $events, exchange: shop.events, key: $item.key, every: 50 ms }

goals:
  - id: shipping
    title: "`shipping` gets the paid orders"
    checks:
      - { queue: shipping, check: has, settings: { durable: true } }
      - { queue: shipping, check: holds, items: $events, where: "startsWith($item.key, 'order.paid.')", from: shop }
      - { queue: shipping, check: keepsMessages }
  - id: eu-tax
    title: "`eu-tax` gets everything from `eu`"
    checks:
      - { queue: eu-tax, check: has, settings: { durable: true } }
      - { queue: eu-tax, check: holds, items: $events, where: "endsWith($item.key, '.eu')", from: shop }
      - { queue: eu-tax, check: keepsMessages }
  - id: support
    title: "`support` gets refunds and cancelled orders"
    checks:
      - { queue: support, check: has, settings: { durable: true } }
      - queue: support
        check: holds
        items: $events
        where: startsWith($item.key, 'refund.') or startsWith($item.key, 'order.cancelled.')
        from: shop
      - { queue: support, check: keepsMessages }
  - id: archive
    title: "`archive` gets everything"
    checks:
      - { queue: archive, check: has, settings: { durable: true } }
      - { queue: archive, check: holds, items: $events, from: shop }
      - { queue: archive, check: keepsMessages }
