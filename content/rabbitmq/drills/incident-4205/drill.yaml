title: A gap after the maintenance
brief: |
  The broker and the services were restarted for planned maintenance, just after a rush. Everything came back, and all
  looks healthy now. But several customers who had just been charged never got a parcel.
hints:
  - >-
    Look at the graphs just before and just after the restart. What was waiting, and was it handled?
  - >-
    Orders that were not yet paid for came through. How do they differ from the ones that did not?
cause: The services published transient messages
lesson: persistence
debrief: |
  `broker.js` published with `durable: true`. That is an option of queues, and amqplib ignores it on a message, so every
  message from the services was transient. The queues came back after the restart, but without those messages.

  The sign is a backlog that drops to zero at a restart. A message in a classic queue survives only if the queue is
  durable and the message has `persistent: true`. A confirm does not change that.
edits:
  - file: broker.js
    replace: "persistent: true"
    with: "durable: true"
