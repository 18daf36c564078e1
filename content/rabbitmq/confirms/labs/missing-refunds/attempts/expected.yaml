one-at-a-time:
  about: Publishes one refund at a time, and sees whether it came back before its confirm.
  passes: true
no-flag:
  about: Listens for returns without asking for them.
  misses: none-lost
  says: no binding matched
waits-for-a-nack:
  about: Expects a message that reaches no queue to be nacked.
  misses: none-lost
copies-everything:
  about: Sends every refund to be paid by hand as well, so that most are paid twice.
  misses: none-lost
  says: should not be among them
all-by-hand:
  about: Goes around the teams altogether.
  misses: teams
second-publish-unconfirmed:
  about: Forgets that the second publish needs a confirm too.
  misses: confirmed
  says: Every publish needs its own
binds-every-country:
  about: Binds the manual queue to every key, those of the teams included.
  misses: none-lost
binds-what-returns:
  about: Binds the manual queue to each country that comes back, so that a team which takes it on later pays it twice.
  misses: teams
  says: bindings
manual-transient:
  about: Forgets that the second publish has a delivery mode of its own.
  misses: none-lost
  says: restart
two-channels-in-turn:
  about: Republishes returns on a second channel, and waits on that only after the first channel's confirms.
  passes: true
one-wait:
  about: Republishes each return at once, but its one wait began before those publishes.
  misses: none-lost
second-channel:
  about: Waits on the second channel before any return has come.
  misses: none-lost
one-per-country:
  about: Keeps the returns by routing key, so that a country's second refund replaces its first.
  misses: none-lost
waits-for-the-last:
  about: Waits only for the last confirm, although queues confirm independently of each other.
  misses: confirmed
