straight-to-the-queue:
  about: Replays into the one queue that needs it, an order at a time, so that no other binding can get a repeat.
  passes: true
definitions-only:
  about: Expects exported definitions to hold the messages.
  misses: messages
replays-everything:
  about: Replays what was already packed, too.
  misses: messages
  says: should not be among them
no-confirms:
  about: Recovers without knowing that it has.
  misses: confirmed
backs-up-too-late:
  about: Exports the definitions after the disaster, when there are none.
  misses: [definitions, messages]
declares-from-memory:
  about: Declares what the brief mentions, and so loses the policy and the other team's queue.
  misses: definitions
half-a-second:
  about: Closes after half a second, without looking at the confirms.
  misses: confirmed
waits-for-the-last:
  about: Waits for the confirm of the day's last order, and so for none if that one is packed.
  misses: messages
searches-the-text:
  about: Looks for an id in the joined list, where it also finds the start of a longer id.
  misses: messages
