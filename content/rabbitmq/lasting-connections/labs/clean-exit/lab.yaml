title: Stop without leaving work half done
brief: |
  `packer.js` consumes `orders`, at most 2 at a time. For the order `order-17` it publishes `{"charged": "order-17"}` to
  `charges`, packs for the order’s `packingMs` (from 1 to 3 seconds), and publishes `{"packed": "order-17"}` to `parcels`.
  Both messages are persistent, never expire, and are confirmed before the order is acknowledged.

  Every deployment stops the packer, and after every deployment some customers are charged twice. Programs in this page get no
  signals, so a message in the queue `stop` stands for `SIGTERM`. It can come at any moment after the first charge, and
  there may be many orders waiting, or none. New orders can come at any time, and the broker’s disk may stall once, for
  up to 5 seconds.

  Make the packer work until it is asked to stop, and then end by itself within 20 seconds. Every order that it has charged
  must be packed and acknowledged. Every other order must still be in `orders`, for the next packer.
hints:
  - Run it, and select an order that went back to `orders`. What had the packer already done with it?
  - >-
    Stop in three steps: cancel the consumer of `orders`, wait for the orders in progress, and then close. A cancelled
    consumer’s channel can still publish and acknowledge.
  - >-
    In amqplib, `consume` gives you the `consumerTag` for `cancel`. Keep the promises of the running jobs in a `Set`, and
    await them all. In pika, count the orders in progress, and call `connection.process_data_events(time_limit=0.1)` until
    there are none.
debrief: |
  In a real program, the same steps go in the handler for `SIGTERM`. They make a planned stop cause no repeats. A crash
  still can, so the charge should also be idempotent.
steps:
  declare: Declare the queues, and publish the orders
  working: "`packer` works"
  ask: A deployment asks `packer` to stop
  grace: Give it 20 seconds
  disk-recovers: New writes are quick again
  rest-of-grace: Give it the rest of its 20 seconds
  kill: Kill it, if it is still running
goals:
  works: "`packer` works until it is asked to stop, on 2 orders at most"
  nothing-half-done: Each order is either finished or untouched
  ends: It ends by itself within 20 seconds
  safe: A crash would still lose nothing
