title: Publish through a crash
brief: |
  `till.js` reads orders from `input.json`, and publishes each one, as JSON, to the durable classic queue `orders`.
  At some moment between the first order and the last, the broker crashes. It is back in less than a minute, and until
  then it refuses connections.

  Make `till.js` get every order into the queue, and then end. It may send an order twice if it never saw the confirm, but
  must not repeat one that was confirmed. So that the warehouse can spot a repeat, give every message its order's `id` as
  its `message_id`.
hints:
  - Keep a list of the orders that are not confirmed yet. Take an order off it when its confirm comes, and not before.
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
  ends: "`till` outlives the crash, and then ends"
