title: "Incident: express orders wait like any other"
brief: |
  Customers who pay for express packing wait as long as everyone else. The queue `parcels` has a maximum priority
  of 2, and express parcels are published with priority 2: both have been checked twice. Oddly, the dashboard shows
  no parcels ready, even in the rush.

  `packer.js` packs one parcel at a time, which takes 400 ms and cannot be made quicker. It then publishes the
  parcel to `packed`, and acknowledges it.

  Once an express parcel has been published, at most 3 ordinary ones may be finished before it. Every parcel must be
  packed, and none may be acknowledged before it is. The bench must not stand idle for more than a second while
  parcels wait, even when they come after a lull.
hints:
  - Run it, and stop at the moment when an express parcel is published. Where are the ordinary parcels?
  - >-
    The broker can reorder only what is still ready in the queue. What decides how many it hands to a consumer ahead of
    time?
  - >-
    Set a prefetch of 1 or 2 before consuming: `await channel.prefetch(1)` in amqplib, or
    `channel.basic_qos(prefetch_count=1)` in pika.
steps:
  all-packed: Wait until they are all packed
  declare: Declare the queues
  rush: The rush begins
  express: Express parcels are published, a little apart
  lull: There is a lull
  more-parcels: A few more parcels come
  last-express: An express parcel follows them
goals:
  express-soon: At most three ordinary parcels are finished while an express one waits
  all-packed: Every parcel is packed, one at a time, and then acknowledged
