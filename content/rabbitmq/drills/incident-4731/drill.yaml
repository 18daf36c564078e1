title: Every release loses a few parcels
brief: |
  Each time that the team releases, a few customers who have paid get no parcel. The last release was less than a minute
  ago, just after a rush, and it was the worst so far. The broker was not touched.
hints:
  - >-
    Packing takes 2.5 seconds. During a rush, where do the graphs show the orders that are being packed?
  - >-
    Suppose that a service is stopped at each `await` in turn. Who still has the order?
cause: The consumer acknowledged before it had done the work
lesson: four-protections
debrief: |
  `warehouse.js` acknowledged each order as soon as it had read it. The broker then deleted the message, so an order
  that was being packed existed only in the service's memory, and a release lost it.

  The sign is a slow consumer that never has an unacknowledged message. Acknowledge last, after the broker has confirmed
  the result. A stop then causes a redelivery in place of a loss.
edits:
  - file: warehouse.js
    replace: |2
        const order = read(message);
        const label = await pack(order);
        await publish(channel, '', 'parcels', { order: order.id, label });
        channel.ack(message);
    with: |2
        const order = read(message);
        channel.ack(message);
        const label = await pack(order);
        await publish(channel, '', 'parcels', { order: order.id, label });
