one-at-a-time:
  about: Waits after each publish, so that a failed wait can mean only one order.
  passes: true
holds-the-batch:
  about: Holds the whole batch when any of it is nacked.
  misses: held
  says: should not be among them
waits-for-a-return:
  about: Expects `mandatory` to return what a queue refuses.
  misses: held
  says: refused
hold-unconfirmed:
  about: Holds the right orders, but without confirms.
  misses: confirmed
stops-at-first-nack:
  about: Takes one nack to mean that everything after it will fail.
  misses: delivered
knows-the-depot:
  about: Names the depot that is down in the story.
  misses: held
looks-first:
  about: Asks which depots are up before it publishes, which says nothing of the moment after.
  misses: confirmed
  says: NOT_FOUND
held-transient:
  about: Holds the right orders, in a form that the next restart would lose.
  misses: held
  says: restart
one-wait:
  about: Its one wait ends at the first nack, and then it gives the rest a second.
  misses: confirmed
silence-means-no:
  about: Holds an order that has had no answer for 3 seconds, although its depot may yet take it.
  misses: held
