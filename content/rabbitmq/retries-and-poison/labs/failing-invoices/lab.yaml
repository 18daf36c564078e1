id: failing-invoices
title: "Incident: a few invoices leave no trace"
brief: |
  Every month, a few invoices are never produced. The broker confirmed them into `invoices`, a quorum queue with no TTL
  and no length limit. The renderer’s authors say that it never discards an invoice: when it fails, it always requeues
  the message. Its log shows short bursts of errors, which stop by themselves.

  You cannot change the renderer, and `invoices` has a backlog. You can change `topology.js` and `policies.sh`, which
  run in that order.

  Some invoices fail twice and then succeed. Those must still be rendered, however long the backlog is. An invoice that
  keeps failing may be tried at most 5 times, and must then be kept in `invoices.failed`. The operations team’s rule,
  which is in `policies.sh` now, must still apply to the queue.
hints:
  - Run it, and follow an invoice that is not rendered. Count its deliveries. Who removes it in the end?
  - >-
    A quorum queue has a delivery limit even if you do not set one. A message that goes over it is dead-lettered, or is
    dropped if there is no dead-letter exchange. A limit of N allows N + 1 deliveries.
  - >-
    Only one policy applies to a queue, so add to the one that is there: `"delivery-limit": 4`, and a dead-letter
    exchange that leads to `invoices.failed`.
debrief: |
  The renderer never discarded an invoice. The broker did, when the invoice went over the quorum queue’s default
  delivery limit of 20. Without a dead-letter exchange, such a message is lost with no error, so give every quorum queue
  a dead-letter exchange.

noun: invoice
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 2

data:
  - name: good
    is: records
    min: 1
    max: 2
    fields: &invoice
      - { name: id, is: id, prefix: invoice }
      - { name: cents, is: random, min: 500, max: 9000 }
  - { name: flaky, is: records, min: 1, max: 2, fields: *invoice }
  - { name: poison, is: records, min: 1, max: 2, fields: *invoice }
  - { name: all, is: list, of: [$good, $flaky, $poison], shuffle: true }
  - { name: flakyIds, is: list, of: $flaky, as: $item.id }
  - { name: poisonIds, is: list, of: $poison, as: $item.id }

story:
  - do: arrange
    label: Declare `invoices`
    actions:
      - { do: declareQueue, queue: invoices, type: quorum }
  - do: runPeer
    peer: billing
    label: A backlog builds up
    actions:
      - { do: publish, items: $all, key: invoices }
  - { do: run, program: topology }
  - { do: runCommands, file: policies.sh }
  - do: runPeer
    peer: renderer
    within: 5 seconds
    actions:
      - do: consume
        queue: invoices
        prefetch: 1
        work: 20 ms
        requeueIf: contains($poisonIds, $item.id) or (contains($flakyIds, $item.id) and $tries < 3)

goals:
  - id: rendered
    title: Every invoice that can be rendered is rendered
    checks:
      - { program: renderer, check: acked, items: [$good, $flaky] }
      - queue: invoices
        check: has
        without: [messageTtl, expires, maxLength]
        advice: With that setting, good invoices would be lost when the backlog is long.
  - id: kept
    title: The others are kept in `invoices.failed`
    checks:
      - { queue: invoices.failed, check: holds, items: $poison, from: billing, deadLettered: delivery_limit }
      - { queue: invoices.failed, check: keepsMessages }
      - { queue: invoices.failed, check: has, settings: { durable: true } }
  - id: bounded
    title: No invoice is tried more than five times
    checks:
      - { queue: invoices, check: delivered, items: $all, atMost: 5 }
  - id: rule-kept
    title: The operations team’s rule still applies
    checks:
      - { queue: invoices, check: has, settings: { maxLengthBytes: 50000000, overflow: reject-publish } }
