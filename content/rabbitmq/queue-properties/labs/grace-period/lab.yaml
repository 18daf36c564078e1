title: Let the pager reconnect
brief: |
  Each table in a restaurant has a pager, which runs `pager.js` with the table’s name as its command-line argument. When
  a dish is ready, the kitchen publishes a notice to the direct exchange `kitchen`, with the table’s name as the routing
  key.

  The wireless network is unreliable. A pager can be disconnected for up to 3 seconds and then start again. It must then
  get every notice that it missed, and none for other tables. But if a pager has been off for 8 seconds, its guests have
  left, and its queue must have been deleted.
hints:
  - You need two things. The queue must still exist after the connection closes, and the pager must know its name.
  - Exclusive and auto-delete both delete the queue immediately. Only one setting waits for a time first.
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
  nothing-left: The queue of a pager that stays off is deleted
