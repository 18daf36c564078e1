title: "Incident: some customers get no email"
brief: |
  The shop adds every order to the stream `orders.log`. `mailer.js` reads the stream, and publishes each order,
  unchanged, to the queue `emails`. Some customers never get their email. Their orders are in the stream, the mailer has
  logged no error, and its authors cannot reproduce the problem on their own machines.

  Each order in the stream must reach `emails` exactly once, starting with the very first order. The mailer is killed
  and started again several times a day, whether or not there are new orders. It may be killed while it is starting, or
  0.2 seconds after an email is confirmed, but never in the middle of an order.

  The mailer has no disk. If it needs to remember something, it may use the durable queue `mailer.notes`. That queue
  keeps only the newest message that was published to it, until that message is acknowledged. Do not change the stream.
hints:
  - Run it, and compare the orders that were missed with the times at which the mailer was running.
  - >-
    A stream does not remember where a consumer was. Each delivery has its offset in the header `x-stream-offset`:
    publish that to `mailer.notes` after each email.
  - >-
    At startup, fetch the note with `get`, and requeue it with `nack` (in pika, `basic_get` and `basic_nack`). Consume
    from the next offset, or from `'first'` if there is no note. Remember that 0 is a valid offset.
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
  none-twice: No order gets two emails
