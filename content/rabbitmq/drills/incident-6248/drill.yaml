title: Some orders are never charged
brief: |
  Since earlier today, about one customer in six places an order and then hears nothing: no charge, no email and no
  parcel. Their cards are good, and they are not on Support's list. Nobody has released any code.
hints:
  - >-
    Pick an order that the logs mention, and work out which queues it should pass through.
  - >-
    Messages leave one queue without reaching the next. Ask the broker where it sends them.
cause: Dead letters were sent to an exchange that could not route them
lesson: dead-lettering
debrief: |
  Somebody changed the policy `retries` to dead-letter to `shop`, with no `dead-letter-routing-key`. A dead letter then
  keeps its own key, which was `orders.retry`. No binding on `shop` matches that, so each retry was discarded when its
  wait ended.

  The sign is a retry queue that empties while its target gets nothing back. The broker reports no error for a dead
  letter that it cannot route. Set both the exchange and the key, and test the whole path.
