other-patterns:
  about: Uses `#` where the solution counts words, and the other way round, with bindings that overlap.
  passes: true
star-for-many:
  about: Expects `*` to match several words.
  misses: [eu-tax, archive]
  says: reached only
any-cancellation:
  about: Takes cancellations of anything, not only of orders.
  misses: support
  says: should not be among them
lists-the-keys:
  about: Lists the keys that it has seen, and misses new ones.
  misses: support
fanout:
  about: Gives everything to everyone.
  misses: shipping
  says: should not be among them
lists-the-regions:
  about: Binds every region that it has seen, in place of a wildcard.
  misses: shipping
word-anywhere:
  about: Looks for the word `refund` in any place of the key.
  misses: support
  says: should not be among them
