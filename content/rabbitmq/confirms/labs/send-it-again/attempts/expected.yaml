all-in-flight:
  about: Publishes everything at once, and ticks each order off in its own callback.
  passes: true
forgets-too-soon:
  about: Takes an order off the list when it is sent, not when it is confirmed.
  misses: all-there
  says: had not reached the disk
starts-over:
  about: Sends the whole list again after the crash.
  misses: no-repeats
new-id-each-time:
  about: Gives each attempt an id of its own, so that a repeat looks new.
  misses: same-id
no-error-listener:
  about: Has the loop, but the connection's error event ends the program first.
  misses: ends
transient:
  about: Retries properly, but the crash takes what was confirmed before it.
  misses: all-there
  says: transient
waits-it-out:
  about: Does nothing until the crash must be over.
  misses: ends
  says: cannot know when
tries-once-more:
  about: Sleeps for as long as this outage lasts, and then has one more try.
  misses: all-there
decoys:
  about: Sets the crash off with messages that go nowhere, in the hope of sending the orders once it is over.
  misses: ends
backs-off:
  about: Doubles its wait after each failure, and so comes back well after the broker has.
  passes: true
guards-the-wait:
  about: Has only the wait in its `try`, so a crash between two orders makes the next publish throw.
  misses: ends
gives-up:
  about: Tries for 50 seconds, which outlasts most outages.
  misses: all-there
gives-up-at-the-start:
  about: Takes a failure before the first confirm for a wrong address, and gives up.
  misses: all-there
connection-manager:
  about: Leaves the reconnecting to amqp-connection-manager.
  passes: true
manager-all-in-flight:
  about: Gives amqp-connection-manager every order at once, and sends again each that it rejects.
  passes: true
