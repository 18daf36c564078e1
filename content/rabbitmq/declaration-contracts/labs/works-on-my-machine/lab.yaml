id: works-on-my-machine
title: "Incident: it works on my machine"
brief: |
  From your team: “The receipt service passes every test on my laptop, against a fresh broker. In staging it exits as
  soon as it starts, and payments are piling up.”

  `receipts.js` takes payments from `payments`, and publishes `receipt for payment-17` to `receipts` for each.
  The queue `payments` belongs to the billing team, who set it up in every environment.

  This lab runs in staging. Make the service work there, and lose no payment even if it crashes. The same file will then
  be tested in production, which you cannot inspect first.
hints:
  - Run it, and read the broker’s error. Which value is `current`, and which was `received`?
  - You could copy staging’s value. But who decides that value, and is it the same everywhere?
  - >-
    A service that does not own a queue should not declare its settings. Use a passive declaration to check that the
    queue exists, and then consume.
debrief: |
  The broker refuses a declaration whose arguments differ from those of the existing queue. On the laptop the queue did
  not exist yet, so any arguments were accepted.

  If you copy staging’s value, the service fails in the next environment instead. Let the owner declare the queue, and
  let every other service use a passive declaration.

noun: payment
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 2

data:
  - { name: more, is: range, when: "{} more payments have piled up", min: 0, max: 120 }
  - name: payments
    is: records
    min: 4 + $more
    max: 7 + $more
    fields:
      - { name: id, is: id, prefix: payment }
      - { name: cents, is: random, min: 100, max: 9000 }
  - { name: receipts, is: list, of: $payments, as: receipt for $item.id }
  - { name: hasCrashed, is: sometimes, when: "the service crashed earlier, while it held two payments" }

story:
  - do: arrange
    label: Billing’s queue has a backlog
    actions:
      - &staging { do: declareQueue, queue: payments, arguments: { x-max-length: 5000 } }
      - { do: declareQueue, queue: receipts }
      - { do: publish, items: $payments, key: payments }
      - { do: consume, queue: payments, count: 2, settle: hold, if: $hasCrashed }
  - { do: run, program: receipts, within: 3 seconds + 250 ms * count($payments) }
  - { do: runPeer, peer: billing, label: The billing service restarts, actions: [*staging] }

goals:
  - id: receipts-sent
    title: Every payment gets a receipt
    checks:
      - { program: receipts, check: acked, items: $payments }
      - { queue: receipts, check: holds, items: $receipts, noun: receipt }
      - { program: receipts, check: answeredBeforeAck, items: $payments, result: receipt for $item.id }
      - { queue: receipts, check: keepsMessages }
  - id: billing-unharmed
    title: Billing finds its queue as it left it
    checks:
      - { queue: payments, check: wasKept }
      - { program: billing, check: ranCleanly }

hidden:
  # The same morning, where the billing team has given its queue other arguments.
  - story:
      - do: arrange
        label: Billing’s queue has a backlog
        actions:
          - &production
            do: declareQueue
            queue: payments
            arguments: { x-max-length: $(80000 + count($payments)), x-max-length-bytes: 64000000 }
          - { do: declareQueue, queue: receipts }
          - { do: publish, items: $payments, key: payments }
          - { do: consume, queue: payments, count: 2, settle: hold, if: $hasCrashed }
      - { do: run, program: receipts, within: 3 seconds + 250 ms * count($payments) }
      - { do: runPeer, peer: billing, label: The billing service restarts, actions: [*production] }
    goals:
      - id: production
        title: It works in production too
        checks:
          - { queue: receipts, check: holds, items: $receipts, noun: receipt }
          - { queue: payments, check: wasKept }
