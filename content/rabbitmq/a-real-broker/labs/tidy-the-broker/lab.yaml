title: Tidy a broker that you have never seen
brief: |
  You have taken over a broker whose queue names do not say what the queues are for. Write `rabbitmqctl` commands in
  `commands.sh`. Their output appears in the console, so start by listing what is there. Then add the commands that tidy
  up, and run again.

  Every queue that is bound to the exchange `sales` and has no consumer is abandoned. Delete those queues.

  One queue is bound to the exchange `load-test`, and is full of test messages. Empty it, but keep the queue and its
  binding for the next test.

  Everything else is in use, even if it has no consumer at the moment. Leave it as it is.
hints:
  - "You need two facts about each queue: how many consumers it has, and what it is bound to."
  - >-
    Try `rabbitmqctl list_queues name consumers` and `rabbitmqctl list_bindings source_name destination_name`. Rows with
    no source are bindings of the default exchange.
  - "Two queues are abandoned: use `delete_queue NAME` on each. `purge_queue NAME` empties one and keeps it."
steps:
  set-up: Somebody set this broker up long ago
goals:
  abandoned-gone: The abandoned queues are gone
  tests-emptied: The test queue is empty, and still there
  rest-untouched: The queues in use have lost nothing
