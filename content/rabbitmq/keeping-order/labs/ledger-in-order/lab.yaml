title: Keep the ledger in order
brief: |
  A withdrawal must not be posted before the deposit that pays for it. `ledger.js` declares the quorum queue `entries`, and
  consumes it. It checks each entry for its `checkMs` (up to half a second), and then publishes the persistent message
  `{"posted": "entry-17"}` to `postings`.

  Two copies of `ledger.js` run, called `ledger` and `ledger#2`, so that one can take over from the other. Either of them may be killed at any moment after the
  first entry is published. The queue does not exist yet, so you are free to choose its arguments.

  Post the entries in the order in which the bank published them, each batch within 20 seconds. After a kill an entry may be
  posted again, and only its first posting counts for the order. No entry or posting may be lost or expire, so acknowledge
  an entry only when its posting is confirmed. The broker’s disk may stall once, for up to 8 seconds.
hints:
  - Run it, and watch which copy gets each entry. The entries leave the queue in order. Where do they pass each other?
  - Declare the queue with `x-single-active-consumer`. One copy then gets every entry, and the other waits.
  - >-
    amqplib calls your function for the next message without waiting for the last call to finish, so one consumer can
    still work on several entries at once. A prefetch of 1 prevents that.
debrief: |
  Order needs both things: one active consumer, and one message in progress inside it. The price is speed, since the second
  copy adds none. To get speed back, split the entries by account.
steps:
  declare: Declare `postings`
  first: The bank publishes some entries
  working: The ledgers work on them
  kill: One of the two copies is killed
  second: The bank publishes more
  disk-recovers: New writes are quick again
  finish: Give the other copy 20 seconds
goals:
  in-order: The entries are posted in order
  takes-over: Every entry is posted, whichever copy is killed
  safe: No failure could lose an entry
