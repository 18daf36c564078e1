title: Two of everything
brief: |
  Customers are being charged twice for one order, a few seconds apart, and get two parcels. The storefront's team has
  checked that they publish each order once. No service has crashed.
hints:
  - >-
    Compare the totals of the queues. Which one gets more than the brief says that it should?
  - >-
    Ask the broker how messages get there. What does the broker keep when you change the code?
cause: An extra binding sent every order to a second queue
lesson: exchanges-and-bindings
debrief: |
  `orders.retry` was bound to `shop` with the same key as `orders`. An exchange gives a copy to every queue that
  matches, so each order was charged once at first, and again when its copy came back from the retry queue.

  A binding is stored in the broker, so deleting the line that made it is not enough. Remove it with `unbindQueue`.
  Deleting the queue would remove it too, but would lose the real retries that wait there.
edits:
  - file: payments.js
    replace: |2
      await channel.bindQueue('orders', 'shop', 'order.placed');
    with: |2
      for (const queue of ['orders', 'orders.retry']) await channel.bindQueue(queue, 'shop', 'order.placed');
