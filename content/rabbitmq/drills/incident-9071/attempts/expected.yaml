remembers-ids:
  about: Skips an order that it has charged, which it forgets when it restarts.
  misses: once
only-the-code:
  about: Stops making the binding, and leaves the one that is there.
  misses: once
deletes-the-queue:
  about: Deletes the retry queue with its binding, and with the order that waits in it.
  misses: parcels
keeps-the-wrong-one:
  about: Removes the right binding, so every order waits as if it were a retry.
  misses: lasting
