id: orders-survive
title: Make the orders survive
brief: |
  Last night the broker was restarted for an upgrade. The queue `orders` came back, but every order in it was gone.

  `checkout.js` reads a list of orders from `input.json` and publishes each one, as JSON, to `orders`. That is a durable
  classic queue. It belongs to the warehouse, so do not change it.

  Your program runs twice, with different orders. After the first run, the broker is restarted. During the second run,
  the broker’s disk is slow, and the broker crashes as soon as your program exits. Change `checkout.js` so that no order
  is lost, and so that it exits only after the broker has confirmed them all.
hints:
  - Run it as it is, and read why the first goal is missed. The queue is durable. What about the messages?
  - >-
    A classic queue keeps a message through a restart only if it was published as persistent (delivery mode 2). In
    amqplib, pass `{ persistent: true }` as the third argument of `sendToQueue`. In pika, pass
    `pika.BasicProperties(delivery_mode=2)`.
  - >-
    A crash gives the broker no time to finish writing. In amqplib, open the channel with `createConfirmChannel()`, and
    `await channel.waitForConfirms()` before you close it. In pika, call `channel.confirm_delivery()` first, and each
    publish waits.

noun: order
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 3

data:
  - { name: more, is: range, when: "the morning has {} more orders", min: 0, max: 120 }
  - { name: morning, is: orders, min: 5 + $more, max: 8 + $more }
  - { name: evening, is: orders, min: 3, max: 5 }
  - { name: write, is: duration, when: "the slow disk takes {} for a write", min: 90 seconds, max: 10 minutes }

story:
  - do: arrange
    label: The warehouse declares `orders`
    actions:
      - { do: declareQueue, queue: orders, type: classic }
  - { do: run, program: checkout, input: $morning, within: 5 minutes, label: Run `checkout` with the morning’s orders }
  - do: restartBroker
  - { do: checkpoint, name: restarted }
  - { do: slowDisk, write: $write }
  - { do: run, program: checkout, input: $evening, within: 1 hour, label: Run `checkout` with the evening’s orders }
  - do: crashBroker

goals:
  - id: kept
    title: The morning’s orders are still there after the restart
    checks:
      - { queue: orders, check: holds, items: $morning, at: restarted }
      - { queue: orders, check: keepsMessages }
  - id: confirmed
    title: The broker confirms every order before `checkout` ends
    checks:
      - { program: checkout, check: hadConfirmed, items: [$morning, $evening] }
      - { program: checkout, check: finished }
  - id: crash-safe
    title: Every order is still there after the crash
    checks:
      - { queue: orders, check: holds, items: [$morning, $evening] }
  - id: same-queue
    title: The warehouse’s queue is left as it was
    checks:
      - { queue: orders, check: wasKept }
