title: "Incident: some paid twice, and some not at all"
brief: |
  After a night of network problems, finance has two lists: customers who were charged twice, and customers who were
  never charged. Tonight the problems are back, and a billing worker has just crashed in the middle of its work.

  `billing.js` takes over. It consumes from `payments`, where the shop gives each payment its own message id. To charge
  a payment, it publishes a message such as `{"payment":"pay-17","customer":"customer-4","cents":900}` to `charges`.
  `input.json` is the ledger: it lists the ids of the payments that were charged before your program started.

  Every payment must be charged exactly once, including the charges that are already in the ledger. Every message must
  be acknowledged, but never before its charge is published. A customer may really buy the same thing twice. The shop
  may send a payment again at any time, so keep the program running.
hints:
  - >-
    For each message in `payments`, note its message id, whether it is marked as redelivered, and whether it is in the
    ledger. Does the redelivered flag mean what the code assumes?
  - >-
    A redelivered message may never have been charged. A message that the shop sent again is not marked at all. Only the
    id says which payment it is.
  - >-
    Start a set from the ledger. If a message’s id is in the set, only acknowledge it. Otherwise charge it, add the id,
    and acknowledge.
steps:
  declare: Declare the queues
  first-payments: The shop publishes some payments
  worker-dies: A worker takes them, and dies
  bad-connection: The shop publishes more, over a bad connection
goals:
  not-twice: No payment is charged twice
  all-charged: Every payment is charged
  settled: Every message is acknowledged, and none before its charge
