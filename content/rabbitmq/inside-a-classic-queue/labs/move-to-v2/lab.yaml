title: Move the queues to CQv2
brief: |
  This broker runs RabbitMQ 3.13, and all its queues are CQv1. It will be upgraded next month, and you do not want the node to
  spend its first start converting them.

  Write `rabbitmqctl` commands in `convert.sh` that move `mail`, and every queue whose name starts with `orders.`, to CQv2. That includes
  any `orders.` queue that is declared later. A queue is unavailable while it is converted, and `exports` is in heavy use today, so it
  must stay on CQv1.

  Every queue must keep its messages and its other settings, and later `orders.` queues must get the same settings as they would today.
hints:
  - Run it as it is, and read the listings. Which queues have a policy already, and what is in it?
  - >-
    The policy key is `queue-version`. Only one policy applies to a queue, so a new one either loses to the old one or
    replaces all its keys.
  - >-
    Set `order-rules` again, with its old keys and `"queue-version": 2`. Give `mail` a policy of its own.
debrief: |
  A policy converts a queue in place, so no client has to change or declare anything. Open the Storage view: the small messages
  have moved from the index to the per-queue store. An operator policy would also have worked, since its keys are added to those of
  the ordinary policy.
steps:
  declare: The queues are declared, and messages wait in them
  set-up: Long ago, an operator sets a policy
  later: A team declares another `orders.` queue
  list: List the queues
goals:
  converted: "`mail` and the `orders.` queues are CQv2"
  exports-untouched: "`exports` is never converted"
  nothing-lost: Every queue keeps its messages and settings
