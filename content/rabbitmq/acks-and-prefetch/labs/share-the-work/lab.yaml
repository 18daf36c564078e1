title: Share the work
brief: |
  A morning’s cakes wait in the queue `cakes`. `baker.js` bakes one at a time, which takes `bakeMs`, and reports
  each by publishing its id to `baked`. A second baker, `helper`, arrives a little later, and finds nothing to do.

  Run it once and see where the cakes are. Then change `baker.js` so that it never holds more than 2 cakes that it has
  not finished, and `helper` gets its share.
hints:
  - Pause the replay when `helper` starts. How many cakes are ready, and how many are unacknowledged?
  - The broker sends a consumer all that it has, unless the consumer sets a limit.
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
