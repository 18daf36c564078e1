with-guards:
  about: Empties each queue first, and lets the broker refuse if one turns out to be in use.
  passes: true
every-idle-queue:
  about: Deletes whatever has no consumer.
  misses: [tests-emptied, rest-untouched]
  says: deleted it
only-purges:
  about: Empties the abandoned queues, which will fill again.
  misses: abandoned-gone
every-sales-queue:
  about: Does not look for consumers.
  misses: rest-untouched
  says: deleted it
caps-it-at-nothing:
  about: Empties the test queue with a limit of 0, which ruins the next test.
  misses: tests-emptied
  says: next test
expires-everything:
  about: Also has the other queues deleted after a day without use.
  misses: rest-untouched
  says: expiry
