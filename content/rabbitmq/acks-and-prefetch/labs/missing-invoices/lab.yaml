title: "Incident: invoices go missing on release days"
brief: |
  From accounts: “Some customers were never invoiced. It only happens on days when you release a new version. There is
  no error in the log, and no order is left in the queue.”

  `invoicer.js` takes each order from `orders`, waits for a tax service, and publishes `invoice for order-17` to
  `invoices`. The wait of 1.5 seconds stands for that service, which now and then takes much longer. A release
  stops the program without warning, and starts it again.

  Find out where the orders go, and see that every one is invoiced, whenever the stop comes. A second invoice for an
  order is tolerable. A missing one is not, and nor is one that skips the tax service.
hints:
  - >-
    Run it, and select an order in the replay. When did it leave the queue? When would its invoice have been published?
  - >-
    The broker brings back only what is unacknowledged. The ack is the last line of the handler, but is it the last
    thing to happen?
  - >-
    Writing the invoice is started, and not waited for. Acknowledge only once it has finished: after an `await` in Node,
    and at the end of the delayed function in Python.
steps:
  orders-waiting: Orders are waiting
  release: A release stops `invoicer`
  more-orders: More orders come in
  new-invoicer: Run the new `invoicer`
goals:
  all-invoiced: Every order is invoiced
  any-moment: A stop at any other moment would lose nothing
  none-left: No finished order is left in `orders`
