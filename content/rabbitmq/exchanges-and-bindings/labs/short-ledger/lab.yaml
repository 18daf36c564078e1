title: "Incident: the ledger has been short since Tuesday"
brief: |
  From finance: “Since Tuesday our ledger has been missing payments. We changed nothing.” From the fraud team: “Our
  checker went live on Tuesday. It works, though it seems to see fewer payments than we expected.”

  The tills publish to the topic exchange `money`. A payment’s routing key is any whose first word is `payment`.
  Finance’s program, `ledger`, is not yours to change. `fraud.js` is.

  Both programs must get every payment straight from the tills, and nothing but payments.
hints:
  - Run it, and follow a payment that the ledger missed. Who got it, and from which queue?
  - Consumers of one queue take turns. To get a copy of its own, a service needs a queue of its own.
  - >-
    There are two faults. With a new queue in place, compare the keys of the payments that still do not arrive with the
    binding: `*` is exactly one word.
steps:
  set-up: Finance sets up its side
  tills-publish: The tills publish
goals:
  ledger-whole: "`ledger` gets every payment"
  all-checked: "`fraud` gets and acknowledges every payment, and nothing else"
