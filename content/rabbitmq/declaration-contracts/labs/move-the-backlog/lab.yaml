title: Replace a queue that is in use
brief: |
  The shop publishes orders to the fanout exchange `sales`, and never stops. The queue `invoices` is bound to it with an
  empty key, and has a backlog. It now needs the argument `x-single-active-consumer` set to `true`, which no policy can
  set. Replace it with a durable queue called `invoices.v2`, in three steps.

  `migrate.js` runs first. After it, new orders must go only to `invoices.v2`. At every moment, a new order must reach
  at least one of the two queues.

  `invoicer.js` runs next. For every order, old or new, it must publish one invoice to `sent`, and then acknowledge the
  order. Only an order that is published during the switch may be invoiced twice.

  `retire.sh` runs once the invoicer has caught up. Its `rabbitmqctl` commands must delete `invoices`.
hints:
  - You do not need to move any messages. Change where new ones go, and consume the old ones from the old queue.
  - >-
    In `migrate.js`, declare the new queue, bind it, and only then unbind the old one. In `invoicer.js`, one channel can
    consume from both queues.
  - "In `retire.sh`: `rabbitmqctl delete_queue invoices --if-empty`."
steps:
  backlog: "`invoices` has a backlog"
  shop-open: The shop stays open
  more-orders: The shop publishes more orders
  still-more: The shop publishes still more
goals:
  switched: New orders go to `invoices.v2`, and only there
  no-gap: At every moment, a new order would reach a queue
  all-invoiced: Every order, old or new, is invoiced once
  retired: The old queue is gone
