title: "Incident: four complaints in one week"
brief: |
  The shop runs on three nodes. On Monday all three were restarted, and on Thursday one of them died. There are four
  complaints, each with its own cause.

  Accounts: "On Monday `invoices` was there, but empty." Support: "On Monday `receipts` was not there at all." Both
  must keep their messages through a restart. They may be out of reach while a node is down.

  The bank desk: "`payments` was fine on Monday, but nobody has been able to read it since Thursday." It must keep its
  messages, and stay usable, whichever one node dies.

  The shop floor: "After the restart, the tills showed last week's prices." A price must wait in `prices` for as long as
  the broker stays up. After a restart, that queue must be there, and empty.

  `topology.js` declares the queues, and `shop.js` publishes the four lists in `input.json` to them. Keep the names and the
  bodies, and give each queue what it needs. No queue may lose a message because it has waited for a long time, or because many are waiting.
hints:
  - >-
    Take one complaint at a time. For each, go down the list: is the definition durable, are the messages persistent,
    are there copies on other nodes?
  - >-
    Durable is said when a queue is declared, and persistent when a message is published. A message that is marked
    `durable` is still transient.
  - >-
    A quorum queue survives a dead node, and keeps every message whatever its delivery mode. That is what `payments`
    needs, and just what `prices` does not.
steps:
  monday: "Monday: every node is restarted"
  thursday: "Thursday: one node dies, and stays down"
goals:
  invoices: The invoices are there after the restart
  receipts: The receipts are there after the restart
  payments: The payments can be read with a node dead
  prices: Prices wait until the restart, and no longer
