from-offset-zero:
  about: Reads from a numbered offset, one message at a time.
  passes: true
both-quorum:
  about: Replicates both, but the first audit uses up the history.
  misses: replayed
both-streams:
  about: Makes the work a stream too, so the packer starts at its end.
  misses: all-shipped
no-offset:
  about: Expects a stream's consumer to start at the beginning.
  misses: replayed
  says: x-stream-offset
no-prefetch:
  about: Consumes a stream without a prefetch.
  misses: replayed
  says: prefetch
never-acks:
  about: Fakes a history by never acknowledging, so that a quorum queue takes everything back.
  misses: history-kept
classic-shipments:
  about: Expects a cluster to replicate a durable classic queue.
  misses: [still-trading, all-shipped]
  says: a classic queue lives on one node
classic-on-node-2:
  about: Dodges the kill by putting a classic queue on another node.
  misses: still-trading
classic-on-node-3:
  about: The same dodge, on the last node.
  misses: still-trading
one-ledger-copy:
  about: The right types, but the stream's only member is on a node that the usual play spares.
  misses: still-trading
audit-never-acks:
  about: Never acknowledges, so it stalls once the ledger is longer than its prefetch.
  misses: replayed
last-week:
  about: Reads the last seven days, which is everything only while the ledger is new.
  misses: replayed
