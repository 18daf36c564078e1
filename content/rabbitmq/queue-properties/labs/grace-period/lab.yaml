title: Give the pager a grace period
brief: |
  Each table in a restaurant has a pager, which runs `pager.js` with the table’s name as its command-line argument. The kitchen
  publishes a notice to the direct exchange `kitchen`, with that name as the routing key, when a dish is ready.

  The wireless network is poor. A pager can drop off for up to 3 seconds and start again, and must then get every notice
  that it missed, and only its own. But a pager that has been off for 8 seconds has gone home, and must have left no
  queue behind.
hints:
  - "Two things are needed: the queue must outlive the connection, and the pager must be able to find it again."
  - Exclusive and auto-delete both end the queue at once. Only one property counts time.
  - >-
    Name the queue after the table, make it durable, and give it an `x-expires` between 3,000 and 8,000 milliseconds,
    such as 5,000.
steps:
  declare: Declare the exchange `kitchen`
  first-dishes: The first dishes are ready
  pager-drops: The pager drops off the network
  more-dishes: More dishes are ready
  other-pager: Another table’s pager starts
  other-dishes: That table’s dishes are ready
  pager-returns: The first pager comes back, and is then switched off
goals:
  catches-up: Each pager gets all of its own notices, and no others
  nothing-left: Pagers that have gone home leave no queue
