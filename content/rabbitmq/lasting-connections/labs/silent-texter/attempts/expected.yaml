own-loop:
  about: Reconnects in a loop of its own, without the `recovery` option.
  passes: true
on-connect:
  about: Subscribes once by hand, and again at each `connect` event.
  passes: true
unguarded-handler:
  about: Subscribes again, but a parcel that was being worked on meets a closed channel.
  misses: alive
no-error-listener:
  about: Leaves the reconnecting to `recovery`, but the `error` event ends the program.
  misses: alive
gives-up:
  about: Stops trying after a few seconds.
  misses: after-outage
only-once:
  about: Subscribes again after the first failure, and not after the second.
  misses: after-cut
  says: starts with none
acks-first:
  about: Avoids the closed channel by acknowledging before the work.
  misses: safe
forgets-confirm-mode:
  about: Makes a new channel, and does not turn confirms on again.
  misses: safe
stops-waiting:
  about: Waits for a confirm for 2 seconds at most, and then acknowledges anyway.
  misses: safe
five-connections:
  about: Has a budget of five connections for its whole life.
  misses: after-cut
