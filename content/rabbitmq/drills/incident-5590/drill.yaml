title: Parcels are later every hour
brief: |
  Every customer gets a parcel in the end, but the wait keeps growing, and some have cancelled. The packing robots are
  idle most of the time. No service logs an error.
hints:
  - >-
    For the queue that grows, compare the rate in with the rate out.
  - >-
    How many orders does that service work on at once? How many would it need to?
cause: The prefetch was too low for slow work
lesson: acks-and-prefetch
debrief: |
  `warehouse.js` had a prefetch of 1, and packing takes 2.5 seconds. So it could pack 0.4 orders a second, while about
  one a second arrived.

  The sign is a growing backlog, with a steady rate of acknowledgements and an unacknowledged count that equals the
  prefetch. A consumer needs at least the arrival rate times the work time, which is 2.5 here, and more to catch up
  after a rush. Purging the queue hides the backlog and loses the orders.
edits:
  - file: warehouse.js
    replace: "prefetch(10)"
    with: "prefetch(1)"
