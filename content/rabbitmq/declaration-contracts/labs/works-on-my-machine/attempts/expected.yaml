just-consumes:
  about: Declares nothing that it does not own. Consuming fails anyway if the queue is missing.
  passes: true
copies-staging:
  about: Copies the value that staging happens to have.
  misses: production
  says: inequivalent
leaves-it-out:
  about: Takes no argument to mean any argument.
  misses: receipts-sent
  says: received none
deletes-it:
  about: Makes the error go away, and the backlog with it.
  misses: [receipts-sent, billing-unharmed]
  says: deleted
swallows-it:
  about: Catches the error, and goes on with a closed channel.
  misses: receipts-sent
acks-first:
  about: Lets go of each payment before its receipt is published.
  misses: receipts-sent
  says: before publishing
skips-redelivered:
  about: Takes a redelivered payment for one that has its receipt.
  misses: receipts-sent
