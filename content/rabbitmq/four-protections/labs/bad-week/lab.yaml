title: "Incident: four complaints in one week"
brief: |
  The shop runs on three nodes. On Monday all three were restarted, and on Thursday one of them failed. There are four
  complaints, and each has a different cause.

  From accounts: “On Monday `invoices` was there, but it was empty.” From support: “On Monday `receipts` was not there
  at all.” Both queues must keep their messages through a restart. They may be unavailable while a node is down.

  From the bank desk: “`payments` was fine on Monday, but nobody has been able to read it since Thursday.” This queue
  must keep its messages, and stay available, when any one node fails.

  From the shop: “After the restart, the tills showed last week’s prices.” A price must stay in `prices` for as long as
  the broker keeps running. After a restart, that queue must exist, and must be empty.

  `topology.js` declares the queues, and `shop.js` publishes the four lists in `input.json` to them. Keep the queue
  names and the message bodies, and give each queue the protection that it needs. No queue may lose a message because it
  has waited for a long time, or because many are waiting.
hints:
  - >-
    Take one complaint at a time, and ask three questions. Is the queue durable? Are the messages persistent? Is the
    queue replicated?
  - >-
    You set durable when you declare a queue, and persistent when you publish a message. A message that is published
    with the option `durable` is still transient.
  - >-
    A quorum queue survives the loss of a node, and keeps every message whatever its delivery mode. That is right for
    `payments`, but wrong for `prices`.
steps:
  monday: "Monday: every node is restarted"
  thursday: "Thursday: one node dies, and stays down"
goals:
  invoices: The invoices are there after the restart
  receipts: The receipts are there after the restart
  payments: The payments can be read while a node is down
  prices: Prices are kept until the restart, and are gone after it
