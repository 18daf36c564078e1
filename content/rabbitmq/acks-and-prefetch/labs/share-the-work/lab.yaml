title: Share the work
brief: |
  The morning’s cake orders are waiting in the queue `cakes`. `baker.js` bakes one cake at a time, which takes `bakeMs`,
  and then publishes the cake’s id to `baked`. A second baker, `helper`, starts a little later, but gets no work.

  Run it once and see where the cakes are. Then change `baker.js` so that it never holds more than 2 unfinished cakes,
  and `helper` gets its share.
hints:
  - Pause the replay when `helper` starts. How many cakes are ready, and how many are unacknowledged?
  - The broker sends a consumer every ready message, unless the consumer sets a limit.
  - >-
    Set a prefetch of 1 or 2 on the channel, before you start to consume: `prefetch` in Node, and `basic_qos` in Python.
steps:
  set-up: The cakes are ordered
  first-cake: Wait for the first cake
  helper-arrives: "`helper` arrives"
goals:
  holds-few: "`baker` never holds more than 2 cakes"
  shared: Each baker does at least 2 cakes
  all-baked: Every cake is baked before it leaves the queue
