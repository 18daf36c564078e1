title: "Incident: the ledger has been missing payments since Tuesday"
brief: |
  From finance: “Since Tuesday our ledger has been missing payments. We changed nothing.” From the fraud team: “Our
  checker went live on Tuesday. It works, though it seems to see fewer payments than we expected.”

  The shop’s tills (cash registers) publish to the topic exchange `money`. A message is a payment if the first word of
  its routing key is `payment`. You cannot change Finance’s program, `ledger`, but you can change `fraud.js`.

  Both programs must get every payment directly from the tills, and must get no other messages. `fraud.js` must still
  acknowledge each payment itself.
hints:
  - Run it, and follow a payment that the ledger missed. Who got it, and from which queue?
  - Consumers of one queue take turns. To get a copy of its own, a service needs a queue of its own.
  - >-
    There are two faults. After you add the new queue, some payments still do not arrive. Compare their keys with the
    binding, and remember that `*` matches exactly one word.
steps:
  set-up: Finance sets up its side
  tills-publish: The tills publish
goals:
  ledger-whole: "`ledger` gets every payment"
  all-checked: "`fraud` gets and acknowledges every payment, and nothing else"
