title: Try three times, then park
brief: |
  `sender.js` takes webhooks (hooks) from the queue `hooks`, and sends each to its host. It records each success by
  publishing the hook to `hooks.sent`. Sending fails while the host is down, and `input.json` lists the hosts that are
  down. At the moment, a hook that fails is discarded.

  Give each hook up to 3 attempts, at least 3 and at most 5 seconds apart. Each attempt must be a separate delivery from
  `hooks`. After its third failure, the hook must go to `hooks.parked`, and stay there. Hooks for working hosts must not
  wait for the failing ones, however many of those there are. Keep acknowledging a hook only after you have published it
  to its next queue.

  The sender is killed and started again after each round of attempts, so it cannot keep anything in memory. The hooks
  must wait in the broker. One host recovers in time for the second attempt, or for the third. `topology.js` runs first,
  on an empty broker, and may declare whatever you need.
hints:
  - >-
    Build the loop first: `hooks` dead-letters to a waiting queue, which has a TTL and dead-letters back to `hooks`. Run
    it, and watch the failing hooks move between the two queues.
  - >-
    The count is in the message. In `x-death`, the entry for the queue `hooks` and the reason `rejected` has a `count`
    of the failures so far. On the first attempt, there is no such header.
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
  unblocked: Hooks for a working host are sent in the first round
  recovered: Hooks for the host that recovers are sent too
  paced: A failing hook is tried three times, 3 to 5 seconds apart
  parked: Hooks that failed three times are in `hooks.parked`
