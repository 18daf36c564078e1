title: The sale went badly
brief: |
  After each rush of orders, a few customers are charged and never get a parcel. Orders that come one at a time are all
  served. The broker has not been restarted, and no service logs an error.
hints:
  - >-
    For each queue, compare how many messages came in with how many were acknowledged.
  - >-
    Watch a rush. Does the backlog go down at the speed at which the service works? What does the broker know about
    those messages?
cause: Messages expired while they waited
lesson: message-ttl
debrief: |
  `payments.js` gave each paid order an `expiration` of 900, meaning the 15 minutes for which stock is reserved.
  RabbitMQ reads it as milliseconds. A message that went straight to a consumer was fine, and one that waited 0.9
  seconds was discarded.

  The sign is a backlog that disappears with no acknowledgements. The right unit would only make the loss rarer. An
  order that was paid for is never too old to pack, so it should have no TTL.
edits:
  - file: payments.js
    replace: "const options = { messageId: order.id };"
    with: "const options = { messageId: order.id, expiration: STOCK_RESERVED_FOR };"
  - file: payments.js
    replace: "const channel = await"
    with: "const STOCK_RESERVED_FOR = 15 * 60;\n\nconst channel = await"
