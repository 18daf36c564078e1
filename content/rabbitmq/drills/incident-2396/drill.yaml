title: Support has nobody to call
brief: |
  Support calls each customer whose card was declined, and usually saves the sale. Their list has had no new entry since
  earlier today, although the bank declines as many cards as ever. Nobody has released any code.
hints:
  - >-
    The logs show which orders were declined. Does the queue that should get them still grow?
  - >-
    If the code has not changed, something else has. Ask the broker what applies to each queue.
cause: A new policy replaced the one that set the dead-letter exchange
lesson: arguments-and-policies
debrief: |
  Somebody added the policy `capacity` to limit the length of `orders`. Only one policy applies to a queue: the matching
  one with the highest priority. So `orders` lost its dead-letter exchange, and rejected orders were discarded.

  `list_queues name policy effective_policy_definition` shows what really applies. Put all of a queue's keys in one
  policy. For a limit that must apply in addition, use an operator policy.
