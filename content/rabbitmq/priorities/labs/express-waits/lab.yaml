title: "Incident: express orders wait like any other"
brief: |
  Customers who pay for express packing wait as long as everyone else. The queue `parcels` has a maximum priority of 2,
  and express parcels are published with priority 2. Both settings have been checked. Strangely, the dashboard shows no
  ready parcels, even at the busiest times.

  `packer.js` packs one parcel at a time, which takes 400 ms and cannot be made faster. It then publishes the parcel to
  `packed`, and acknowledges it.

  After an express parcel is published, at most 3 ordinary ones may be finished before it. Every parcel must be packed,
  and none may be acknowledged before it is packed. The packer must not be idle for more than a second while parcels are
  waiting, even when they arrive after a quiet period.
hints:
  - Run it, and stop at the moment when an express parcel is published. Where are the ordinary parcels?
  - >-
    The broker can reorder only the messages that are still ready in the queue. Which setting limits how many it sends
    to a consumer in advance?
  - >-
    Set a prefetch of 1 or 2 before consuming: `await channel.prefetch(1)` in amqplib, or
    `channel.basic_qos(prefetch_count=1)` in pika.
steps:
  all-packed: Wait until they are all packed
  declare: Declare the queues
  rush: The rush begins
  express: Express parcels are published, a little apart
  lull: There is a quiet period
  more-parcels: A few more parcels come
  one-parcel: One more parcel comes
  last-express: An express parcel follows them
goals:
  express-soon: At most three ordinary parcels are finished while an express one waits
  all-packed: Every parcel is packed, one at a time, and then acknowledged
