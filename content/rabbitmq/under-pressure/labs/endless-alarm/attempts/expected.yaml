holds-notes-back:
  about: Has two connections, and also keeps its notes to itself while the publishing one is blocked.
  passes: true
plain-second-connection:
  about: Publishes on a second connection, which is used often enough here to need no other heartbeats.
  passes: true
second-channel:
  about: Publishes on another channel of the same connection.
  misses: keeps-working
  says: connection that it consumes on
waits-for-confirms:
  about: Has two connections, but waits for each note to be confirmed.
  misses: keeps-working
  says: its publishing one was
listens-for-blocked:
  about: Stops publishing when it hears `blocked`, which comes only after the publish that blocks it.
  misses: keeps-working
  says: connection that it consumes on
automatic-acks:
  about: Frees the disk by letting the broker forget each report as it is sent.
  misses: all-archived
  says: nothing brings it back
no-notes:
  about: Never publishes, and so is never blocked.
  misses: dashboard
