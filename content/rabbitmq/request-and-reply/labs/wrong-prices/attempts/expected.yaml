direct-reply-to:
  about: Uses direct reply-to, and the basket’s id to correlate.
  passes: true
by-product:
  about: Correlates by something that two baskets share.
  misses: right-prices
message-id:
  about: Sends the id in a property that servers do not copy.
  misses: right-prices
one-at-a-time:
  about: Asks about one basket at a time, and takes a late reply for the next one’s.
  misses: right-prices
waits-longer:
  about: Waits for longer than the brief allows.
  misses: right-prices
one-at-a-time-for-ever:
  about: Asks about one basket at a time, with no timeout.
  misses: right-prices
knows-the-products:
  about: Asks one at a time, and never about the products that gave trouble in one run.
  misses: right-prices
impatient:
  about: Gives up after 1.5 seconds.
  misses: right-prices
zero-is-no-answer:
  about: Takes a price of 0 for no answer.
  misses: right-prices
half-a-second-more:
  about: Allows the servers half a second more than the brief does.
  misses: right-prices
in-turn:
  about: Asks about one basket at a time, and drops a reply that is not for the open call.
  passes: true
