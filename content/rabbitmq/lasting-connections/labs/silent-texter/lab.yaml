title: "Incident: connected, but not consuming"
brief: |
  From support: “No delivery texts have gone out since the broker restarted last night. The texter is running, and its
  log says that it connected again.”

  `texter.js` consumes `parcels`. For the parcel `parcel-17` it looks up a phone number, which takes 200 ms, and then
  publishes the persistent message `{"texted": "parcel-17"}` to `texts`. It acknowledges a parcel only when that is confirmed.

  Once the texter is at work, the broker may restart or crash at any moment, and stay down for up to a minute. The
  connection may also be cut, again and again. Each time, the texter must be working again within 45 seconds of the broker
  being there, with no more than two connections open. After such a failure, a text may be sent twice. None may be lost or expire.
  A confirm can take several seconds.
hints:
  - Run it, and read the listing at the end. The texter says that it is connected. How many consumers does `parcels` have?
  - >-
    A channel, its prefetch and its consumer all end with their connection. Make them in one function that runs for
    every new connection. In amqplib, give that function to `recovery` as `setup`. In pika, call it inside the loop.
  - >-
    The connection can be lost during the 200 ms. The handler then publishes on a closed channel, which throws. Catch
    that, and drop the work: the broker delivers the parcel again.
debrief: |
  Recovery gives you a new connection and nothing else. Whatever was built on the old one must be built again, and
  whatever was unacknowledged comes again. A health check that asks only “am I connected?” would have passed all night, so
  check that the queue has a consumer.
steps:
  declare: Declare `parcels` and `texts`
  first: The depot publishes some parcels
  working: "`texter` works on them"
  outage: The broker goes down, and comes back
  second: The depot publishes more
  recover: Give `texter` 45 seconds to finish them
  recover-again: Give `texter` 45 seconds again
  disk-recovers: The disk is quick again
  list: List the queues
goals:
  alive: "`texter` keeps running, without piling up connections"
  after-outage: It works again after the broker was down
  after-cut: It works again after its connection is cut
  safe: No failure could lose a text
