title: The ticket office
brief: |
  A website publishes bookings, such as `{"show": "show-17"}`, to the queue `bookings`, through the default exchange.
  Each has a `message_id`. The website sometimes sends a booking twice, under the same id. Two customers may book the
  same show.

  `topology.js` runs once. It must declare `bookings` and `bookings.failed`, so that both keep working while any one
  of the three nodes is dead. A booking that has waited for 4 seconds must move to `bookings.failed`, whether or not
  the issuer is running.

  `issuer.js` must publish one ticket for each booking to the queue `tickets`, which exists. A ticket is the text
  `ticket for show-17`, with the booking’s id as its `correlation_id`. It is enough to remember ids in memory. A
  message whose content type is not `application/json`, or whose body does not parse, gets no ticket, and must end up in
  `bookings.failed`.

  The issuer may hold at most 5 bookings at a time, and a crash of the issuer or the broker must never lose one. Nothing
  may be left in `bookings` at the end, and no queue may drop a message. Keep connecting to `AMQP_URL`, as the starter does: it always names a
  node that is running.
hints:
  - Start with `topology.js`. The first goals need nothing else.
steps:
  declare: Declare `tickets`
  stale-bookings: Bookings arrive while the issuer is off
  rush: More bookings arrive
  issuer-on-2: Run `issuer` on node 2
  last-booking: One more booking arrives
  other-issuer: Another issuer takes it, and crashes
  issuer-on-3: Run `issuer` on node 3
goals:
  stale: Bookings that wait too long move to `bookings.failed`
  dead-node: Bookings are accepted while node 1 is dead
  tickets: Bookings get tickets that carry their ids
  once-each: Each booking gets exactly one ticket
  bad-messages: Bad messages, and no good ones, end up in `bookings.failed`
  careful: The issuer holds at most 5 bookings, and acknowledges none too early
hidden:
  goals:
    any-node: Both queues work whichever node is dead
