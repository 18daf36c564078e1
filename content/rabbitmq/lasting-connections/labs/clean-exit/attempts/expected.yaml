counts-the-jobs:
  about: Counts the orders in progress, and polls until there are none.
  passes: true
leaves-new-ones-alone:
  about: Does not cancel, but starts nothing new. Closing gives those orders back.
  passes: true
one-at-a-time:
  about: Packs inside the callback, so that the request is only read between two orders.
  passes: true
does-not-cancel:
  about: Waits for the orders in progress, while each ack brings a new one.
  misses: nothing-half-done
  says: charge it again
short-sleep:
  about: Cancels, and then sleeps for as long as the usual order takes.
  misses: nothing-half-done
  says: charge it again
empties-the-queue:
  about: Goes on until no order is left, which takes too long.
  misses: ends
stops-after-a-job:
  about: Looks at the request only when an order is finished, so it never ends if none is in progress.
  misses: ends
acks-first:
  about: Acknowledges before the work, so that nothing can come back.
  misses: safe
takes-them-all:
  about: Has no prefetch, so that every order is in progress at once.
  misses: works
  says: Keep the prefetch
sleeps-for-the-slowest:
  about: Cancels, and sleeps for as long as the slowest order takes, which leaves no time for a slow confirm.
  misses: nothing-half-done
lists-jobs-too-soon:
  about: Lists the orders in progress before the cancel is answered, and so misses one that was on its way.
  misses: nothing-half-done
