title: Replace a queue that is in use
brief: |
  The shop publishes orders to the fanout exchange `sales`, and never stops. The queue `invoices` is bound to it with
  an empty key, and has a backlog. It now needs the argument `x-single-active-consumer` set to `true`, which no policy
  can give it. Replace it with a durable queue called `invoices.v2`, in three steps.

  `migrate.js` runs first. After it, new orders must go to `invoices.v2` only, and at no moment may they go nowhere.

  `invoicer.js` runs next. It must publish one invoice to `sent` for every order, old or new, and then
  acknowledge the order. Only an order that is published during the switch may be invoiced twice.

  `retire.sh` runs once the invoicer has caught up. Its `rabbitmqctl` commands must remove `invoices`.
hints:
  - The messages need not move at all. Change where new ones go, and let the old ones be consumed where they are.
  - >-
    In `migrate.js`: declare, bind the new, and only then unbind the old. In `invoicer.js`: one channel can consume from
    two queues.
  - "In `retire.sh`: `rabbitmqctl delete_queue invoices --if-empty`."
steps:
  backlog: "`invoices` has a backlog"
  shop-open: The shop stays open
  more-orders: The shop publishes more orders
  still-more: The shop publishes still more
goals:
  switched: New orders go to `invoices.v2`, and only there
  no-gap: At no moment would an order have gone nowhere
  all-invoiced: Every order, old or new, is invoiced once
  retired: The old queue is gone
