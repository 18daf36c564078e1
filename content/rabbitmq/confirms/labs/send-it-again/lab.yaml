title: Publish through a crash
brief: |
  `till.js` reads orders from `input.json`, and publishes each one, as JSON, to the durable classic queue `orders`.
  At some moment between the first order and the last, the broker crashes. It is back in less than a minute, and until
  then it refuses connections.

  Make `till.js` get every order into the queue, and then exit. It may send an order twice if it never received the
  confirm, but it must not send a confirmed order again. Set each message’s `message_id` to its order’s `id`, so that
  the warehouse can recognise duplicates.
hints:
  - Keep a list of the orders that are not confirmed yet. Remove an order from it only when its confirm arrives.
  - >-
    In amqplib, a lost connection emits `error`, which ends the program unless you listen: `connection.on('error', () =>
    {})`. The `await` that was waiting for a confirm then throws, and so does `connect` while the broker is down. In
    pika, both raise a `pika.exceptions.AMQPError`.
  - >-
    Put the connecting and the publishing together in a `try`, inside a loop that runs while the list is not empty.
    After a failure, wait half a second, and let the loop try again.
steps:
  declare: The warehouse declares `orders`
  some-sent: Wait until it has published some orders
goals:
  all-there: Every order is in `orders`, and confirmed
  no-repeats: A confirmed order is not sent again
  same-id: Every attempt carries its order’s id
  ends: "`till` keeps running through the crash, and then exits"
