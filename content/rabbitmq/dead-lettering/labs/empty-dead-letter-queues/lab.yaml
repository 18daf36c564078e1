id: empty-dead-letter-queues
title: "Incident: hundreds of failures, and no dead letters"
brief: |
  The workers’ logs show that they reject some orders and some refunds. But `orders.dead` and `refunds.dead` have been
  empty since they were created, and nobody can find the rejected messages.

  The shop publishes to the topic exchange `shop`, with keys such as `order.north` and `refund.west`. New regions are
  added often. The queues `orders` and `refunds` are in use and have a backlog, so you must keep them and all their
  messages.

  You can change `topology.js` and `policies.sh`, which run in that order. Make each rejected order arrive in
  `orders.dead`, and each rejected refund in `refunds.dead`, and stay there. Neither queue may receive the other’s
  messages.
hints:
  - Run it, and follow a rejected message to its end. It does reach an exchange. With which routing key?
  - >-
    A dead letter keeps the routing key that it was published with, unless its queue sets another. Either change the
    key, or make the bindings match it.
  - >-
    Add `"dead-letter-routing-key": "orders"` to the policy for `orders`, and do the same for `refunds`. Or dead-letter
    to a topic exchange, with the bindings `order.*` and `refund.*`.
debrief: |
  A dead letter is published again, and is routed like any other message. It keeps its routing key unless its queue
  gives it another, and if no binding matches, it is dropped without an error. Test a dead-letter route by rejecting a
  message and finding it at the other end.

noun: order
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 2

data:
  # The last order and the last refund are from regions that open after the fix. The others are the backlog.
  - { name: orderFates, is: list, of: [true, true, false, false], shuffle: true }
  - name: orders
    is: records
    for: [$orderFates, false]
    fields:
      - { name: id, is: id, prefix: order }
      - { name: key, is: id, prefix: order.region }
      - { name: valid, is: value, value: $item }
  - { name: refundFates, is: list, of: [true, true, false, false], shuffle: true }
  - name: refunds
    is: records
    for: [$refundFates, false]
    fields:
      - { name: id, is: id, prefix: refund }
      - { name: key, is: id, prefix: refund.region }
      - { name: valid, is: value, value: $item }
  - { name: late, is: list, of: [$orders.4, $refunds.4] }
  - { name: backlog, is: list, of: [$orders, $refunds], except: $late }

story:
  - do: arrange
    label: Declare `shop`, `orders` and `refunds`
    actions:
      - { do: declareExchange, exchange: shop, type: topic }
      - { do: declareQueue, queue: orders }
      - { do: declareQueue, queue: refunds }
      - { do: bindQueue, queue: orders, exchange: shop, key: order.* }
      - { do: bindQueue, queue: refunds, exchange: shop, key: refund.* }
  - do: runPeer
    peer: shop
    label: A backlog builds up
    actions:
      - { do: publish, items: $backlog, exchange: shop, key: $item.key }
  - { do: run, program: topology }
  - { do: runCommands, file: policies.sh }
  - do: runPeer
    peer: shop
    label: New regions open
    actions:
      - { do: publish, items: $late, exchange: shop, key: $item.key }
  - do: runPeer
    forEach: [orders, refunds]
    peer: $each-worker
    actions:
      - { do: consume, queue: $each, rejectIf: not $item.valid }

goals:
  - id: orders
    title: The rejected orders are in `orders.dead`
    checks:
      - { queue: orders.dead, check: holds, items: $orders, where: not $item.valid, from: shop, deadLettered: rejected }
      - { queue: orders.dead, check: keepsMessages }
      - { queue: orders.dead, check: has, settings: { durable: true } }
  - id: refunds
    title: The rejected refunds are in `refunds.dead`
    checks:
      - queue: refunds.dead
        check: holds
        items: $refunds
        where: not $item.valid
        noun: refund
        from: shop
        deadLettered: rejected
      - { queue: refunds.dead, check: keepsMessages }
      - { queue: refunds.dead, check: has, settings: { durable: true } }
  - id: undisturbed
    title: The workers get their whole backlog
    checks:
      - { program: orders-worker, check: wasGiven, items: $orders }
      - { program: refunds-worker, check: wasGiven, items: $refunds, noun: refund }
      - { queue: orders, check: keepsMessages }
      - { queue: refunds, check: keepsMessages }
