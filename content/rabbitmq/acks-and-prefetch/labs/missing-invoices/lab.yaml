title: "Incident: invoices go missing on release days"
brief: |
  From accounts: “Some customers were never invoiced. It only happens on days when you release a new version. There is
  no error in the log, and no order is left in the queue.”

  `invoicer.js` takes each order from `orders`, waits for a tax service, and publishes a message such as
  `invoice for order-17` to `invoices`. The wait of 1.5 seconds represents the call to that service, which sometimes
  takes much longer. A release stops the program without warning, and starts it again.

  Find out why orders are lost. Then make sure that every order is invoiced, no matter when the program is stopped. A
  second invoice for an order is acceptable. A missing invoice is not, and every invoice must wait for the tax service.
hints:
  - >-
    Run it, and select an order in the replay. When did it leave the queue? When would its invoice have been published?
  - >-
    The broker redelivers only unacknowledged messages. The ack is the last line of the handler, but is it the last
    thing that happens?
  - >-
    The handler starts to write the invoice, but does not wait for that to finish. Acknowledge only afterwards: after an
    `await` in Node, or at the end of the delayed function in Python.
steps:
  orders-waiting: Orders are waiting
  release: A release stops `invoicer`
  more-orders: More orders come in
  new-invoicer: Run the new `invoicer`
goals:
  all-invoiced: Every order is invoiced
  any-moment: A stop at any other moment would lose nothing
  none-left: No finished order is left in `orders`
