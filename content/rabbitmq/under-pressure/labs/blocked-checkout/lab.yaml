title: "Incident: the checkout hangs"
brief: |
  The checkout hangs whenever it publishes an order, although `orders` is short. This small broker has disk space for 500 kB of
  messages, and the disk alarm is on.

  Queues whose names start with `cache.` hold previews of 1 to 20 kB, which can be made again. Their consumers often stop. There are
  never more than three such queues, but teams add and rename them without telling you.

  Write `rabbitmqctl` commands in `fix.sh` that clear the alarm, and keep the previews from raising it again. Together, the
  cache queues may hold at most 300,000 bytes. Each must keep its newest previews, at least 50,000 bytes of them, however long they wait.
  `orders` must never lose or refuse an order. Delete or purge no queue.
hints:
  - >-
    Look first. Try `rabbitmqctl status`, and `rabbitmqctl list_queues name messages message_bytes consumers`. Is the
    longest queue the largest?
  - A policy with a pattern also covers queues that do not exist yet. Previews differ in size, so limit bytes and not messages.
  - >-
    Set `max-length-bytes` to 100000 or a little less, for the pattern `^cache\.`. The default overflow, `drop-head`, keeps the
    newest.
debrief: |
  An alarm blocks every publisher, whichever queue caused it. A limit on each queue turns that into a problem of one queue. Add
  the limits up, and check that the disk can hold them all at once.
steps:
  declare: The teams declare their queues, and some orders wait
  flood: Previews pile up, until the disk is full
  list: List the queues
  clearing: The broker looks at its disk again
  next-day: The next day, there is a new cache queue, and all three fill up
  checkout: The checkout publishes more orders
goals:
  unblocked: The checkout is not blocked
  bounded: The cache queues can never hold more than 300,000 bytes
  newest-kept: Each cache queue keeps its newest 50,000 bytes
  orders-kept: "`orders` loses and refuses nothing"
