title: Try three times, then park
brief: |
  `sender.js` delivers webhooks from the queue `hooks`, and records each success by publishing the hook to
  `hooks.sent`. A delivery fails while its host is down. The hosts that are down are listed in `input.json`. At
  present, a hook that fails is thrown away.

  Give each hook up to 3 tries, each a delivery from `hooks`, at least 3 and at most 5 seconds apart. After its
  third failure, it must go to `hooks.parked`, and stay there. Hooks to healthy hosts must not have to wait for the
  others, however many those are. As now, acknowledge a hook only after you have published it onward.

  The sender is killed and started again after each round, so it can keep nothing in memory: the broker must do
  the waiting. One host recovers in time for the second try, or for the third. `topology.js` runs first, on an empty
  broker, and may declare whatever you need.
hints:
  - >-
    Build the loop first: `hooks` dead-letters to a waiting queue, which has a TTL and dead-letters back to `hooks`. Run
    it, and watch the hooks to the dead host go round.
  - >-
    The count travels with the message. In `x-death`, the entry for the queue `hooks` and the reason `rejected` has a
    `count` of the failures so far. On the first try there is no such header.
  - >-
    When a delivery fails and that count is already 2, publish the hook to `hooks.parked`, wait for the confirm, and
    acknowledge. Otherwise reject it without requeueing.
steps:
  hooks: The shop publishes hooks
  first-start: Start `sender` while two hosts are down
  first-round: Wait for the first round
  second-start: One host may have recovered. Start `sender` again
  second-round: Wait for the second round
  third-start: That host has recovered by now. Start `sender` again
goals:
  unblocked: Hooks to a healthy host go out in the first round
  recovered: Hooks to the host that recovers go out too
  paced: A failing hook is tried three times, 3 to 5 seconds apart
  parked: Hooks that failed three times are in `hooks.parked`
