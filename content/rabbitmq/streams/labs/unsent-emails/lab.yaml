title: "Incident: some customers get no email"
brief: |
  The shop adds every order to the stream `orders.log`. `mailer.js` reads it, and publishes each order, unchanged, to the
  queue `emails`. Some customers never get their email. Their orders are in the stream, the mailer has logged no error, and
  its authors cannot make it go wrong on their own machines.

  Each order in the stream must reach `emails` exactly once, beginning with the very first. The mailer is killed and started
  again several times a day, whether or not an order has come. A kill can come while it is starting, or a fifth of a second after
  an email is confirmed, though never in the middle of an order.

  It has no disk. If it needs to remember something, it may use the durable queue `mailer.notes`, which keeps only the newest
  message published to it, until that is acknowledged. Leave the stream as it is.
hints:
  - Run it, and compare the orders that were missed with the times at which the mailer was running.
  - >-
    A stream does not remember where a consumer was. Each delivery has its offset in the header `x-stream-offset`:
    publish that to `mailer.notes` after each email.
  - >-
    At startup, fetch the note with `get`, and put it back with `nack` (in pika, `basic_get` and `basic_nack`). Consume
    from the number after it, or from `'first'` if there is no note. Take care: 0 is an offset too.
steps:
  declare: Declare the stream and the two queues
  first-order: The shop takes its first order
  postman: The postman empties `emails`
  nothing-new: Run `mailer`, with no new orders
  more-orders: The shop takes more orders
  all-mailed: Wait until they have been mailed
  moment-more: Give `mailer` a moment more
goals:
  from-the-start: The very first order gets its email
  none-missed: Every order gets an email
  none-twice: No order gets two
